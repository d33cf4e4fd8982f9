"""The things that a game of KeyForge is made of, for those who write new words and rules.

Its names and their methods are public API. Of the attributes of Board, Card, Player and Scene, those in
docs/hooks.md are; the rest belong to the engine.
"""

from . import events
from .board import Board, Fight
from .card import POWER_COUNTER, Card
from .deck import COMMON, RARE, SPECIAL, UNCOMMON, Deck, Printing, Slot
from .definition import ACTION_TYPE, ARTIFACT_TYPE, CREATURE_TYPE, UPGRADE_TYPE, Definition, House, Icon
from .extension import Deed, Mechanic, Policy, Verb
from .hooks import Event, Hit, Hook, Occurrence
from .keywords import Valued
from .player import KEY_COLOURS, Player, Zone
from .scene import FOR_EVER, Scene
from .word import (
    ABILITY_LAYER,
    COPY_LAYER,
    DERIVED_LAYER,
    FIXED_LAYER,
    IDENTITY_LAYER,
    NUMBER_LAYER,
    OVERRIDE_LAYER,
    SWITCH_LAYER,
    TEXT_LAYER,
    TYPE_LAYER,
    WATCH_ANYTHING,
    WATCH_CARD_AEMBER,
    WATCH_DAMAGE,
    WATCH_EXHAUSTION,
    WATCH_FIGHT,
    WATCH_NOTHING,
    WATCH_PLAYERS,
    WATCH_TURN,
    Ability,
    Word,
)

__all__ = [
    "ABILITY_LAYER",
    "ACTION_TYPE",
    "ARTIFACT_TYPE",
    "COMMON",
    "COPY_LAYER",
    "CREATURE_TYPE",
    "DERIVED_LAYER",
    "FIXED_LAYER",
    "FOR_EVER",
    "IDENTITY_LAYER",
    "KEY_COLOURS",
    "NUMBER_LAYER",
    "OVERRIDE_LAYER",
    "POWER_COUNTER",
    "RARE",
    "SPECIAL",
    "SWITCH_LAYER",
    "TEXT_LAYER",
    "TYPE_LAYER",
    "UNCOMMON",
    "UPGRADE_TYPE",
    "WATCH_ANYTHING",
    "WATCH_CARD_AEMBER",
    "WATCH_DAMAGE",
    "WATCH_EXHAUSTION",
    "WATCH_FIGHT",
    "WATCH_NOTHING",
    "WATCH_PLAYERS",
    "WATCH_TURN",
    "Ability",
    "Board",
    "Card",
    "Deck",
    "Deed",
    "Definition",
    "Event",
    "Fight",
    "Hit",
    "Hook",
    "House",
    "Icon",
    "Mechanic",
    "Occurrence",
    "Player",
    "Policy",
    "Printing",
    "Scene",
    "Slot",
    "Valued",
    "Verb",
    "Word",
    "Zone",
    "events",
]  # fmt: skip
