"""Moves, games and copies a second for each installed game, under the random policy, in CPU time on one core.

python benchmarks/speed.py [--games N] [--yardstick FILE]

With the yardstick script, which estimates Keyteki's speed on this machine, KeyForge's figure is given as a ratio too.
"""

import argparse
import gc
import resource
import runpy
import time

from forgehall import Chance, Registry, Setup
from forgehall_keyforge.engine import constant_abilities

MOST_MOVES = 5000


def start(rules, game, seed):
    return rules.start(Setup(game, ("One", "Two"), seed), silent=True)


def whole_games(rules, game, count):
    """Making the decks and the game is timed too."""
    moves, began = 0, time.process_time()
    for seed in range(count):
        state = start(rules, game, seed)
        state.play_randomly(Chance(seed, "policy"), MOST_MOVES)
        moves += state.moves_made
    seconds = time.process_time() - began
    return moves / seconds, count / seconds


def step_by_step(rules, game, count):
    """As a bot or a table drives a game: every decision through `moves` and `apply`."""
    moves, began = 0, time.process_time()
    for seed in range(count):
        state, chance = start(rules, game, seed), Chance(seed, "policy")
        while state.seat is not None and state.moves_made < MOST_MOVES:
            state.apply(chance.pick(state.lively_moves()))
        moves += state.moves_made
    return moves / (time.process_time() - began)


def per_second(work, states):
    began = time.process_time()
    for state in states * 100:
        work(state)
    return len(states) * 100 / (time.process_time() - began)


def measure(registry, game, count, peer_speed):
    rules = registry.rules(game)
    gc.freeze()
    before = peer_speed()
    moves, games = whole_games(rules, game, count)
    peer = (before + peer_speed()) / 2
    middles = [start(rules, game, seed) for seed in range(100)]
    for seed, state in enumerate(middles):
        state.play_randomly(Chance(seed, "policy"), int(moves / games / 2))
    print(f"{game}: {moves:,.0f} moves and {games:,.0f} games a second")
    print(f"  decision by decision: {step_by_step(rules, game, count // 10):,.0f} moves a second")
    print(f"  State.copy in mid-game: {per_second(lambda state: state.copy(), middles):,.0f} a second")
    if game == "keyforge":
        boards = per_second(lambda state: constant_abilities.copy_board(state.board), middles)
        print(f"  a whole board copied: {boards:,.0f} a second, the cost of {moves / boards:.1f} moves")
        print(f"  the engine is {'not ' if constant_abilities.__file__.endswith('.py') else ''}compiled")
        if peer:
            print(f"  {moves / peer:.0f} times the estimate for Keyteki ({peer:.0f} moves a second)")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--yardstick", metavar="FILE")
    arguments = parser.parse_args()
    yardstick = runpy.run_path(arguments.yardstick) if arguments.yardstick else None

    def peer_speed():
        return yardstick["PEER_MOVES_PER_LOOP"] * yardstick["loops_per_second"]() if yardstick else 0

    gc.set_threshold(20_000)  # As the forgehall command does.
    registry = Registry()
    for game in registry.games():
        measure(registry, game, arguments.games if game == "keyforge" else arguments.games // 10, peer_speed)
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
