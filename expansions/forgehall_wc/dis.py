"""House Dis."""

from forgehall_keyforge.words import *

SNAGLET = Creature(
    "Snaglet",
    ELUSIVE,
    Act(ChooseHouse().then(OpponentsNextTurn(After(chooses(OPPONENT, THAT_HOUSE), Steal(2))))),
    power=2,
    traits="imp",
)
INFURNACE = Creature(
    "Infurnace",
    Play(Purge(up_to(2, CARD.in_(DISCARD, A_PLAYER))).then(Lose(aember_icons_on(ThisWay("purged")), OPPONENT))),
    power=4,
    traits="demon",
)
