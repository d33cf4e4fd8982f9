"""A KeyForge expansion."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from forgehall import Expansion, Lesson

from .deck import Printing
from .definition import Definition, House, Icon
from .extension import Mechanic
from .player import Zone


@dataclass(frozen=True)
class ExtraKind:
    """A kind of card of which a deck has one, outside its 36, such as a token.

    `name` is what players call it. The cards in `needed_by` do not work without one, and with `only_if_needed` a deck
    that has none of those gets none. A deck plays without one that is `optional`. The cards that one `brings` come
    into a deck with it, and in no other way.
    """

    name: str
    cards: tuple[Definition, ...]
    needed_by: frozenset[Definition] = frozenset()
    only_if_needed: bool = False
    optional: bool = False
    brings: Mapping[Definition, tuple[Definition, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class DeckRules:
    """What goes into a set's decks beyond rarities, links and families. docs/decks.md describes each field.

    Chances are in a thousand. `earlier` has the ids of the sets released before it.
    """

    earlier: tuple[str, ...] = ()
    extras: tuple[ExtraKind, ...] = ()
    drawn_as: Mapping[Definition, str] = field(default_factory=dict)
    needs_house: Mapping[Definition, str] = field(default_factory=dict)
    guaranteed: tuple[tuple[Definition, ...], ...] = ()
    in_every_house: tuple[Definition, ...] = ()
    houseless: tuple[tuple[tuple[Definition, ...], int], ...] = ()
    twins: Mapping[Definition, Definition] = field(default_factory=dict)
    twin_chance: int = 0
    back_to_back: tuple[tuple[Definition, ...], ...] = ()
    also_spelt: Mapping[str, Definition] = field(default_factory=dict)
    restricted: Mapping[Definition, int] = field(default_factory=dict)


@dataclass(frozen=True)
class CardSet(Expansion):
    """A KeyForge expansion.

    `number` is its Master Vault number. `unprinted` are cards that no slot of a deck holds, such as a deck's extras.
    Drawing a key of `links` brings its cards along. Each of `families` counts as one card of its first member's
    rarity. `anomalies` are special printings that seldom replace a card of any house. A set too small to make decks
    takes the rest from the set `fills_from`.

    A set that `gives_way` leaves an id or a name to another set's card that has it too. Its own is then `SET:ID`.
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
    deck_rules: DeckRules = field(default_factory=DeckRules)
    gives_way: bool = False
