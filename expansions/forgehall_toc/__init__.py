"""Tokens of Change: house Redemption and more token creatures."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "toc", "Tokens of Change", 855, follows="forgehall_as", tested=True, gives_way=True)
forgehall_expansions = SET.offer
