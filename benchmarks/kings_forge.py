"""Times King's Forge in CPU time: python benchmarks/kings_forge.py [--odds]

Without --odds it uses only the public API, so the Python of an earlier release can run it too.
"""

import gc
import sys
import time
from collections.abc import Callable
from functools import partial

from forgehall import Chance, Registry, Setup, Sight

GAMES = 150
GREEDY_GAMES = 10
MOST_MOVES = 1000
BONUSES = ("bonus 1", "bonus 2", "bonus 1x3")
ODDS = (
    ("metal 4 5, gem 4 4 4, magic 4", "6 metal, 5 gem, 4 magic", BONUSES),
    ("metal 3 4 4 5 5 6", "15 metal", BONUSES),
    ("metal 3 3 4 4 5 5 5 5 6 6 6 6 6 6 6", "15 metal", BONUSES),
    ("metal 4 5, gem 4 4 4, magic 4", "6 metal, 4 gem, 3 magic, 2 library", (*BONUSES, "flip")),
    ("metal 3 4 4 5 5 6", "15 metal", (*BONUSES, "reroll")),
    ("metal 3 4 4 5 5 6", "15 metal", ("flip", "reroll")),
)


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def random_game(state, chance) -> int:
    state.play_randomly(chance, MOST_MOVES)
    return state.moves_made


def judged_game(state, chance) -> int:
    """List, copy, apply and judge at each decision, as a search does."""
    decisions = 0
    while state.seat is not None and state.moves_made < MOST_MOVES:
        seat, move = state.seat, chance.pick(state.lively_moves())
        state = state.copy()
        state.apply(move)
        state.judge(seat)
        decisions += 1
    return decisions


def bot_game(bot, state, chance) -> int:
    decisions = 0
    while state.seat is not None and state.moves_made < MOST_MOVES:
        state.apply(bot.choose(Sight(state), chance))
        decisions += 1
    return decisions


def time_play() -> None:
    registry = Registry()
    rules = registry.rules("kings-forge", [])
    gc.set_threshold(20_000)  # As the forgehall command does.
    for name, play, games in (
        ("moves a second in random play", random_game, GAMES),
        ("decisions listed, copied, applied and judged a second", judged_game, GAMES // 2),
        ("decisions of greedy a second", partial(bot_game, registry.bot("greedy")), GREEDY_GAMES),
    ):
        setups, start = [Setup("kings-forge", ("A", "B"), seed) for seed in range(games)], time.process_time()
        count = sum(play(rules.start(setup, silent=True), Chance(setup.seed, "policy")) for setup in setups)
        print(f"{count / (time.process_time() - start):10,.0f} {name} ({count / games:.0f} a game)")


def time_odds() -> None:
    from forgehall_kings_forge.box.abilities import read_ability
    from forgehall_kings_forge.box.dice import needs_of, read_counts, read_dice
    from forgehall_kings_forge.odds.exact import Pool, chance

    for need, dice, abilities in ODDS:
        pool = Pool(read_counts(dice), tuple(map(read_ability, abilities)))
        odds = seconds(partial(chance, pool, needs_of(read_dice(need)), steal=True))
        print(f"{odds:5.2f} s to beat {need} with {dice}, {', '.join(abilities)}")


if __name__ == "__main__":
    time_odds() if "--odds" in sys.argv else time_play()
