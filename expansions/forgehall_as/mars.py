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
DEIMOS_BURST = Action(
    "Deimos Burst",
    Play(
        Destroy(together(each(FRIENDLY_ARTIFACT), each(FRIENDLY_CREATURE.where(FLANK)))).then(
            Gain(SoMuch("card destroyed"))
        )
    ),
)
NICE_TO_GREET_YOU = Action("Nice to Greet You", Play(Ready(each(CREATURE.of(MARS)))), enhance=(HOUSE_ICON,))
SAUCER_149 = Creature(
    "Saucer 149",
    VERSATILE,
    Play(ForEach(4, Exalt(THIS))),
    Act(MoveAember(2, THIS, to=a(ENEMY_CREATURE))),
    power=5,
    armor=1,
    traits="ship",
)
ENVYX_GLIDER = Creature(
    "Envyx Glider",
    Fight(OpponentsNextTurn(KeysCost(Count(FRIENDLY_CREATURE.of(MARS))))),
    power=5,
    traits="scientist martian",
)
KYYPAX_ENCAPSULATOR = Creature(
    "Kyypax Encapsulator", ELUSIVE, Reap(Archive(a(ENEMY_CREATURE))), power=2, traits="beast"
)
PHOSPHORUS_BLAST = Action("Phosphorus Blast", Play(Deal(2, to=each(CREATURE.non(MARS)))))
WIND_SHIELD = Upgrade("Wind Shield", host_gets(ELUSIVE, Reap(Capture(1, by=a(FRIENDLY_CREATURE)))), aember=1)
COBALT_KAPULET = Creature(
    "Cobalt Kapulet", Reap(Capture(Count(NEIGHBOR.of(MARS)).times(2))), power=3, armor=1, traits="martian soldier"
)
CRIMSON_DAX = Creature(
    "Crimson Dax",
    Reap(May(Reveal(a(HAND_CARD.non(MARS)))).if_you_do(Purge(IT).then(AddCounters(3, a(CREATURE.of(MARS)))))),
    power=2,
    traits="martian soldier",
)
DONOR_VOX = Creature(
    "Donor Vox",
    Scrap(AddCounters(2, a(FRIENDLY_CREATURE.of(MARS)))),
    power=2,
    traits="martian soldier",
    enhance=(CAPTURE_ICON, DAMAGE_ICON),
)
INTENTIONAL_DISCHARGE = Action(
    "Intentional Discharge",
    Play(ToHand(a(FRIENDLY_CREATURE)).if_you_do(Ready(a(FRIENDLY_CREATURE.of(MARS))))),
    enhance=(HOUSE_ICON,),
)
NUMBER_612 = Creature("Number 612", splash_attack(2), TAUNT, power=5, traits="beast")
SYNWYX_THE_BOLD = Creature(
    "Synwyx the Bold",
    Fight(Capture(2, by=a(ENEMY_CREATURE), own_side=True)),
    power=3,
    armor=2,
    traits="martian soldier",
)
WATNEYS_CALCULATION = Action("Watney’s Calculation", Play(If(OPPONENT_IS_RICHER, Destroy(a(ENEMY_CREATURE)))), aember=1)
YANDYLINX = Creature(
    "Yandylinx",
    Reap(Discard(a(HAND_CARD)).if_you_do(Lose(1, OPPONENT))),
    Scrap(Capture(1, by=each(FRIENDLY_CREATURE.of(MARS)))),
    power=2,
    traits="martian",
)
GAMMA_BLASTER = Upgrade("Gamma Blaster", host_gets(Reap(Destroy(a(ENEMY_CREATURE.where(WITH_AEMBER))))), aember=1)
STEALTH_MODIFICATIONS = Upgrade(
    "Stealth Modifications",
    host_gets(ELUSIVE),
    Gives(each(CREATURE.next_to(HOST)), ELUSIVE),
    Play(Ward(WithNeighbors(HOST))),
    aember=1,
)
