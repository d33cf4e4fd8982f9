"""The weights while they are being learned, and the steps that change them."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..session.judging import columns
from ..session.judging.blocks import BLOCK, to_numbers
from ..session.judging.model import DIRECT, OUTPUT, UNITS, Model
from ..session.judging.rows import WIDTH
from ..session.judging.terms import OWN_TERM

Numbers = NDArray[np.float32]

MOST_TERMS: Final = 40_000
POLICY_RATE: Final = 0.03
CARD_VALUE_RATE: Final = 0.0015
NETWORK_RATE: Final = 0.012
MEMORY: Final = 0.95
"""How slowly the usual size of a gradient is forgotten, as in RMSProp."""
DAMPING: Final = 4.0
"""Added to that size, so that a term seen in only a game or two moves little."""
FEWEST_BATCHES: Final = 20
"""A term that was in fewer batches than this has learned only noise, and is not saved."""

_CONTEXT_FREE: Final = [*range(columns.PLAY * BLOCK), *range(columns.PLAY * BLOCK, WIDTH, columns.CONTEXT * BLOCK)]


class Gradient(NamedTuple):
    terms: list[str]
    of_card: list[bool]
    values: Numbers


class Table:
    """Every process keeps one and applies the same gradients to it, so all stay alike."""

    def __init__(self, seed: int) -> None:
        self.places: dict[str, int] = {}
        self.weights = np.zeros((MOST_TERMS, WIDTH), np.float32)
        self.rates = np.zeros_like(self.weights)
        self.squares = np.zeros_like(self.weights)
        self.batches = np.zeros(MOST_TERMS, np.int32)
        random = np.random.default_rng(seed)
        for term in (DIRECT, OUTPUT, *UNITS):
            place = self._place(term, of_card=False)
            self.rates[place] = NETWORK_RATE
            if term != DIRECT:
                self.weights[place] = random.normal(0, 0.12, WIDTH)

    def summed(self, terms: list[str]) -> list[float]:
        total: list[float] = self.weights[[self.places[each] for each in terms if each in self.places]].sum(0).tolist()
        return total

    def apply(self, gradients: list[Gradient], pace: float) -> None:
        """Take one step along the sum of some gradients. `pace` scales every rate."""
        places = [
            [self._place(term, of_card=of_card) for term, of_card in zip(each.terms, each.of_card, strict=True)]
            for each in gradients
        ]
        rows = np.unique(np.concatenate(places))
        total = np.zeros((len(rows), WIDTH), np.float32)
        for own_places, each in zip(places, gradients, strict=True):
            total[np.searchsorted(rows, own_places)] += each.values
        self.batches[rows] += 1
        self.squares[rows] = squares = MEMORY * self.squares[rows] + (1 - MEMORY) * total**2
        usual = np.sqrt(squares / (1 - MEMORY ** self.batches[rows, None].astype(np.float32)))
        self.weights[rows] += pace * self.rates[rows] * total / (usual + DAMPING)

    def learned(self) -> dict[str, list[float]]:
        kept = {term: place for term, place in self.places.items() if self.batches[place] >= FEWEST_BATCHES}
        return {term: self.weights[place].tolist() for term, place in kept.items()}

    def _place(self, term: str, *, of_card: bool) -> int:
        if term not in self.places:
            self.places[term] = len(self.places)
            rates = self.rates[self.places[term]]
            rates[_CONTEXT_FREE if term.startswith(OWN_TERM) else slice(None)] = POLICY_RATE
            if of_card:
                rates[: columns.VALUE_COLUMNS * BLOCK] = CARD_VALUE_RATE
        return self.places[term]


def gradient_of(model: Model) -> Gradient:
    """Share what the model's rows have gathered among their terms."""
    places: dict[str, int] = {}
    of_card: list[bool] = []
    for row in model.changed:
        for term in row.terms:
            if places.setdefault(term, len(places)) == len(of_card):
                of_card.append(row.terms[0] == "card")
    values = np.zeros((len(places), WIDTH), np.float32)
    for row in model.changed:
        values[[places[term] for term in row.terms]] += np.array(to_numbers(row.gradient), np.float32)
    return Gradient(list(places), of_card, values)
