"""The set as a whole, with its rules and lessons."""

from . import SET

AEMBER_SKIES = SET.card_set()
