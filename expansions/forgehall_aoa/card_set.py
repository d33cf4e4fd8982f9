"""The set as a whole, with its rules and lessons."""

from . import SET

AGE_OF_ASCENSION = SET.card_set()
