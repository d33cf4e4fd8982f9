"""Measures how often one bot beats another, and how long it thinks. The figures are in docs/simulation.md.

python benchmarks/strength.py keyforge search greedy --games 200
"""

import argparse
from dataclasses import replace
from time import process_time

from forgehall import Bot, Chance, Move, Registry, Setup, Sight, hookimpl
from forgehall_bots.simulation.games import Match, play
from forgehall_bots.simulation.tally import Tally


class Stopwatch:
    """A plugin that offers a bot again as "timed", and adds up the CPU time of its choices."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.seconds = 0.0

    @hookimpl
    def forgehall_bots(self) -> list[Bot]:
        return [replace(self.bot, id="timed", choose=self.choose)]

    def choose(self, sight: Sight, chance: Chance) -> Move:
        start = process_time()
        move = self.bot.choose(sight, chance)
        self.seconds += process_time() - start
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("game", "bot", "rival"):
        parser.add_argument(name)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    watch = Stopwatch(Registry().bot(given.bot))
    registry = Registry({"stopwatch": watch})
    expansions = tuple(registry.expansions(given.game))
    match = Match(Setup(given.game, ("Bot", "Rival"), given.seed, expansions), ("timed", given.rival))
    tally, turns = Tally(), 0
    for number in range(given.games):
        tally.add(outcome := play(registry, match, number))
        turns += outcome.turns
    print(
        f"{given.game} [{' '.join(expansions)}]: {given.bot} beats {given.rival} in {tally.rate(0)} of {tally.finished}"
        f" games, at {2000 * watch.seconds / max(turns, 1):.0f} ms of CPU a turn."
        f" Unfinished: {tally.unfinished}. Errors: {tally.errors}."
    )


if __name__ == "__main__":
    main()
