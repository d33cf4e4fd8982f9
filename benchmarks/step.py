"""Times a search's step: list the moves, copy the state, apply one and judge the result. It runs on any release.

python benchmarks/step.py [GAME] [--games N] [--expansions cota,pv,dm]
"""

import argparse
import gc
from time import process_time

from forgehall import Chance, Registry, Setup

MOST_MOVES = 2000


def play(state, chance):
    """Play a random game a step at a time, and return the count of steps."""
    steps = 0
    while (seat := state.seat) is not None and state.moves_made < MOST_MOVES:
        move = chance.pick(state.lively_moves())
        state = state.copy()
        state.apply(move)
        state.judge(seat)
        steps += 1
    return steps


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", nargs="?", default="keyforge")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--expansions", type=lambda text: tuple(text.split(",")))
    given = parser.parse_args()
    registry = Registry()
    chosen = given.expansions or tuple(registry.expansions(given.game))
    rules = registry.rules(given.game, chosen)

    def start(seed):
        return rules.start(Setup(given.game, ("One", "Two"), seed, chosen), silent=True)

    for seed in range(given.games):  # Whatever is worked out once for each card is not timed.
        start(seed).judge(0)
    gc.freeze()
    gc.set_threshold(20_000)  # As the forgehall command does.
    steps = seconds = 0
    for seed in range(given.games):
        state, began = start(seed), process_time()
        steps += play(state, Chance(seed, "policy"))
        seconds += process_time() - began
    print(f"{steps:,} steps, {1e6 * seconds / steps:.1f} microseconds each")


if __name__ == "__main__":
    main()
