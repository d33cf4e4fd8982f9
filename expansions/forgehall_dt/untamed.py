"""House Untamed."""

from forgehall_keyforge.words import *

AEMBERMANCY = Action(
    "Æmbermancy", Play(RemoveCounters(3, a(CREATURE), up_to=True).then(Gain(SoMuch("counter removed")))), aember=1
)
