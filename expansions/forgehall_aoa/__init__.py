"""Age of Ascension: alpha, omega and deploy."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "aoa", "Age of Ascension", 435, follows="forgehall_cota", tested=True, gives_way=True)
forgehall_expansions = SET.offer
