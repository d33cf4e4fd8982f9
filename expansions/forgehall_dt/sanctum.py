"""House Sanctum."""

from forgehall_keyforge.words import *

from .words import RunToTheLeft

AVENGING_AURA = Action(
    "Avenging Aura", Play(ThisTurn(Gives(each(FRIENDLY_CREATURE), assault(keys_of(OPPONENT))))), aember=1
)
HARMONIC_RITUAL = Action(
    "Harmonic Ritual", Play(Choose(a(FRIENDLY_CREATURE)).then(Gain(Count(RunToTheLeft(IT))))), aember=1
)
THE_CORPULENT_COLLECTOR = Creature(
    "The Corpulent Collector", Play(Capture(ALL).then(Deal(aember_on(THIS), to=THIS))), power=7, traits="human"
)
HOLDFAST = Creature("Holdfast", After(is_damaged(NEIGHBOR), Ready(THIS)), power=6, traits="beast")
