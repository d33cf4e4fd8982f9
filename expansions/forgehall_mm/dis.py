"""House Dis."""

from forgehall_keyforge.words import *

DOUBLE_DOOM = Action("Double Doom", Play(ToHand(a(ENEMY_CREATURE)).then(OPPONENT.does(Discard(Random(HAND_CARD))))))
DARK_MINION = Creature(
    "Dark Minion", Destroyed(Deal(1, to=each(ENEMY_CREATURE))), power=1, traits="mutant", enhance=(DAMAGE_ICON,)
)
PICAROON = Creature(
    "Picaroon", DEPLOY, gets(Power(power_of(NEIGHBOR.non("changeling")))), power=0, traits="mutant changeling"
)
