"""Anomalies, which may land in any house."""

from forgehall_keyforge.words import *

ECTO_CHARGE = Action(
    "Ecto-Charge", Play(Forge(20, less=Count(DISCARDED_CARD), minimum=6).if_you_do(Purge(THIS))), aember=1
)
