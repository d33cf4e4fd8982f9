"""Call of the Archons, KeyForge's base set."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "cota", "Call of the Archons", 341, tested=True)
forgehall_expansions = SET.offer
