"""Crucible Clash: archon powers."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "cc", "Crucible Clash", 918, follows="forgehall_pv", tested=True, gives_way=True)
forgehall_expansions = SET.offer
