"""The set as a whole, with its rules and lessons."""

from . import SET

MENAGERIE = SET.card_set()
