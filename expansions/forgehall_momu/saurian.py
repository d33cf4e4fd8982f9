"""House Saurian."""

from forgehall_keyforge.words import *

BAWRETCHADONTIUS = Gigantic(
    "Bawretchadontius",
    Gives(each(FRIENDLY_CREATURE.where(WITH_AEMBER)), Reap(Deal(4, to=a(CREATURE)))),
    PlayFightOrReap(Exalt(together(a(FRIENDLY_CREATURE), several(2, ENEMY_CREATURE)))),
    power=14,
    traits="dinosaur",
)
CERA_SEVERA = Creature(
    "Cera Severa",
    FightOrReap(Capture(1)),
    Destroyed(Deal(aember_on(THIS), to=a(ENEMY_CREATURE))),
    power=4,
    traits="mutant",
)
