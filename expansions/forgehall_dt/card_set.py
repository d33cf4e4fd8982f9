"""The set as a whole, with its rules and lessons."""

from . import SET

DARK_TIDINGS = SET.card_set()
