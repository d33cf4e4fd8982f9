"""Winds of Exchange: token creatures."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(
    __name__,
    "woe",
    "Winds of Exchange",
    600,
    follows="forgehall_dt",
    previews=("forgehall_gr",),
    tested=True,
    gives_way=True,
)
forgehall_expansions = SET.offer
