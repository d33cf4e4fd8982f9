"""Worlds Collide: the Saurians, the Star Alliance and the first anomalies."""

from forgehall_keyforge.sets import SetPackage

SET = SetPackage(
    __name__,
    "wc",
    "Worlds Collide",
    452,
    follows="forgehall_aoa",
    previews=("forgehall_dt", "forgehall_gr"),
    tested=True,
    gives_way=True,
)
forgehall_expansions = SET.offer
