"""A KeyForge expansion."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from forgehall import Expansion, Lesson

from .deck import Printing
from .definition import Definition, House, Icon
from .extension import Mechanic
from .player import Zone


@dataclass(frozen=True)
class CardSet(Expansion):
    """A KeyForge expansion.

    `number` is its Master Vault number. `unprinted` are cards that no slot of a deck holds, such as a deck's extras.
    Drawing a key of `links` brings its cards along. Each of `families` counts as one card of its first member's
    rarity. `anomalies` are special printings that seldom replace a card of any house. A set too small to make decks
    takes the rest from the set `fills_from`. `unwritten` are the ids of cards that it lists and still lacks.
    """

    printings: tuple[Printing, ...] = ()
    number: int = 0
    unprinted: tuple[Definition, ...] = ()
    houses: tuple[House, ...] = ()
    icons: tuple[Icon, ...] = ()
    zones: tuple[Zone, ...] = ()
    mechanics: tuple[Mechanic, ...] = ()
    links: Mapping[Definition, tuple[Definition | tuple[Definition, ...], ...]] = field(default_factory=dict)
    families: tuple[tuple[Definition, ...], ...] = ()
    anomalies: tuple[Printing, ...] = ()
    fills_from: str = ""
    glossary: Mapping[str, str] = field(default_factory=dict)
    lessons: tuple[Lesson, ...] = ()
    unwritten: tuple[str, ...] = ()
