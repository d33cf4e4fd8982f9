"""The set as a whole, with its rules and lessons."""

from . import SET

WORLDS_COLLIDE = SET.card_set()
