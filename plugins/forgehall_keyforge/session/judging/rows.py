"""Learned weights as play reads them: a row for each card, kind of question or unit of the network."""

from collections.abc import Callable
from typing import Final

from ...model.card import Card
from ...model.definition import Definition
from . import columns
from .blocks import BLOCK, Block, to_blocks
from .terms import card_terms

WIDTH: Final = columns.COUNT * BLOCK
"""How many numbers a row has."""


class Row:
    """The sum of some terms' weights. In training, `gradient` gathers how they should change."""

    def __init__(self, terms: list[str], weights: list[Block]) -> None:
        self.terms = terms
        self.weights = weights
        self.gradient: list[Block] = []
        self.card: Definition | None = None

    def dot(self, column: int, features: list[Block]) -> float:
        weights, total = self.weights, 0.0
        for block in features:
            total += weights[column].dot(block)
            column += 1
        return total


class _PileSum:
    def __init__(self, cards: list[Card], total: Block) -> None:
        self.cards = cards
        self.total = total


class Rows:
    """`summed` adds up the weights of some terms. Rows are made from it as they are first needed."""

    def __init__(self, summed: Callable[[list[str]], list[float]]) -> None:
        self.summed = summed
        self.changed: list[Row] = []
        self._cards: list[Row | None] = []
        self._named: dict[str, Row] = {}
        self._last_piles = [_PileSum([], Block())] * (2 * columns.VALUE_COLUMNS)

    def card(self, card: Definition) -> Row:
        row = self._cards[card.number] if card.number < len(self._cards) else None
        return row if row is not None and row.card is card else self._new_card(card)

    def pile(self, seat: int, cards: list[Card], column: int) -> Block:
        """Return the sum of a column over a seat's pile. The last one is kept, as few moves change a pile."""
        key = 2 * column + seat
        last = self._last_piles[key]
        if last.cards == cards:
            return last.total
        total = Block()
        for card in cards:
            total.add(self.card(card.definition).weights[column], 1.0)
        self._last_piles[key] = _PileSum(cards.copy(), total)
        return total

    def named(self, name: str, terms: list[str] | None = None) -> Row:
        """Return the row of one term, or of several `terms` that go by this name."""
        row = self._named.get(name)
        if row is None:
            row = self._named[name] = self._row(terms or [name])
        return row

    def nudge(self, row: Row, column: int, features: list[Block], step: float) -> None:
        """Note that `row.dot(column, features)` should grow by an amount in proportion to `step`."""
        if not row.gradient:
            row.gradient = [Block() for _ in row.weights]
            self.changed.append(row)
        for block in features:
            row.gradient[column].add(block, step)
            column += 1

    def _new_card(self, card: Definition) -> Row:
        row = self._row(card_terms(card))
        row.card = card
        self._cards += [None] * (card.number + 1 - len(self._cards))
        self._cards[card.number] = row
        return row

    def _row(self, terms: list[str]) -> Row:
        return Row(terms, to_blocks(self.summed(terms)))
