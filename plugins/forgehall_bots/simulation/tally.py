"""Counts outcomes in constant memory."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import fsum, hypot, sqrt

from .games import Outcome

Z_95 = 1.959964


def wilson(share: float, games: float) -> tuple[float, float]:
    """Return the 95% interval of a share of games."""
    if not games:
        return 0.0, 1.0
    middle = share * games + Z_95**2 / 2
    reach = Z_95 * sqrt(share * games * (1 - share) + Z_95**2 / 4)
    scale = games + Z_95**2
    return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)


@dataclass(frozen=True)
class Rate:
    """A share of games, with its 95% Wilson interval."""

    wins: int
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.share, self.games)

    def lead_over(self, other: "Rate") -> tuple[float, float, float]:
        """Return the difference in share, and the ends of its 95% interval by Newcombe's method."""
        (low, high), (other_low, other_high) = self.interval, other.interval
        lead = self.share - other.share
        below, above = (
            hypot(self.share - low, other_high - other.share),
            hypot(high - self.share, other.share - other_low),
        )
        return lead, lead - below, lead + above

    def as_data(self) -> dict[str, object]:
        interval = [round(end, 4) for end in self.interval]
        return {"wins": self.wins, "games": self.games, "rate": round(self.share, 4), "interval": interval}

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low:.1%} to {high:.1%})" if self.games else "-"


@dataclass(frozen=True)
class MeanRate(Rate):
    """The `mean` of some rates, each counting alike however many games it has. `wins` and `games` are their sums.

    It is as certain as one rate of `even_games` games. That is `games` if all the rates have equally many, else less.
    """

    mean: float
    even_games: float

    @classmethod
    def of(cls, rates: Iterable[Rate]) -> "MeanRate":
        played = [rate for rate in rates if rate.games]
        if not played:
            return cls(0, 0, 0.0, 0.0)
        wins, games = sum(rate.wins for rate in played), sum(rate.games for rate in played)
        mean = fsum(rate.share for rate in played) / len(played)
        return cls(wins, games, round(mean, 12), len(played) ** 2 / fsum(1 / rate.games for rate in played))

    @property
    def share(self) -> float:
        return self.mean

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.mean, self.even_games)


@dataclass
class Tally:
    """The sums over one match. Rates and lengths are of the finished games."""

    games: int = 0
    moves: int = 0
    unfinished: int = 0
    errors: int = 0
    first_wins: int = 0
    finished_moves: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    uses: Counter[str] = field(default_factory=Counter)
    wins_with: Counter[str] = field(default_factory=Counter)

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.moves += outcome.moves
        if outcome.failure:
            self.errors += 1
        elif outcome.winners is None:
            self.unfinished += 1
        else:
            self.lengths[outcome.turns] += 1
            self.finished_moves += outcome.moves
            self.first_wins += outcome.first in outcome.winners
            for seat in outcome.winners:
                self.wins[seat] += 1
            for name in outcome.used:
                self.uses[name] += 1
                self.wins_with[name] += 0 in outcome.winners

    @property
    def finished(self) -> int:
        return self.games - self.unfinished - self.errors

    def rate(self, seat: int) -> Rate:
        return Rate(self.wins[seat], self.finished)
