"""House Sanctum."""

from forgehall_keyforge.words import *

from .words import Redistribute

MOTHER_NORTHELLE = Creature(
    "Mother Northelle", ELUSIVE, Reap(MoveAember(1, a(FRIENDLY_CREATURE))), power=2, traits="human monk"
)
BARRISTER_JOYA = Creature("Barrister Joya", Cannot(reaps(ENEMY_CREATURE)), power=5, armor=1, traits="human knight")
EQUALIZE = Action("Equalize", Play(Redistribute(FRIENDLY_CREATURE).then(Redistribute(ENEMY_CREATURE))), aember=1)
ROTHAIS_THE_FIERCE = Creature("Rothais the Fierce", TAUNT, hazardous(4), power=4, armor=2, traits="human knight")
AUBADE_THE_GRIM = Creature(
    "Aubade the Grim", Play(Capture(3)), Reap(MoveAember(1, THIS, to=SUPPLY)), power=4, armor=1, traits="knight spirit"
)
