"""Works out which of the chosen sets' mechanics a game needs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from .card import Card
from .definition import ACTION_TYPE, Definition
from .extension import Mechanic

RULE_TYPE: Final = "rule"

_PLAIN_CARD: Final = Definition("", ACTION_TYPE)


class InForce:
    """The mechanics of one game. Their standing abilities ride on `rule_cards`, which each player has aside."""

    def __init__(self, mechanics: tuple[Mechanic, ...], rule_cards: tuple[Definition, ...]) -> None:
        self.mechanics = mechanics
        self.rule_cards = rule_cards
        self.move_makers = tuple([each for each in mechanics if any(verb.lively for verb in each.verbs())])
        self.idle_move_makers = tuple([each for each in mechanics if not all(verb.lively for verb in each.verbs())])


class Mechanics:
    """The mechanics of some sets, each once. A set is given as its id, its title and its mechanics."""

    def __init__(self, sets: Sequence[tuple[str, str, tuple[Mechanic, ...]]]) -> None:
        found: list[Mechanic] = []
        self.rule_cards: dict[Definition, Mechanic] = {}
        for id, title, brought in sets:
            new: list[Mechanic] = []
            for mechanic in brought:
                if not any(_is_same(mechanic, known) for known in found):
                    found.append(mechanic)
                    new.append(mechanic)
            self._add_rule_card(f"rules-of-{id}", title, [each for each in new if each.needed_by(_PLAIN_CARD)])
            for place, mechanic in enumerate(brought):
                if mechanic in new and not mechanic.needed_by(_PLAIN_CARD):
                    self._add_rule_card(f"rules-of-{id}-{place}", title, [mechanic])
        self.all: tuple[Mechanic, ...] = tuple(found)
        self._needs: dict[Definition, int] = {}
        self._in_force: dict[int, InForce] = {}
        self.always = self.for_game([])

    def for_game(self, cards: list[Card]) -> InForce:
        needs = self._needs_of(_PLAIN_CARD)
        for card in cards:
            needs |= self._needs_of(card.definition)
        if needs not in self._in_force:
            mechanics = tuple([each for place, each in enumerate(self.all) if needs >> place & 1])
            rule_cards = tuple([card for card, mechanic in self.rule_cards.items() if mechanic in mechanics])
            self._in_force[needs] = InForce(mechanics, rule_cards)
        return self._in_force[needs]

    def _needs_of(self, card: Definition) -> int:
        """Return a bit for each mechanic that a card needs."""
        needs = self._needs.get(card)
        if needs is None:
            needs = self._needs[card] = sum([1 << n for n, each in enumerate(self.all) if each.needed_by(card)])
        return needs

    def _add_rule_card(self, id: str, title: str, mechanics: list[Mechanic]) -> None:
        abilities = tuple([ability for mechanic in mechanics for ability in mechanic.abilities()])
        if abilities:
            self.rule_cards[Definition(title, RULE_TYPE, abilities, id=id)] = mechanics[0]


def _is_same(one: Mechanic, other: Mechanic) -> bool:
    return type(one) is type(other) and getattr(one, "__dict__", None) == getattr(other, "__dict__", None)
