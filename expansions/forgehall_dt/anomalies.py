"""An earlier set's anomaly that needs the tide."""

from forgehall_keyforge.words import *

from .tide import LOW_TIDE

VALOOCANTH = Creature(
    "Valoocanth",
    While(LOW_TIDE, Cannot(is_used(THIS))),
    FightOrReap(Exhaust(WithNeighbors(a(ENEMY_CREATURE)))),
    power=6,
    traits="aquan",
)
