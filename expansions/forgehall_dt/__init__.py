"""Dark Tidings: the tide and evil twins."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "dt", "Dark Tidings", 496, follows="forgehall_mm", tested=True, gives_way=True)
forgehall_expansions = SET.offer
