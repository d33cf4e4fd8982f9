"""House Untamed."""

from forgehall_keyforge.words import *
from forgehall_mm.boons import CountsAsHaving

CIRCLE_OF_POWER = Artifact(
    "Circle of Power", Gives(each(FRIENDLY_CREATURE.of(UNTAMED)), CountsAsHaving(power=5)), traits="power", aember=1
)
KATHA_THE_WISE = Creature(
    "Katha the Wise",
    Omni(May(PlayCard(a(CREATURE.of(UNTAMED).in_(HAND))))),
    power=3,
    traits="human witch recruiter",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
ENCHANTED_MURMOOK = Creature(
    "Enchanted Murmook", KeysCost(Count(NEIGHBOR.of(UNTAMED)), OPPONENT), power=3, traits="beast", enhance=(HOUSE_ICON,)
)
WAY_OF_THE_CROW = Upgrade("Way of the Crow", host_gets(ELUSIVE), aember=1)
CONCLAVE_WITCH = Creature(
    "Conclave Witch",
    Act(Gain(Count(FRIENDLY_CREATURE.of(UNTAMED)))),
    power=3,
    traits="elf witch recruiter",
    enhance=(HOUSE_ICON,),
)
POWER_UP = Action(
    "Power Up",
    Play(AddCounters(2, a(FRIENDLY_CREATURE)).then(If(Is(IT, MostPowerful(CREATURE)), Archive(THIS)))),
    aember=1,
)
PROGNOSTICATING_WITCH = Creature(
    "Prognosticating Witch",
    PlayOrReap(If(Count(HAND_CARD).at_most(3), Draw(2))),
    power=2,
    traits="goblin witch",
    enhance=(DRAW_ICON, DISCARD_ICON),
)
_EXHAUSTED = Chosen("the exhausted creature")
UNLEASH_THE_BEAST = Action(
    "Unleash the Beast",
    Play(Exhaust(a(FRIENDLY_CREATURE).called(_EXHAUSTED)).if_you_do(Deal(power_of(_EXHAUSTED), to=a(ENEMY_CREATURE)))),
    aember=1,
)
