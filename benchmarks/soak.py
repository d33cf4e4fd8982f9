"""Plays random KeyForge games across every pair of sets, and checks the invariants after each move.

python benchmarks/soak.py [GAMES] [EXPANSION ...]
"""

import sys
from itertools import cycle, product

from forgehall import Chance, Registry, Setup

MOST_MOVES = 5000


def main():
    games, registry = int(sys.argv[1]) if sys.argv[1:] else 10_000, Registry()
    sets = sys.argv[2:] or list(registry.expansions("keyforge"))
    rules = registry.rules("keyforge", sets)
    moves = unfinished = 0
    for seed, pair in zip(range(games), cycle(product(sets, repeat=2))):
        setup = Setup("keyforge", ("One", "Two"), seed, settings={"deck": [f"random:{each}" for each in pair]})
        state, chance = rules.start(setup, silent=True), Chance(seed, "policy")
        try:
            while state.seat is not None and state.moves_made < MOST_MOVES:
                state.play_randomly(chance, 1)
                assert not (faults := list(state.faults())), faults
        except Exception as error:
            error.add_note(f"seed {seed}, sets {pair}, move {state.moves_made}")
            raise
        moves += state.moves_made
        unfinished += state.seat is not None
    print(f"{games} games, {moves} moves, no fault; {unfinished} still going after {MOST_MOVES} moves")


if __name__ == "__main__":
    main()
