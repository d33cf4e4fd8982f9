"""House Saurian."""

from forgehall_keyforge.words import *

ECLECTIC_AMBROSIUS = Creature(
    "Eclectic Ambrosius",
    at_end_of_turn(YOU, AddCounters(1, kind="knowledge")),
    Act(RemoveCounters(3, kind="knowledge").if_you_do(Gain(6))),
    power=4,
    traits="dinosaur philosopher",
)
ENLIST_NUMERI = Action(
    "Enlist Numeri",
    Play(TakeControl(a(ENEMY_CREATURE.where(WITH_AEMBER))).then(while_yours(BelongsTo(SAURIAN)))),
    aember=1,
)
