"""The set as a whole, with its rules and lessons."""

from . import SET
from .tide import Tide

DARK_TIDINGS = SET.card_set(mechanics=(Tide(),))
