"""Menagerie: reprints from many sets, and house Keyraken."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "menagerie", "Menagerie", 722, follows="forgehall_gr", tested=True, gives_way=True)
forgehall_expansions = SET.offer
