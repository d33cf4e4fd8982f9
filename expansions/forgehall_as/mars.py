"""House Mars."""

from forgehall_keyforge.words import *

BARTOS_THE_RUINER = Creature(
    "Bartos the Ruiner",
    Gives(each(CREATURE_OR_ARTIFACT.non(MARS)), After(is_used(THIS), Destroy(IT))),
    power=2,
    traits="martian soldier",
)
ELDEST_BATCHMINDER = Creature(
    "Eldest Batchminder",
    at_end_of_turn(YOU, AddCounters(2, each(CREATURE.other().of(MARS)))),
    power=3,
    traits="elder recruiter",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
TANGRANT = Creature(
    "Tangrant", While(Not(HouseIsActive(MARS)), MayPlay(CARD.of(MARS), times=1)), power=4, traits="beast"
)
IYXRENU_THE_CLEVER = Creature(
    "Iyxrenu the Clever",
    ELUSIVE,
    Act(Lose(1).if_you_do(MoveAember(ALL, a(CREATURE)))),
    power=3,
    traits="martian",
    enhance=(CAPTURE_ICON,) * 3,
)
SHARK_BAIT = Action(
    "Shark Bait", Play(Deal(2, to=a(FRIENDLY_CREATURE.non(MARS))).if_it_destroys(otherwise=Capture(2, by=IT))), aember=1
)
HARMONIC_PACK = Action(
    "Harmonic Pack",
    Play(
        Choose(a(CREATURE)).then(
            Reveal(Random(CARD.in_(ARCHIVES, A_PLAYER))).if_you_do(
                Deal(5, to=CHOSEN_CREATURE).then(Discard(THAT_CARD)), otherwise=Deal(2, to=CHOSEN_CREATURE)
            )
        )
    ),
    aember=1,
)
