"""A position as people and snapshots describe it, and reading one from plain data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Final

from forgehall import Data, ForgehallError, build, nearest

from ...model.definition import House
from ...model.player import ZONES


@dataclass(frozen=True)
class Placed:
    """A card with more to say than its name. `house` defaults to the printed one, and `owner` to its side's seat."""

    card: str
    house: str = ""
    icons: tuple[str, ...] = ()
    owner: int | None = None
    exhausted: bool = False
    stunned: bool = False
    warded: bool = False
    enraged: bool = False
    damage: int = 0
    aember: int = 0
    counters: dict[str, int] = field(default_factory=dict)
    upgrades: tuple[Placed | str, ...] = ()
    under: tuple[Placed | str, ...] = ()
    face_up: bool = False
    awake: bool = False
    face: str = ""
    top_half: Placed | None = None
    controller: int | None = None
    serial: int | None = None


Cards = Sequence[Placed | str]


@dataclass(frozen=True)
class Side:
    """One player's side. Piles are listed from the top. The side that has a `house` is in its step 3."""

    house: House | str = ""
    houses: Sequence[House | str] = ()
    aember: int = 0
    chains: int = 0
    keys: Sequence[str] = ()
    battleline: Cards = ()
    artifacts: Cards = ()
    aside: Cards = ()
    hand: Cards = ()
    deck: Cards = ()
    discard: Cards = ()
    archives: Cards = ()
    purged: Cards = ()
    piles: Mapping[str, Cards] = field(default_factory=dict)


@dataclass(frozen=True)
class Position:
    """`step` is "deal", "start" or "main"; by default "main" if the active side has a house, else "start".

    One that is not `checked` is laid out as given, even with a card in the wrong row or in two places.
    """

    players: Sequence[Side]
    active: int | None = None
    turn: int = 3
    step: str = ""
    notes: Mapping[str, Data] = field(default_factory=dict)
    checked: bool = True


_CARD_LISTS: Final = ("battleline", "artifacts", "aside", *(zone.id for zone in ZONES))


def read_position(data: Mapping[str, Data]) -> Position:
    """Check plain data, as from a TOML file. A misspelt key is refused, not ignored."""
    values = _checked(
        Position, data, "the position", {"active": int, "turn": int, "step": str, "notes": dict[str, Data]}
    )
    sides = build(list[Data], data.get("players", []), "players")
    return Position(**{**values, "players": [_read_side(each, f"player {n}") for n, each in enumerate(sides, 1)]})


def _read_side(data: Data, where: str) -> Side:
    kinds = {"house": str, "houses": list[str], "aember": int, "chains": int, "keys": list[str]}
    values = _checked(Side, data, where, {**kinds, "piles": dict[str, Data]})
    values["piles"] = {zone: _read_cards(cards, f"{where}'s {zone}") for zone, cards in values.get("piles", {}).items()}
    values.update({key: _read_cards(data[key], f"{where}'s {key}") for key in _CARD_LISTS if key in data})
    return Side(**values)


def _read_cards(data: Data, where: str, depth: int = 0) -> tuple[Placed, ...]:
    within(depth, 2, "the depth of cards on and under cards")
    cards = []
    for entry in build(list[Data], data, where):
        card = {"card": entry} if isinstance(entry, str) else entry
        _checked(Placed, card, where, {})
        nested = {key: _read_cards(card[key], where, depth + 1) for key in ("upgrades", "under") if key in card}
        flat = build(Placed, {key: value for key, value in card.items() if key not in nested}, where)
        cards.append(Placed(**{**vars(flat), **nested}))
    return tuple(cards)


def _checked(kind: type, data: Data, where: str, simple: Mapping[str, Data]) -> dict[str, Data]:
    known = [each.name for each in fields(kind) if each.name != "checked"]
    for key in build(dict[str, Data], data, where):
        if key not in known:
            raise unknown(f"key of {where}", key, known)
    return {key: build(hint, data[key], f"{where}'s {key}") for key, hint in simple.items() if key in data}


def unknown(what: str, name: str, known: Sequence[str]) -> ForgehallError:
    close = nearest(name, known)
    remedy = f"Did you mean {' or '.join(close)}?" if close else "Check its spelling, and the chosen expansions."
    return ForgehallError(f"{name[:60]!r} is no {what}.", remedy)


def within(value: int, most: int, what: str) -> int:
    if not 0 <= value <= most:
        raise ForgehallError(f"The position has {value} for {what}.", f"Give a number from 0 to {most}.")
    return value
