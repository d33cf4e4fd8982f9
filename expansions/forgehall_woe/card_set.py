"""The set as a whole, with its rules and lessons."""

from . import SET

WINDS_OF_EXCHANGE = SET.card_set()
