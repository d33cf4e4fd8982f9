"""House Mars."""

from forgehall_keyforge.words import *

KABOOM = Action("Kaboom!", Play(Archive(each(CREATURE.of(MARS))).then(Destroy(each(CREATURE)), GainChains(3))))
