"""Decides which match-ups of a ranking get more games."""

from collections.abc import Iterator, Mapping, Sequence
from math import erfc, hypot, sqrt

from .ranking import Deck, Pairing, match_ups, overall
from .tally import Z_95, Tally

ROUNDS = 8
NEIGHBOURS = 20
"""A deck is compared with this many below it and above it."""
SETTLED = 0.025
"""With less doubt than this, a deck's place is as sure as one end of a 95% interval."""


def rounds(decks: Sequence[Deck], results: Mapping[Pairing, Tally], each: int, extra: int) -> Iterator[list[int]]:
    """Yield the games for each match-up, a round at a time: `each` for all, then up to `extra` in all where in doubt.

    The `results` must have a round's games before the next is asked for. A deck's rate is the mean of its match-ups, so
    the variance that doubtful decks suffer is least when a match-up's games go with the root of its decks' doubts.
    """
    yield [each] * len(results)
    owed = [0.0] * len(results)
    for _ in range(ROUNDS if extra else 0):
        doubt = doubts(decks, results)
        weights = [sqrt(doubt[deck] + doubt.get(other, 0.0)) for deck, other in results]
        if not (total := sum(weights)):
            return
        owed = [before + weight / total * extra / ROUNDS for before, weight in zip(owed, weights, strict=True)]
        games = [2 * int(due / 2) for due in owed]  # Even, so that both go first equally often.
        owed = [due - given for due, given in zip(owed, games, strict=True)]
        yield games


def doubts(decks: Sequence[Deck], results: Mapping[Pairing, Tally]) -> dict[Deck, float]:
    """For each deck, estimate how many others are on the wrong side of it. A deck with no finished game gets 0."""
    rates = {deck: overall(row) for deck, row in match_ups(decks, results).items()}
    order = [(deck, rate.share, _error(rate.interval)) for deck, rate in rates.items() if rate.games]
    doubt = dict.fromkeys(decks, 0.0)
    for place, (deck, share, error) in enumerate(order):
        for other, other_share, other_error in order[place + 1 : place + 1 + NEIGHBOURS]:
            chance = erfc((share - other_share) / hypot(error, other_error) / sqrt(2)) / 2
            doubt[deck] += chance
            doubt[other] += chance
    # Rounded, so that a seed gives the same games whatever the last digit of a machine's erfc.
    return {deck: round(each, 3) if each >= SETTLED else 0.0 for deck, each in doubt.items()}


def _error(interval: tuple[float, float]) -> float:
    return (interval[1] - interval[0]) / (2 * Z_95)
