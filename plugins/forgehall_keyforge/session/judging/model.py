"""Learned weights as play reads them: a row of numbers for each card, question or part of the network."""

from collections.abc import Callable
from typing import Final

from ...model.definition import Definition
from .terms import card_terms

WIDTH: Final = 160
"""How many numbers a row has."""


class Row:
    """The sum of some terms' weights. While the model is being trained, `gradient` gathers how they should change."""

    def __init__(self, terms: list[str], weights: list[float]) -> None:
        self.terms = terms
        self.weights = weights
        self.gradient: list[float] = []

    def dot(self, offset: int, features: list[float]) -> float:
        weights, total = self.weights, 0.0
        for feature in features:
            total += weights[offset] * feature
            offset += 1
        return total


class Part:
    """One addend of a score: some features, and the place in a row where their weights begin."""

    def __init__(self, row: Row, offset: int, features: list[float]) -> None:
        self.row = row
        self.offset = offset
        self.features = features


class Model:
    """`summed` adds up the weights of some terms. Rows are made from it as they are first needed."""

    def __init__(self, summed: Callable[[list[str]], list[float]]) -> None:
        self.summed = summed
        self.changed: list[Row] = []
        self._cards: dict[Definition, Row] = {}
        self._named: dict[str, Row] = {}
        self._card_terms: dict[Definition, list[str]] = {}

    def card(self, card: Definition) -> Row:
        row = self._cards.get(card)
        if row is None:
            if card not in self._card_terms:
                self._card_terms[card] = card_terms(card)
            terms = self._card_terms[card]
            row = self._cards[card] = Row(terms, self.summed(terms))
        return row

    def named(self, name: str, terms: list[str] | None = None) -> Row:
        """Return the row of one term, or of several `terms` that go by this name."""
        row = self._named.get(name)
        if row is None:
            row = self._named[name] = Row(terms or [name], self.summed(terms or [name]))
        return row

    def nudge(self, part: Part, step: float) -> None:
        """Note that a part's addend should grow by an amount in proportion to `step`."""
        row, offset, features = part.row, part.offset, part.features
        if not row.gradient:
            row.gradient = [0.0] * WIDTH
            self.changed.append(row)
        gradient = row.gradient
        for feature in features:
            if feature != 0.0:
                gradient[offset] += step * feature
            offset += 1

    def forget_rows(self) -> None:
        """Call when the weights have changed."""
        self.changed, self._cards, self._named = [], {}, {}
