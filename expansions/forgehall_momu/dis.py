"""House Dis."""

from forgehall_keyforge.words import *

TORMAX = Gigantic(
    "Tormax",
    PlayFightOrReap(Discard(each(HAND_CARD)).then(Purge(Random(CARD.in_(HAND, OPPONENT), 2)))),
    power=8,
    traits="demon",
)
WRETCHED_ANATHEMA = Gigantic(
    "Wretched Anathema",
    While(none_exists(FRIENDLY_CREATURE.other()), gets(Act(Gain(4)))),
    PlayOrReap(Destroy(several(2, CREATURE.other()))),
    power=10,
    traits="demon",
)
SCAETHE = Creature("Scaethe", Destroyed(Destroy(least_powerful(ENEMY_CREATURE))), power=2, traits="mutant")
