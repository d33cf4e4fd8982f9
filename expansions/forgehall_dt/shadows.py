"""House Shadows."""

from forgehall_keyforge.words import *

from .words import ReapedAemberIsCaptured

RANSOM = Upgrade(
    "Ransom", host_gets(Cannot(is_used(THIS)), at_start_of_turn(YOU, May(Pay(2)).if_you_do(Destroy(GIVER))))
)
EASY_MARKS = Action("Easy Marks", Play(Exalt(each(ENEMY_CREATURE.where(DAMAGED)))))
WIDESPREAD_CORRUPTION = Artifact(
    "Widespread Corruption",
    After(Happening(events.GAINS_BY_REAPING), ReapedAemberIsCaptured()),
    traits="power",
    aember=1,
)
BLATANT_THIEVERY = Action("Blatant Thievery", Play(Enrage(a(ENEMY_CREATURE)).then(MoveAember(ALL, IT))), aember=1)
