"""Mass Mutation: mutants, enhancements and gigantic creatures."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "mm", "Mass Mutation", 479, follows="forgehall_wc", tested=True, gives_way=True)
forgehall_expansions = SET.offer
