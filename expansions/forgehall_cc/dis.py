"""House Dis."""

from forgehall_keyforge.words import *

AVARICE = Upgrade("Avarice", Play(Capture(2, by=HOST, own_side=True)), aember=1)
DOOM_DEVICE = Artifact(
    "Doom Device",
    at_end_of_turn(YOU, If(Count(CARD.where(IN_PLAY)).at_least(13), Destroy(each(CREATURE_OR_ARTIFACT)))),
    traits="item",
)
LOK_THE_CORRUPTOR = Creature(
    "Lok the Corruptor",
    Reap(Lose(Count(FRIENDLY_CREATURE.of(DIS)), OPPONENT)),
    power=3,
    traits="human recruiter",
    enhance=(HOUSE_ICON,),
)
RADIX_OF_SUFFERING = Artifact(
    "Radix of Suffering",
    Act(Lose(1, OPPONENT).then(If(aember_of(OPPONENT).exactly(0), Draw(1)))),
    traits="item",
    aember=1,
)
CHAOS_IMP = Creature(
    "Chaos Imp",
    Destroyed(Lose(1, OPPONENT).then(If(aember_of(OPPONENT).exactly(0), Archive(THIS)))),
    power=2,
    traits="imp",
)
OFFERING_TO_INVIDIUS = Action("Offering to Invidius", Play(Purge(a(CREATURE.in_(DISCARD, A_PLAYER)))), aember=1)
ROTTING_MIST = Action("Rotting Mist", Play(ThisTurn(Gives(each(ENEMY_CREATURE), Power(-1)))))
RUINATION = Action(
    "Ruination", Play(Choose(a(CARD.where(IN_PLAY))).then(Destroy(each(CARD.where(Sharing("name", CHOSEN))))))
)
