"""House Untamed."""

from forgehall_keyforge.words import *

PUNCTUATED_EQUILIBRIUM = Action(
    "Punctuated Equilibrium", Play(EACH_PLAYER.does(Discard(each(HAND_CARD))).then(EACH_PLAYER.does(Refill())))
)
PERSISTENCE_HUNTING = Action(
    "Persistence Hunting", Play(ChooseHouse().then(Exhaust(each(ENEMY_CREATURE.of(THAT_HOUSE))))), aember=1
)
