"""House Mars."""

from forgehall_keyforge.words import *

EXTINCTION = Action(
    "Extinction", Play(Destroy(together(a(CREATURE), each(CREATURE.where(Sharing("trait", IT))))).then(GainChains(1)))
)
DESTROY_THEM_ALL = Action("Destroy Them All!", Play(Destroy(together(a(ARTIFACT), a(CREATURE), a(UPGRADE)))))
NYZYK_RESONATOR = Creature(
    "Nyzyk Resonator", KeysCost(Count(NEIGHBOR).times(2), OPPONENT), power=2, armor=1, traits="martian soldier"
)
COLLECTOR_WORM = Creature("Collector Worm", Fight(Archive(SURVIVING_FOE, YOU)), power=2, armor=5, traits="beast")
