"""The set as a whole, with its rules and lessons."""

from . import SET
from .lesson import POWERS
from .mechanic import ArchonPowers

CRUCIBLE_CLASH = SET.card_set(
    mechanics=(ArchonPowers(),),
    glossary={"archon power": "A card outside the deck. It works for its owner all game, and nothing can remove it."},
    lessons=(POWERS,),
)
