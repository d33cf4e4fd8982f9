"""A player's results, in all and by what was played with and against."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, compress
from math import sqrt
from operator import attrgetter
from typing import NamedTuple

from forgehall import Data

from ..spreadsheets import as_csv
from .summaries import Side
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
    outcomes = [each.outcome for each in games]
    own = [each.game.summary.sides[each.seat or 0] for each in games]
    opposing = [_together([each.game.summary.sides[seat] for seat in each.others]) for each in games]
    kinds = list(dict.fromkeys(chain.from_iterable(own)))
    names: dict[str, list[Collection[str]]] = {kind: [side.get(kind, ()) for side in own] for kind in kinds}
    names[OPPONENT] = [set(each.opponents) for each in games]
    names[PLAYERS] = [[f"{len(each.game.summary.names)} players"] for each in games]
    for kind in dict.fromkeys(chain.from_iterable(opposing)):
        names[OPPOSING + kind] = [side.get(kind, ()) for side in opposing]
    won, drawn = ([outcome == wanted for outcome in outcomes] for wanted in (WON, DRAWN))
    by = {kind: _scores(names_by_game, won, drawn) for kind, names_by_game in names.items()}
    usual = [*kinds[:2], OPPONENT, *([PLAYERS] if len(by[PLAYERS]) > 1 else [])]
    return GameResults(Score("all", len(games), sum(won), sum(drawn)), by, usual)


def _together(sides: list[Side]) -> Side:
    """A game counts once for a name, however many opponents share it."""
    if len(sides) == 1:
        return sides[0]
    kinds = chain.from_iterable(sides)
    return {kind: sorted({name for side in sides for name in side.get(kind, ())}) for kind in kinds}


def _scores(names_by_game: list[Collection[str]], won: list[bool], drawn: list[bool]) -> list[Score]:
    games = Counter(chain.from_iterable(names_by_game))
    wins, draws = (Counter(chain.from_iterable(compress(names_by_game, chosen))) for chosen in (won, drawn))
    scores = [Score(name, games[name], wins.get(name, 0), draws.get(name, 0)) for name in sorted(games)]
    return sorted(scores, key=attrgetter("games", "wins"), reverse=True)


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
