"""House Redemption."""

from forgehall_keyforge.words import *

_MUTANT = CREATURE.of("mutant")

VAULT_OF_REDEMPTION = Artifact(
    "Vault of Redemption", After(is_destroyed(_MUTANT), Draw(1)), traits="location", aember=1
)
