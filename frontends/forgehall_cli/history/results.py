"""A player's results, in all and by what was played with and against."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from forgehall import Data

from ..spreadsheets import as_csv
from .viewpoint import DRAWN, UNFINISHED, WON, Viewed

Z_95 = 1.959964
OPPONENT, PLAYERS, OPPOSING = "opponent", "players", "opposing "
LEFT_OUT = {
    "unfinished": "unfinished",
    "no_seat": "with no single seat of yours (see --name)",
    "arranged": "begun from a position",
}


class Score(NamedTuple):
    name: str
    games: int
    wins: int
    draws: int

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws

    @property
    def rates(self) -> tuple[float, float, float]:
        """The share of games won, and the ends of its interval."""
        return _rates(self.wins, self.games)

    def as_data(self) -> dict[str, Data]:
        rate, *interval = self.rates
        counts = {"games": self.games, "wins": self.wins, "losses": self.losses, "draws": self.draws}
        return {"name": self.name, **counts, "rate": rate, "interval": interval}


@dataclass(frozen=True)
class GameResults:
    """`by` has the scores of each kind, the most played first. The `usual` kinds are those to show unasked."""

    overall: Score
    by: dict[str, list[Score]]
    usual: list[str]


@dataclass(frozen=True)
class Results:
    games: dict[str, GameResults]
    left_out: dict[str, int]

    @property
    def kinds(self) -> list[str]:
        return list(dict.fromkeys(kind for results in self.games.values() for kind in results.by))

    def only(self, kinds: Collection[str]) -> "Results":
        games = {}
        for id, results in self.games.items():
            by = {kind: results.by[kind] for kind in kinds if kind in results.by}
            games[id] = GameResults(results.overall, by, list(by))
        return Results(games, self.left_out)

    def as_data(self, most: int | None = None) -> dict[str, Data]:
        games = {
            id: {
                "overall": results.overall.as_data(),
                "by": {kind: [score.as_data() for score in scores[:most]] for kind, scores in results.by.items()},
            }
            for id, results in self.games.items()
        }
        return {"games": games, "left_out": self.left_out}

    def as_csv(self) -> bytes:
        rows = [
            (id, kind, score.name, score.games, score.wins, score.losses, score.draws, *score.rates)
            for id, results in self.games.items()
            for kind, scores in {"overall": [results.overall], **results.by}.items()
            for score in scores
        ]
        return as_csv(("game", "by", "name", "games", "wins", "losses", "draws", "rate", "low", "high"), rows)


def count_results(games: Iterable[Viewed]) -> Results:
    left_out = dict.fromkeys(LEFT_OUT, 0)
    counted: dict[str, list[Viewed]] = defaultdict(list)
    for each in games:
        if each.outcome == UNFINISHED:
            left_out["unfinished"] += 1
        elif each.seat is None:
            left_out["no_seat"] += 1
        elif each.game.summary.is_arranged:
            left_out["arranged"] += 1
        else:
            counted[each.game.summary.game].append(each)
    most_played = sorted(counted, key=lambda id: (-len(counted[id]), id))
    return Results({id: _results_of(counted[id]) for id in most_played}, left_out)


def _results_of(games: list[Viewed]) -> GameResults:
    met: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))  # By kind, then by outcome.
    for each in games:
        outcome = each.outcome
        for kind, names in _labels(each):
            met[kind][outcome] += names
    own = [kind for kind in met if kind not in (OPPONENT, PLAYERS) and not kind.startswith(OPPOSING)]
    by = {kind: _scores(met[kind]) for kind in dict.fromkeys([*own, OPPONENT, *met])}
    usual = [*own[:2], OPPONENT, *([PLAYERS] if len(by[PLAYERS]) > 1 else [])]
    outcomes = Counter(each.outcome for each in games)
    return GameResults(Score("all", len(games), outcomes[WON], outcomes[DRAWN]), by, usual)


def _labels(each: Viewed) -> Iterator[tuple[str, Iterable[str]]]:
    """A game counts once for a name, however many opponents share it."""
    assert each.seat is not None
    sides = each.game.summary.sides
    yield from sides[each.seat].items()
    yield OPPONENT, set(each.opponents)
    yield PLAYERS, (f"{len(sides)} players",)
    opposing: dict[str, set[str]] = defaultdict(set)
    for seat in each.others:
        for kind, names in sides[seat].items():
            if len(sides) == 2:
                yield OPPOSING + kind, names
            else:
                opposing[OPPOSING + kind].update(names)
    yield from opposing.items()


def _scores(names_by_outcome: dict[str, list[str]]) -> list[Score]:
    games = Counter(name for names in names_by_outcome.values() for name in names)
    wins, draws = (Counter(names_by_outcome.get(outcome, ())) for outcome in (WON, DRAWN))
    scores = [Score(name, count, wins.get(name, 0), draws.get(name, 0)) for name, count in games.items()]
    return sorted(scores, key=lambda score: (-score.games, -score.wins, score.name))


@lru_cache(4096)
def _rates(wins: int, games: int) -> tuple[float, float, float]:
    """The interval is Wilson's, at 95%."""
    middle, scale = wins + Z_95**2 / 2, games + Z_95**2
    reach = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return (
        round(wins / games, 4),
        round(max(0.0, middle - reach) / scale, 4),
        round(min(1.0, (middle + reach) / scale), 4),
    )
