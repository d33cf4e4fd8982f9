"""The set as a whole, with its rules and lessons."""

from . import SET

GRIM_REMINDERS = SET.card_set()
