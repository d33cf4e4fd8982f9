"""Measures how often one bot beats another, and how long it thinks. The figures are in docs/simulation.md.

python benchmarks/strength.py keyforge search greedy --games 200

In KeyForge the rival may also be "thumb", a fixed rule: the house with the most cards; play, then reap, then the rest.
"""

import argparse
import gc
from collections import Counter
from dataclasses import replace
from time import process_time

from forgehall import Bot, Chance, Move, Registry, Setup, Sight, hookimpl
from forgehall_bots.simulation.games import Match, play
from forgehall_bots.simulation.tally import Tally

VERBS_IN_ORDER = ("play", "reap", "use", "fight", "unstun", "discard", "end")


def by_rule_of_thumb(sight: Sight, chance: Chance) -> Move:
    moves, options, kind = sight.moves(), sight.options(), sight.purpose().kind
    if kind == "house":
        own = sight.view().facts["players"][sight.seat]
        counts = Counter(house for card in own["hand"] + own["battleline"] for house in card["houses"])
        return max(zip(moves, options, strict=True), key=lambda pair: counts[pair[1].name])[0]
    if kind == "move":
        verbs = [option.verb for option in options]
        return moves[verbs.index(next(verb for verb in VERBS_IN_ORDER if verb in verbs))]
    return moves[0]


class Stopwatch:
    """A plugin that offers a bot again as "timed", and adds up the CPU time of its choices in each turn."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.game = 0
        self.seconds: Counter[tuple[int, int]] = Counter()

    @hookimpl
    def forgehall_bots(self) -> list[Bot]:
        return [replace(self.bot, id="timed", choose=self.choose), Bot("thumb", "", by_rule_of_thumb)]

    def choose(self, sight: Sight, chance: Chance) -> Move:
        start = process_time()
        move = self.bot.choose(sight, chance)
        seconds = process_time() - start
        self.seconds[self.game, sight.guess(Chance()).turn] += seconds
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
    play(registry, replace(match, bots=("quick", "quick")), 0)  # Loading is not timed.
    gc.freeze()
    tally = Tally()
    for watch.game in range(given.games):
        tally.add(play(registry, match, watch.game))
    turns = watch.seconds.values()
    print(
        f"{given.game} [{' '.join(expansions)}]: {given.bot} beats {given.rival} in {tally.rate(0)} of {tally.finished}"
        f" games, at {1000 * sum(turns) / len(turns):.1f} ms of CPU a turn and {1000 * max(turns):.0f} ms at most."
        f" Unfinished: {tally.unfinished}. Errors: {tally.errors}."
    )


if __name__ == "__main__":
    main()
