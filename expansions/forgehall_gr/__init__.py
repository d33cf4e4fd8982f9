"""Grim Reminders: being haunted, Scrap and revenants."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(__name__, "gr", "Grim Reminders", 700, follows="forgehall_woe", tested=True, gives_way=True)
forgehall_expansions = SET.offer
