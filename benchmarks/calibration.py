"""Compares the chance to win that a game gives with what happens, in each tenth of the scale.

python benchmarks/calibration.py kings-forge search greedy --games 200

Every seat is judged at every decision that begins a move. The positions of one game share a result, so the interval
treats each game as one sample.
"""

import argparse
from collections import Counter
from math import sqrt

from forgehall import Chance, Registry, Setup, Sight

MOST_MOVES = 5000


def judged_game(rules, setup, bots):
    """Return each estimate with whether its seat won, or nothing for an unfinished game."""
    state, chance, estimates = rules.start(setup, silent=True), Chance(setup.seed, "bots"), []
    while state.seat is not None and state.moves_made < MOST_MOVES:
        if not state.mid_move:
            estimates += [(state.judge(seat), seat) for seat in range(len(bots))]
        state.apply(bots[state.seat].choose(Sight(state), chance))
    result = state.result()
    return [(estimate, seat in result.winners) for estimate, seat in estimates] if result else []


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    registry = Registry()
    rules, expansions = registry.rules(given.game), tuple(registry.expansions(given.game))
    bots, names = [registry.bot(name) for name in given.bots], tuple("ABCDEFGH"[: len(given.bots)])
    counts, said, won = ([Counter() for _ in range(10)] for _ in range(3))
    finished = 0
    for game in range(given.games):
        setup = Setup(given.game, names, Chance(given.seed, "calibration", game).below(10**11), expansions)
        estimates = judged_game(rules, setup, bots)
        finished += bool(estimates)
        for estimate, has_won in estimates:
            tenth = min(9, int(10 * estimate))
            counts[tenth][game] += 1
            said[tenth][game] += estimate
            won[tenth][game] += has_won
    print(f"{finished} of {given.games} games finished.\nTenth  Positions   Said    Won  95% interval")
    for tenth in range(10):
        if count := counts[tenth].total():
            rate = won[tenth].total() / count
            error = sqrt(sum((won[tenth][game] - rate * each) ** 2 for game, each in counts[tenth].items())) / count
            print(f"{tenth + 1:5} {count:10} {said[tenth].total() / count:6.1%} {rate:6.1%}  ±{1.96 * error:.1%}")


if __name__ == "__main__":
    main()
