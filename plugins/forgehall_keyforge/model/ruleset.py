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
        self._sources: dict[str, str] = {}
        self._first_houses: dict[Definition, House] = {}
        self._by_name: dict[str, Definition] = {}
        for each in in_order_of_release(sets):
            self._add(each)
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
        for card in (*(printing.card for printing in printed), *cards.unprinted):
            for half in (card, card.other_half or card):
                if self.definitions.setdefault(half.id, half) is not half:
                    cause = f"The expansions {self._sources[half.id]!r} and {cards.id!r} both define {half.id!r}."
                    raise PluginError(cause, "Rename one card, or import the other to reprint it.")
                self._sources.setdefault(half.id, cards.id)

    def printed_houses(self, card: Definition) -> tuple[House, ...]:
        """Return the house of a card's first printing, or nothing for a card that has none."""
        house = self._first_houses.get(card) or self._first_houses.get(card.other_half or card)
        return () if house is None else (house,)

    def named(self, name: str) -> Definition | None:
        """Find a card by its label, forgiving case, accents and punctuation. A bare name may find a variant."""
        if not self._by_name:
            cards = [card for card in self.definitions.values() if not card.is_top_half]
            self._by_name = {fold(card.name): card for card in cards if card.variant}
            self._by_name.update({fold(card.label): card for card in cards})
        return self._by_name.get(fold(name))
