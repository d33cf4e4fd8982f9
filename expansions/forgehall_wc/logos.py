"""House Logos."""

from forgehall_keyforge.words import *

from .forms import EntersAsCopy

CAENDLE_UNIT = Creature(
    "C.Æ.N.D.L.E. Unit", After(reaps(ENEMY_CREATURE), Draw(1)), Act(Capture(1)), power=5, armor=1, traits="robot"
)
CODE_MONKEY = Creature(
    "Code Monkey",
    DEPLOY,
    Play(Archive(each(NEIGHBOR)).then(If(InCommon("house", THEM), Gain(2)))),
    power=3,
    traits="ai beast",
)
WORMHOLE_TECHNICIAN = Creature(
    "Wormhole Technician",
    Reap(Reveal(Top()).then(If(Is(IT, CARD.of(LOGOS)), PlayCard(IT), otherwise=Archive(IT)))),
    power=3,
    traits="cyborg scientist",
)
MIMIC_GEL = Creature("Mimic Gel", EntersAsCopy(LOGOS), power=0, traits="shapeshifter mutant")
