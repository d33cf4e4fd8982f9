"""House Untamed."""

from forgehall_keyforge.words import *

_PREY = Chosen("the destroyed creature")


TITANIC_BUMBLEBIRD = Gigantic(
    "Titanic Bumblebird",
    PlayOrReap(
        Destroy(a(ENEMY_CREATURE).called(_PREY)).if_you_do(AddCounters(power_of(_PREY), to=a(FRIENDLY_CREATURE)))
    ),
    power=8,
    traits="beast insect",
)
ROCKATIEL = Creature(
    "Rockatiel",
    ELUSIVE,
    hazardous(1),
    PlayOrReap(Choose(up_to(2, CREATURE)).then(ShuffleIn(THEM))),
    power=2,
    traits="beast mutant",
)
