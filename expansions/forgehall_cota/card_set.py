"""The set as a whole, with its rules and lessons."""

from . import SET
from .lesson import FIRST_GAME

CALL_OF_THE_ARCHONS = SET.card_set(lessons=(FIRST_GAME,))
