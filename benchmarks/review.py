"""Measures how far the review can be trusted. The figures are in docs/coach.md.

python benchmarks/review.py planted keyforge --games 200
python benchmarks/review.py marks keyforge --bot search-hard --games 20
python benchmarks/review.py calibration kings-forge --games 1000
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from forgehall import Chance, Choice, Move, Record, Registry, Review, Setup, Sight, State, Verdict
from forgehall_bots.review.games import review
from forgehall_bots.review.standings import standings
from forgehall_bots.simulation.tally import Rate

MOST_DECISIONS = 3000
LATEST_START = 120
"""The search for a decision to spoil starts at a random one of the first so many."""
GUESSES, TURNS_AHEAD, PLAYOUTS = 4, 2, 60
CLEAR_GAP = 0.2


class Planted(NamedTuple):
    place: int
    gap: float


class Games:
    """Games between two copies of a bot, each with new decks."""

    def __init__(self, game: str, bot: str, seed: int) -> None:
        registry = Registry()
        self.game, self.rules, self.bot = game, registry.rules(game), registry.bot(bot)
        self.expansions = tuple(registry.expansions(game))
        self.seeds = count(seed * 1_000_000)

    def play(self, *, plant: bool = False) -> tuple[Record, list[State], Planted | None]:
        """Play the next game that ends, and has a planted move if one is wanted."""
        while True:
            setup = Setup(self.game, ("Ada", "Ben"), next(self.seeds), self.expansions)
            chance, states, choices, planted = Chance(setup.seed, "bots"), [self.rules.start(setup)], [], None
            start = chance.below(LATEST_START) if plant else MOST_DECISIONS
            while (state := states[-1]).seat is not None and len(choices) < MOST_DECISIONS:
                if (move := state.foregone()) is None:
                    if not planted and len(choices) >= start and (found := clearly_worst(Sight(state), chance)):
                        move, planted = found[0], Planted(len(choices), found[1])
                    else:
                        move = self.bot.choose(Sight(state), chance)
                choices.append(Choice(state.seat, state.options()[state.moves().index(move)].name))
                states.append(state.copy())
                states[-1].apply(move)
            if state.seat is None and (planted or not plant):
                return Record(setup, choices=choices), states, planted

    def states(self) -> list[State]:
        """Play the next game that ends, without the cost of naming its choices."""
        while True:
            setup = Setup(self.game, ("Ada", "Ben"), next(self.seeds), self.expansions)
            chance, states = Chance(setup.seed, "bots"), [self.rules.start(setup, silent=True)]
            while states[-1].seat is not None and len(states) < MOST_DECISIONS:
                states.append(state := states[-1].copy())
                move = state.foregone() if not state.mid_move else None
                state.apply(self.bot.choose(Sight(state), chance) if move is None else move)
            if states[-1].seat is None:
                return states

    def review(self, record: Record) -> Review:
        *_, found = review(None, self.rules, record, jobs=1)
        assert isinstance(found, Review)
        return found


def clearly_worst(sight: Sight, chance: Chance) -> tuple[Move, float] | None:
    """Return the worst move and what it loses, if the options clearly differ.

    A short look ahead names the best and the worst. Whole games by the quick policy must then bear the gap out, and
    those owe nothing to the judge that the review relies on.
    """
    moves, guesses = sight.moves(), [sight.guess(chance) for _ in range(GUESSES)]
    worths = [fmean(guess.outlook(move, TURNS_AHEAD).chance for guess in guesses) for move in moves]
    if max(worths) - min(worths) < CLEAR_GAP * 0.75:
        return None
    best, worst = moves[worths.index(max(worths))], moves[worths.index(min(worths))]
    gap = gap_in_whole_games(sight, chance, best, worst)
    return (worst, gap) if gap >= CLEAR_GAP else None


def gap_in_whole_games(sight: Sight, chance: Chance, best: Move, worst: Move) -> float:
    guesses = [sight.guess(chance) for _ in range(PLAYOUTS)]
    return fmean(played_out(guess, best) - played_out(guess, worst) for guess in guesses)


def played_out(guess: State, move: Move) -> float:
    assert guess.seat is not None
    state = guess.copy()
    state.apply(move)
    state.play_quickly(MOST_DECISIONS)
    return state.judge(guess.seat)


def planted(games: Games, number: int) -> Iterator[str]:
    ranks, own_ranks, gaps, seconds, missed_wins, marked = [], [], [], [], 0, 0
    thirds = []
    for _ in range(number):
        record, states, plant = games.play(plant=True)
        assert plant
        start = process_time()
        found = games.review(record)
        seconds.append(process_time() - start)
        places = [verdict.place for verdict in found.worst]
        own = [verdict.place for verdict in found.worst if verdict.seat == record.choices[plant.place].seat]
        ranks.append(places.index(plant.place) if plant.place in places else MOST_DECISIONS)
        own_ranks.append(own.index(plant.place) if plant.place in own else MOST_DECISIONS)
        gaps.append(plant.gap)
        marked += plant.place in places
        missed_wins += any(verdict.missed_win for verdict in found.worst)
        if ranks[-1] >= 3 and len(found.worst) >= 3:
            third, state = found.worst[2], states[places[2]]
            moves = state.move_named(third.best), state.move_named(third.option)
            thirds.append(gap_in_whole_games(Sight(state), Chance(len(ranks)), *moves))
        print(f"rank {ranks[-1] + 1}, {own_ranks[-1] + 1} in its seat; gap {plant.gap:.2f}", file=sys.stderr)
    yield f"The planted move loses a median {100 * median(gaps):.0f} points in whole games."
    yield f"It is among the game's three worst in {Rate(sum(rank < 3 for rank in ranks), number)} of {number} games,"
    yield f"among its seat's three worst in {Rate(sum(rank < 3 for rank in own_ranks), number)},"
    yield f"first in {Rate(ranks.count(0), number)}, and marked in {Rate(marked, number)}."
    if thirds:
        yield f"Where it is not, the move ranked third loses a mean {100 * fmean(thirds):.0f} points in whole games."
    yield f"Games with a thrown-away win: {missed_wins}."
    yield f"A review takes a median {median(seconds):.1f} s of CPU, and at most {max(seconds):.1f} s."


def marks(games: Games, number: int) -> Iterator[str]:
    verdicts: list[Verdict] = []
    for _ in range(number):
        verdicts += games.review(games.play()[0]).moves
        print(dict(Counter(verdict.mark for verdict in verdicts)), file=sys.stderr)
    counts = Counter(verdict.mark for verdict in verdicts)
    yield f"{len(verdicts)} decisions in {number} games. Thrown-away wins: {sum(v.missed_win for v in verdicts)}."
    for mark in ("blunder", "mistake", "inaccuracy"):
        yield f"{mark}: {counts[mark]}, or {Rate(counts[mark], len(verdicts))}"


def calibration(games: Games, number: int) -> Iterator[str]:
    """Compare the graph's chance at the start of each turn, for both seats, with who won."""
    tenths: list[list[tuple[float, float, int]]] = [[] for _ in range(10)]
    for game in range(number):
        states = games.states()
        for turn in standings(dict(enumerate(states)), (), 2)[:-1]:
            for seat, chance in enumerate(turn["chances"]):
                tenths[min(9, int(10 * chance))].append((chance, states[-1].judge(seat), game))
    yield "tenth  turns  said   won  difference, with its 95% interval by whole games"
    for tenth, cases in enumerate(tenths):
        if cases:
            said, won = fmean(case[0] for case in cases), fmean(case[1] for case in cases)
            residues: dict[int, float] = {}
            for chance, result, game in cases:
                residues[game] = residues.get(game, 0) + result - chance - (won - said)
            margin = 1.96 * sum(each**2 for each in residues.values()) ** 0.5 / len(cases)
            yield f"{tenth + 1:5} {len(cases):6} {said:5.0%} {won:5.0%}  {100 * (won - said):+.1f} ± {100 * margin:.1f}"


def main() -> None:
    measures = {"planted": planted, "marks": marks, "calibration": calibration}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("game")
    parser.add_argument("--bot", default="quick")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print(f"{given.game}, {given.bot} against itself, seed {given.seed}")
    print(*measures[given.measure](Games(given.game, given.bot, given.seed), given.games), sep="\n")
    print(f"In all, {process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
