"""Cards by house, in words and as facts. docs/coach.md lists the keys."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Final

from ...model.board import Board
from ...model.card import Card
from ...model.definition import Definition, House, Icon
from ..showing.facts import Facts
from ..showing.pieces import pile_piece

SEPARATOR: Final = " · "  # Some names have commas.
NO_HOUSE: Final = House("No house", "")


@dataclass(frozen=True)
class Group:
    """The cards printed in one house: the copies of each, by name."""

    house: House
    copies: dict[str, list[Card]]

    @property
    def size(self) -> int:
        return sum(map(len, self.copies.values()))

    def line(self) -> str:
        names = [name if len(cards) == 1 else f"{name} ×{len(cards)}" for name, cards in self.copies.items()]
        return f"{self.house.name} {self.size}{': ' if names else ''}{SEPARATOR.join(names)}"

    def facts(self, places: dict[Card, str] | None = None) -> Facts:
        house, cards = self.house, [_entry(name, copies, places) for name, copies in self.copies.items()]
        return {"id": house.id, "name": house.name, "colour": house.colour, "count": self.size, "cards": cards}


def name_of(card: Card) -> str:
    definition = card.definition
    if definition.other_half is None:
        return definition.label
    return f"{definition.label} ({'top' if definition.is_top_half else 'bottom'})"


def by_house(cards: Iterable[Card], houses: Iterable[House]) -> list[Group]:
    """Each of `houses` has a group, even an empty one. The order owes nothing to that of the cards."""
    groups: dict[House, dict[str, list[Card]]] = {house: defaultdict(list) for house in houses}
    for card in sorted(cards, key=lambda card: (name_of(card).casefold(), card.serial)):
        groups.setdefault(card.houses[0] if card.houses else NO_HOUSE, defaultdict(list))[name_of(card)].append(card)
    return [Group(house, dict(copies)) for house, copies in groups.items()]


def list_facts(role: str, seat: int, title: str, notes: list[str], groups: list[Facts]) -> Facts:
    return {"role": role, "seat": seat, "title": title, "notes": notes, "groups": groups}


def pages(board: Board, seat: int | None) -> list[Facts]:
    """Name the questions that a client may offer side by side."""
    asked = [("deck", "", "Your deck"), ("odds", "", "Odds"), ("deck", "theirs", "Their cards")]
    if seat is None:
        asked = [("deck", "", "Unseen cards" if board.open_lists else "Seen cards")]
    if board.open_lists or seat is not None:
        asked.append(("deck", "lists", "Lists"))
    return [{"topic": topic, "words": words, "title": title} for topic, words, title in asked]


@lru_cache(1024)
def _piece(definition: Definition, houses: tuple[House, ...], icons: tuple[Icon, ...]) -> Facts:
    """Its id has no serial, which would tell one hidden copy from another."""
    return asdict(replace(pile_piece(Card(definition, 0, 0, houses, icons)), id=f"card:{definition.id}"))


def _entry(name: str, copies: list[Card], places: dict[Card, str] | None) -> Facts:
    shown = max(copies, key=lambda card: len(card.icons) + len(card.houses))
    piece = _piece(shown.definition, shown.houses, shown.icons)
    entry: Facts = {"id": shown.definition.id, "name": name, "count": len(copies), "piece": piece}
    if enhanced := sum(bool(card.icons or card.houses[1:]) for card in copies):
        entry["enhanced"] = enhanced
    if places is not None:
        entry["places"] = dict(sorted(Counter(places[card] for card in copies if card in places).items()))
    return entry
