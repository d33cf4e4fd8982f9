"""House Untamed."""

from forgehall_keyforge.words import *

VAULTS_BLESSING = Action(
    "Vault’s Blessing", Play(EACH_PLAYER.does(Gain(Count(FRIENDLY_CREATURE.of("mutant"))))), aember=1
)
CHONKERS = Creature(
    "Chonkers", SKIRMISH, after_a_kill(AddCounters(counters_on(THIS))), Play(AddCounters(1)), power=1, traits="mutant"
)
