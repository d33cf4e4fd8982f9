"""House Star Alliance."""

from forgehall_keyforge.words import *

from .words import EndTurn

_REORDER_THE_TOP = Look(Top(3)).then(ToDeck(THEM))

BOOK_OF_LEQ = Artifact(
    "Book of leQ",
    Act(Reveal(Top()).then(If(Is(IT, CARD.non(STAR_ALLIANCE)), ChangeHouse(), otherwise=EndTurn()))),
    traits="item",
)
PSIONIC_OFFICER_LANG = Creature(
    "Psionic Officer Lang", After(reaps(ENEMY_CREATURE), Archive(Top())), power=3, traits="human"
)
TACHYON_PULSE = Action(
    "Tachyon Pulse", Play(Destroy(each(ARTIFACT)).then(Exhaust(each(CREATURE.where(WITH_UPGRADE))))), aember=1
)
UNCHARTED_LANDS = Artifact(
    "Uncharted Lands",
    Gives(each(CREATURE.of(STAR_ALLIANCE)), Reap(MoveAember(1, GIVER))),
    Play(Exalt(THIS, 6)),
    traits="location",
)
WE_CAN_ALL_WIN = Action("We Can ALL Win", Play(ThroughYourNextTurn(KeysCost(-2))), aember=1)
LAY_OF_THE_LAND = Action("Lay of the Land", Play(_REORDER_THE_TOP.then(Draw(1))), aember=1)
NAVIGATOR_ALI = Creature("Navigator Ali", PlayFightOrReap(_REORDER_THE_TOP), power=3, traits="human")
QUINTRINO_FLUX = Action(
    "Quintrino Flux",
    Play(
        Choose(together(a(FRIENDLY_CREATURE), a(ENEMY_CREATURE))).then(
            Destroy(each(CREATURE.where(Sharing("power", THEM))))
        )
    ),
)
