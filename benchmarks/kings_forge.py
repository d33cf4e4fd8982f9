"""Times King's Forge's moves, copies and odds in CPU time: python benchmarks/kings_forge.py"""

import time
from collections.abc import Callable
from functools import partial

from forgehall import Chance, Registry, Setup
from forgehall_kings_forge.box.abilities import read_ability
from forgehall_kings_forge.box.dice import needs_of, read_counts, read_dice
from forgehall_kings_forge.odds.exact import Pool, chance

GAMES = 300
BONUSES = ("bonus 1", "bonus 2", "bonus 1x3")
ODDS = (
    ("metal 4 5, gem 4 4 4, magic 4", "6 metal, 5 gem, 4 magic", BONUSES),
    ("metal 3 4 4 5 5 6", "15 metal", BONUSES),
    ("metal 3 3 4 4 5 5 5 5 6 6 6 6 6 6 6", "15 metal", BONUSES),
    ("metal 4 5, gem 4 4 4, magic 4", "6 metal, 4 gem, 3 magic, 2 library", (*BONUSES, "flip")),
    ("metal 3 4 4 5 5 6", "15 metal", (*BONUSES, "reroll")),
    ("metal 3 4 4 5 5 6", "15 metal", ("flip", "reroll")),
)


def seconds(work: Callable[[], object], times: int = 1) -> float:
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times


def main() -> None:
    rules = Registry().rules("kings-forge", [])
    states = [rules.start(Setup("kings-forge", ("A", "B", "C"), seed), silent=True) for seed in range(GAMES)]
    print(f"{1 / seconds(states[0].copy, 50_000):,.0f} copies a second")
    playing = seconds(lambda: [state.play_randomly(Chance(n), 1000) for n, state in enumerate(states)])
    finished = sum(state.seat is None for state in states)
    print(f"{sum(state.moves_made for state in states) / playing:,.0f} random moves a second")
    print(f"{GAMES / playing:,.0f} random games a second ({finished} of {GAMES} finished)")
    for need, dice, abilities in ODDS:
        pool = Pool(read_counts(dice), tuple(map(read_ability, abilities)))
        odds = seconds(partial(chance, pool, needs_of(read_dice(need)), steal=True))
        print(f"{odds:5.2f} s to beat {need} with {dice}, {', '.join(abilities)}")


if __name__ == "__main__":
    main()
