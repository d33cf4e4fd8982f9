"""House Untamed."""

from forgehall_keyforge.words import *

_FALLEN = CREATURE.of(UNTAMED).in_(DISCARD)

GIANT_GNAWBILL = Creature(
    "Giant Gnawbill", After(chooses(A_PLAYER), Destroy(a(ARTIFACT.of(THAT_HOUSE)))), power=5, traits="beast"
)
MOOR_WOLF = Creature(
    "Moor Wolf", SKIRMISH, Play(Ready(each(CREATURE.other().of("wolf")))), power=2, traits="wolf beast"
)
LOW_DAWN = Action("Low Dawn", Play(If(Count(_FALLEN).at_least(3), Gain(2)).then(ShuffleIn(each(_FALLEN)))), aember=1)
