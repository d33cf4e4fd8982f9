"""House Star Alliance."""

from forgehall_keyforge.words import *

T3R_35A = Creature(
    "T3R-35A",
    While(Is(Neighbors(THIS), OfHouse(ACTIVE_HOUSE)), gets(VERSATILE)),
    PlayableAsUpgrade(While(Is(Neighbors(HOST), OfHouse(ACTIVE_HOUSE)), host_gets(VERSATILE))),
    power=3,
    traits="robot",
)
