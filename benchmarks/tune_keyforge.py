"""Tunes KeyForge's judgement by self-play, and rewrites its weights file.

    python benchmarks/tune_keyforge.py --games 1000

`greedy` plays itself with the present weights. A logistic regression then fits each position to a mean of the later
judgements in its game and the result (TD(λ)), which is far less noisy than the result alone.
"""

import argparse
from dataclasses import dataclass
from math import exp
from operator import mul
from pathlib import Path

from forgehall import Chance, Registry, Setup, Sight
from forgehall_bots.players.simple import choose_greedily
from forgehall_keyforge.session.judging import weights
from forgehall_keyforge.session.judging.judgement import read_position

LAMBDA = 0.8
EXPLORE_ONE_IN = 30
SAMPLE_ONE_IN = 3
CAUTION = 30.0
"""How hard a weight is pulled toward its present value, in proportion to its size."""
PROMISE = 0.8
"""Moves not yet made count for less than they are worth, so that making one is a gain."""
PASSES = 4
MOST_MOVES = 500


@dataclass
class Game:
    """A game's samples (turn, mover, features), the position that opens each turn, and seat 0's result."""

    samples: list[tuple[int, int, list[float]]]
    openings: dict[int, tuple[int, list[float]]]
    result: float


def play(registry: Registry, seed: int) -> Game | None:
    setup = Setup("keyforge", ("A", "B"), seed, tuple(registry.expansions("keyforge")))
    state, chance = registry.rules("keyforge").start(setup, silent=True), Chance(seed, "tuning")
    game = Game([], {}, 0.0)
    while state.seat is not None and state.moves_made < MOST_MOVES:
        if state.turn > 1 and not state.mid_move:
            mover, lateness, features = read_position(state.board)
            row = [features.get(name, 0) * share for name in weights.WEIGHTS for share in (1 - lateness, lateness)]
            game.openings.setdefault(state.turn, (mover, row))
            if not chance.below(SAMPLE_ONE_IN):
                game.samples.append((state.turn, mover, row))
        explores = not chance.below(EXPLORE_ONE_IN)
        state.apply(chance.pick(state.moves()) if explores else choose_greedily(Sight(state), chance))
    game.result = state.judge(0)
    return game if state.seat is None else None


def predict(fitted: list[float], row: list[float]) -> float:
    return 1 / (1 + exp(-sum(map(mul, fitted, row))))


def targets(game: Game, fitted: list[float]) -> list[float]:
    later, after = game.result, {}
    for turn, (mover, row) in reversed(game.openings.items()):
        after[turn] = later
        later = LAMBDA * later + (1 - LAMBDA) * abs(mover - predict(fitted, row))
    return [abs(mover - after[turn]) for turn, mover, _ in game.samples]


def fit(games: list[Game], present: list[float]) -> list[float]:
    """Take Newton steps, with the targets worked out again before each."""
    rows = [row for game in games for _, _, row in game.samples]
    columns, fitted = list(zip(*rows, strict=True)), present
    pulls = [CAUTION / (abs(weight) + 0.02) ** 2 for weight in present]
    for _ in range(PASSES):
        guesses = [predict(fitted, row) for row in rows]
        wanted = [target for game in games for target in targets(game, fitted)]
        errors = [target - guess for target, guess in zip(wanted, guesses, strict=True)]
        spreads = [guess * (1 - guess) for guess in guesses]
        slope = [
            sum(map(mul, column, errors)) - pull * (new - old)
            for column, pull, new, old in zip(columns, pulls, fitted, present, strict=True)
        ]
        curvature = []
        for place, column in enumerate(columns):
            weighted = list(map(mul, column, spreads))
            curvature.append([sum(map(mul, weighted, other)) for other in columns])
            curvature[place][place] += pulls[place]
        fitted = [weight + step for weight, step in zip(fitted, solve(curvature, slope), strict=True)]
    return fitted


def solve(matrix: list[list[float]], vector: list[float]) -> list[float]:
    """Solve a positive definite system by Gauss-Seidel sweeps."""
    answer = [0.0] * len(vector)
    for _ in range(1000):
        for place, row in enumerate(matrix):
            answer[place] += (vector[place] - sum(map(mul, row, answer))) / row[place]
    return answer


def promise(name: str) -> float:
    return PROMISE if {"unplayed", "unused"} & set(name.split()) else 1.0


def write(fitted: list[float]) -> None:
    path = Path(weights.__file__)
    head, _, _ = path.read_text(encoding="utf-8").partition("{\n")
    lines = [
        f'    "{name}": ({early * promise(name):.3f}, {late * promise(name):.3f}),\n'
        for name, early, late in zip(weights.WEIGHTS, fitted[::2], fitted[1::2], strict=True)
    ]
    path.write_text(head + "{\n" + "".join(lines) + "}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's; each further game takes the next")
    given, registry = parser.parse_args(), Registry()
    games = [game for seed in range(given.seed, given.seed + given.games) if (game := play(registry, seed))]
    write(fit(games, [weight / promise(name) for name, pair in weights.WEIGHTS.items() for weight in pair]))
    print(f"Fitted {len(games)} games and wrote {weights.__file__}. Compare with benchmarks/strength.py.")


if __name__ == "__main__":
    main()
