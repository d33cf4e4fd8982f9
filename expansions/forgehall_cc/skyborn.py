"""House Skyborn."""

from forgehall_as.houses import SKYBORN
from forgehall_keyforge.words import *

LONG_WAY_HOME = Action("Long Way Home", Play(Archive(each(FRIENDLY_CREATURE.of(SKYBORN)))), aember=1)
SIR_LORCAS = Creature(
    "Sir Lorcas",
    While(has_key("red", YOU), gets(SKIRMISH)),
    While(has_key("yellow", YOU), gets(ELUSIVE)),
    While(has_key("blue", YOU), gets(TAUNT)),
    power=5,
    armor=1,
    traits="human knight",
)
