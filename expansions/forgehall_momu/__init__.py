"""More Mutation: Mass Mutation again, with more gigantic creatures."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "momu", "More Mutation", 874, follows="forgehall_toc", tested=True, gives_way=True)
forgehall_expansions = SET.offer
