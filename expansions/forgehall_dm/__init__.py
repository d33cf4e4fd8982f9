"""Draconian Measures: entrench, being overwhelmed and the power icon."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "dm", "Draconian Measures", 928, follows="forgehall_cc", tested=True)
forgehall_expansions = SET.offer
