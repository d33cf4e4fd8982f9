"""The set as a whole, with its rules and lessons."""

from . import SET

CRUCIBLE_CLASH = SET.card_set()
