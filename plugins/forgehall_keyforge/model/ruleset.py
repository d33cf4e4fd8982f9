"""The base rules joined with the chosen sets."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from forgehall import PluginError, fold

from .card_set import CardSet
from .definition import Definition, House, Icon
from .houses import BOOKLET_HOUSES
from .player import ZONES

if TYPE_CHECKING:
    from .board import Board

RULE_TYPE = "rule"


class Ruleset:
    """Everything that games with these sets have in common. `upkeep` applies the rules that need no trigger."""

    def __init__(self, sets: Sequence[CardSet], icons: Sequence[Icon], upkeep: Callable[[Board], None]) -> None:
        self.sets = {each.id: each for each in sets}
        self.upkeep = upkeep
        self.icons = {icon.id: icon for icon in (*icons, *(icon for each in sets for icon in each.icons))}
        self.aember_icon = self.icons["amber"]
        self.zones = (*ZONES, *(zone for each in sets for zone in each.zones))
        self.mechanics = tuple(mechanic for each in sets for mechanic in each.mechanics)
        self.move_makers = tuple(mechanic for mechanic in self.mechanics if mechanic.verbs())
        self.idle_move_makers = tuple([each for each in self.mechanics if not all(v.lively for v in each.verbs())])
        self.houses = {house.id: house for house in BOOKLET_HOUSES}
        self.definitions: dict[str, Definition] = {}
        self.rule_cards: list[Definition] = []
        self._sources: dict[str, str] = {}
        self._first_houses: dict[Definition, House] = {}
        self._by_name: dict[str, Definition] = {}
        for each in sorted(sets, key=lambda cards: cards.number or 1 << 20):
            self._add(each)

    def _add(self, cards: CardSet) -> None:
        printed = (*cards.printings, *cards.anomalies)
        for house in (*cards.houses, *(printing.house for printing in printed)):
            if house is not None:
                self.houses.setdefault(house.id, house)
        for printing in printed:
            if printing.house is not None:
                self._first_houses.setdefault(printing.card, printing.house)
        rules = tuple(ability for mechanic in cards.mechanics for ability in mechanic.abilities())
        rule_cards = [Definition(cards.title, RULE_TYPE, rules, id=f"rules-of-{cards.id}")] if rules else []
        self.rule_cards += rule_cards
        for card in (*(printing.card for printing in printed), *cards.unprinted, *rule_cards):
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
        """Find a card by its name, forgiving case, accents and punctuation."""
        if not self._by_name:
            self._by_name = {fold(card.name): card for card in self.definitions.values() if not card.is_top_half}
        return self._by_name.get(fold(name))
