"""Prophetic Visions: prophecies and Fate."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "pv", "Prophetic Visions", 886, follows="forgehall_vm25", tested=True)
forgehall_expansions = SET.offer
