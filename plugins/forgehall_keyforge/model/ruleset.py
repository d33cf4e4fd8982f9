"""The base rules joined with the chosen sets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from forgehall import PluginError, fold

from .card_set import CardSet
from .definition import Definition, House, Icon
from .houses import BOOKLET_HOUSES
from .mechanics import RULE_TYPE as RULE_TYPE
from .mechanics import Mechanics
from .player import ZONES

if TYPE_CHECKING:
    from .board import Board


def in_order_of_release(sets: Iterable[CardSet]) -> list[CardSet]:
    """Sort sets by their Master Vault number. Those with none come last."""
    return sorted(sets, key=lambda cards: (not cards.number, cards.number))


def _cards_of(cards: CardSet) -> list[Definition]:
    whole = [*[printing.card for printing in (*cards.printings, *cards.anomalies)], *cards.unprinted]
    return [half for card in whole for half in (card, card.other_half or card)]


class Ruleset:
    """Everything that games with these sets have in common. `upkeep` applies the rules that need no trigger."""

    def __init__(self, sets: Sequence[CardSet], icons: Sequence[Icon], upkeep: Callable[[Board], None]) -> None:
        self.sets = {each.id: each for each in sets}
        self.upkeep = upkeep
        self.icons = {icon.id: icon for icon in (*icons, *(icon for each in sets for icon in each.icons))}
        self.aember_icon = self.icons["amber"]
        self.zones = tuple(dict.fromkeys([*ZONES, *(zone for each in sets for zone in each.zones)]))
        self.available = Mechanics([(each.id, each.title, each.mechanics) for each in sets])
        self.mechanics = self.available.all
        self.houses = {house.id: house for house in BOOKLET_HOUSES}
        self.definitions: dict[str, Definition] = {}
        self._sources: dict[Definition, str] = {}
        self._firm: set[Definition] = set()  # Cards of the sets that do not give way.
        self._displaced: dict[str, Definition] = {}  # Cards whose own id means another card.
        self._first_houses: dict[Definition, House] = {}
        self._by_name: dict[str, Definition] = {}
        for each in in_order_of_release(sets):
            self._add(each)
        self._give_ids()
        self.rule_cards = list(self.available.rule_cards)
        self.definitions.update({card.id: card for card in self.rule_cards})

    def _add(self, cards: CardSet) -> None:
        printed = (*cards.printings, *cards.anomalies)
        for house in (*cards.houses, *(printing.house for printing in printed)):
            if house is not None:
                self.houses.setdefault(house.id, house)
        for printing in printed:
            if printing.house is not None:
                self._first_houses.setdefault(printing.card, printing.house)
        for card in _cards_of(cards):
            self._sources.setdefault(card, cards.id)
            if not cards.gives_way:
                self._firm.add(card)

    def _give_ids(self) -> None:
        firm_ids = {card.id for card in self._firm}
        for card, source in self._sources.items():
            id = card.id
            if id in firm_ids and card not in self._firm:
                self._displaced[id] = card
                id = f"{source}:{id}"
            holder = self.definitions.setdefault(id, card)
            if holder is not card:
                cause = f"The expansions {self._sources[holder]!r} and {source!r} both define {id!r}."
                raise PluginError(cause, "Rename one card, or import the other to reprint it.")

    def gives_way(self, card: Definition) -> bool:
        """Whether a card leaves its id and its name to another that has them too."""
        return card in self._sources and card not in self._firm

    def set_gives_way(self, set_id: str) -> bool:
        return set_id in self.sets and self.sets[set_id].gives_way

    def card(self, id: str, deck_set: str = "") -> Definition | None:
        """Find a card by its id, or as `SET:ID`. A deck of a set that gives way means the card that gave way."""
        if id in self._displaced and self.set_gives_way(deck_set):
            return self._displaced[id]
        found = self.definitions.get(id)
        source, _, plain = id.partition(":")
        if found is None and source in self.sets:
            return next((card for card in _cards_of(self.sets[source]) if card.id == plain), None)
        return found

    def id_of(self, card: Definition, deck_set: str = "") -> str:
        """Return the id by which `card` finds it again: its own, unless that means another card."""
        printed = card.original or card
        if printed.id not in self._displaced or self.card(printed.id, deck_set) is printed:
            return printed.id
        return self.full_id(printed)

    def full_id(self, card: Definition) -> str:
        """Return `SET:ID`, which means this card whatever other sets there are."""
        return f"{self._sources[card]}:{card.id}"

    def printed_houses(self, card: Definition) -> tuple[House, ...]:
        """Return the house of a card's first printing, or nothing for a card that has none."""
        house = self._first_houses.get(card) or self._first_houses.get(card.other_half or card)
        return () if house is None else (house,)

    def named(self, name: str) -> Definition | None:
        """Find a card by its label, forgiving case, accents and punctuation. A bare name may find a variant."""
        if not self._by_name:
            cards = [card for card in self.definitions.values() if not card.is_top_half]
            cards.sort(key=self.gives_way, reverse=True)  # Of two with one name, the later is kept.
            self._by_name = {fold(card.name): card for card in cards if card.variant}
            self._by_name.update({fold(card.label): card for card in cards})
        return self._by_name.get(fold(name))
