"""A deck, and the printings that decks are made from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from .definition import Definition, House, Icon

COMMON: Final = "common"
UNCOMMON: Final = "uncommon"
RARE: Final = "rare"
SPECIAL: Final = "special"
ANOMALY: Final = "anomaly"
EXTRA: Final = "extra"
EVIL_TWIN: Final = "evil twin"


class Printing(NamedTuple):
    """A card's place in a set. One with no house may land in any."""

    card: Definition
    house: House | None
    rarity: str
    number: str


def printings(house: House | None, **by_rarity: Mapping[Definition, int | str]) -> tuple[Printing, ...]:
    """List a house's cards as `common=`, `uncommon=`, `rare=` and `special=`, each with its number in the set."""
    if unknown := set(by_rarity) - {COMMON, UNCOMMON, RARE, SPECIAL}:
        raise TypeError(f"{unknown.pop()!r} is no rarity: use common, uncommon, rare or special")
    return tuple(
        Printing(card, house, rarity, str(number))
        for rarity, cards in by_rarity.items()
        for card, number in cards.items()
    )


class Slot(NamedTuple):
    """One of a deck's 36 cards, with its house there and its enhancements."""

    card: Definition
    house: House
    icons: tuple[Icon | House, ...] = ()


@dataclass(frozen=True)
class Deck:
    """`set` is an expansion's id. `extras` are the cards that come with the deck but start outside it.

    An `alliance` names the deck that each of its houses came from.
    """

    name: str
    set: str
    houses: tuple[House, ...]
    slots: tuple[Slot, ...]
    extras: tuple[Definition, ...] = ()
    chains: int = 0
    alliance: tuple[str, ...] = ()
