"""Æmber Skies: house Skyborn and skybeasts."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "as", "Æmber Skies", 800, follows="forgehall_menagerie", tested=True, gives_way=True)
forgehall_expansions = SET.offer
