"""Anomalies, which may land in any house."""

from forgehall_keyforge.words import *
from forgehall_mm.piles import Shows

ECTO_CHARGE = Action(
    "Ecto-Charge", Play(Forge(20, less=Count(DISCARDED_CARD), minimum=6).if_you_do(Purge(THIS))), aember=1
)
NEAR_FUTURE_LENS = Artifact("Near-Future Lens", Shows(Top()), Omni(PlayCard(Top())), traits="item")
CURSE_OF_FORGETFULNESS = Artifact(
    "Curse of Forgetfulness", TREACHERY, at_end_of_turn(YOU, Purge(Top(zone=DISCARD))), traits="curse"
)
