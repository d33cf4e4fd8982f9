"""The set as a whole, with its rules and lessons."""

from . import SET

MASS_MUTATION = SET.card_set()
