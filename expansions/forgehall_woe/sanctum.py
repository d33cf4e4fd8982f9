"""House Sanctum."""

from forgehall_keyforge.words import *

from .tokens import Token
from .words import THE_OUTNUMBERED

THE_PROMISED_BLADE = Artifact(
    "The Promised Blade",
    at_start_of_turn(EACH_PLAYER, TakeControl(THIS, THE_OUTNUMBERED)),
    Omni(Capture(1, by=a(FRIENDLY_CREATURE))),
    traits="weapon",
    aember=1,
)
LIGHTBRINGER_OUTPOST = Artifact(
    "Lightbringer Outpost",
    Act(ToDeck(a(FRIENDLY_CREATURE), bottom=True).if_you_do(Capture(3, by=a(FRIENDLY_CREATURE)))),
    traits="location",
    aember=1,
)
OUTFLANK = Action("Outflank", Play(Capture(2, by=each(CREATURE.of(SANCTUM).where(FLANK)))), aember=1)
CLERIC = Token("Cleric", After(enters_play(THIS), Capture(1)), power=1, traits="human")
