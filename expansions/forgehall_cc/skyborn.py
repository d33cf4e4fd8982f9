"""House Skyborn."""

from forgehall_as.houses import SKYBORN
from forgehall_keyforge.words import *

LONG_WAY_HOME = Action("Long Way Home", Play(Archive(each(FRIENDLY_CREATURE.of(SKYBORN)), merely_put=True)), aember=1)
SIR_LORCAS = Creature(
    "Sir Lorcas",
    While(has_key("red", YOU), gets(SKIRMISH)),
    While(has_key("yellow", YOU), gets(ELUSIVE)),
    While(has_key("blue", YOU), gets(TAUNT)),
    power=5,
    armor=1,
    traits="human knight",
)
CURSE_OF_FORGERY = Artifact("Curse of Forgery", TREACHERY, Instead(forges(YOU), Purge(THIS)), traits="curse")
ENDURANCE = Creature(
    "Endurance",
    Gives(each(NEIGHBOR.of(SKYBORN)), Reap(ReadyAndFight(THIS))),
    power=4,
    armor=1,
    traits="ship recruiter",
    enhance=(HOUSE_ICON,),
)
HEART_OF_STEEL = Action("Heart of Steel", Play(PlayCard(a(CREATURE.of(SKYBORN).in_(DISCARD)))), aember=1)
JOURNEY_ONWARD = Action(
    "Journey Onward",
    Play(Choose(a(FRIENDLY_CREATURE.of(SKYBORN))).then(ThisTurn(Gives(IT, Fight(Steal(1)))), ReadyAndFight(IT))),
)
RIPPER_JACK = Creature("Ripper Jack", Play(Steal(1)), Fight(ToHand(THIS)), power=3, traits="stormkin mutant")
WHEEL_OF_FIRE = Upgrade("Wheel of Fire", host_gets(assault(2), hazardous(2), splash_attack(2)), aember=1)
