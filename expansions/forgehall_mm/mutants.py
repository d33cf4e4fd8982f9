"""Kinds of creature, by the Mutant trait."""

from forgehall_keyforge.words import *

MUTANT = CREATURE.of("mutant")
FRIENDLY_MUTANT = FRIENDLY_CREATURE.of("mutant")
NON_MUTANT = CREATURE.non("mutant")
