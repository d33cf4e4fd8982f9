"""Vault Masters 2025: reprints and new anomalies."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "vm25", "Vault Masters 2025", 939, follows="forgehall_momu", tested=True, gives_way=True)
forgehall_expansions = SET.offer
