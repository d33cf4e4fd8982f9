"""The set as a whole, with its rules and lessons."""

from . import SET

TOKENS_OF_CHANGE = SET.card_set()
