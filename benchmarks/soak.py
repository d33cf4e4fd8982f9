"""Plays random KeyForge games across every pair of sets, and checks the invariants as they go.

python benchmarks/soak.py [--games N] [--first-seed N] [--every MOVES] [--sample N] [EXPANSION ...]
"""

import argparse
from itertools import product

from forgehall import Chance, Registry, Setup, pack, unpack

MOST_MOVES = 5000


def check_turn(rules, setup, state):
    """A restored snapshot shows the same, and no seat's view changes with the cards that are hidden from it."""
    restored = rules.restore(setup, unpack(pack(state.snapshot())))
    for seat in (0, 1):
        view = state.view(seat)
        assert restored.view(seat) == view, "the restored game differs"
        assert state.resample(seat, Chance(state.turn)).view(seat) == view, "a view depends on hidden cards"


def play(rules, setup, every, sampled):
    state, chance, turn = rules.start(setup, silent=True), Chance(setup.seed, "policy"), 0
    try:
        while state.seat is not None and state.moves_made < MOST_MOVES:
            state.play_randomly(chance, 1 if sampled else every)
            assert not (faults := list(state.faults())), faults
            if sampled and state.seat is not None and state.turn != turn:
                turn = state.turn
                check_turn(rules, setup, state)
    except Exception as error:
        error.add_note(f"seed {setup.seed}, {setup.settings}, move {state.moves_made}")
        raise
    return state


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sets", nargs="*", metavar="EXPANSION")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--every", type=int, default=1, metavar="MOVES", help="moves between checks of the invariants")
    parser.add_argument("--sample", type=int, default=47, metavar="N", help="restore one game in N at every turn")
    asked, registry = parser.parse_args(), Registry()
    sets = asked.sets or list(registry.expansions("keyforge"))
    rules, pairs = registry.rules("keyforge", sets), list(product(sets, repeat=2))
    moves = 0
    for seed in range(asked.first_seed, asked.first_seed + asked.games):
        decks = [f"random:{each}" for each in pairs[seed % len(pairs)]]
        setup = Setup("keyforge", ("One", "Two"), seed, settings={"deck": decks})
        state = play(rules, setup, asked.every, sampled=seed % asked.sample == 0)
        moves += state.moves_made
        if state.seat is not None:
            print(f"Still going after {MOST_MOVES} moves: seed {seed}, {decks}")
    print(f"{asked.games} games, {moves} moves, no fault")


if __name__ == "__main__":
    main()
