"""Counts the keys that a turn of KeyForge takes to type, with and without the terminal's short forms.

`greedy` chooses the moves. A name is typed as its first word that picks it out, and Enter or `;` is one key.
"""

import argparse
from dataclasses import dataclass
from itertools import groupby
from statistics import mean, median

from forgehall import Chance, Option, Registry, Setup, Sight
from forgehall.protocol import Decision
from forgehall_repl.dialogue.reading import read_words, verb


@dataclass
class Choice:
    decision: Decision
    option: Option
    foregone: bool

    def words(self, *, short: bool) -> str:
        head, *name = self.option.words.split()
        if self.decision.mid_move or not name:
            tries = [head[0], head] if short else [head]
        else:
            tries = [f"{head[0] if short else head} {word}" for word in name]
        meant = (text for text in tries if [each.option for each in read_words(text, self.decision)] == [self.option])
        return next(meant, self.option.words)


def turns(games: int) -> list[list[Choice]]:
    registry = Registry()
    rules, bot = registry.rules("keyforge", ("cota",)), registry.bot("greedy")
    found: dict[tuple[int, int], list[Choice]] = {}
    for seed in range(games):
        state, chance = rules.start(Setup("keyforge", ("Ada", "Ben"), seed, ("cota",))), Chance(seed)
        while state.seat is not None:
            moves, options, foregone = list(state.moves()), tuple(state.options()), state.foregone()
            move = bot.choose(Sight(state), chance) if foregone is None else foregone
            if len(moves) > 1:
                decision = Decision(0, "", options, state.mid_move)
                choice = Choice(decision, options[moves.index(move)], foregone is not None)
                found.setdefault((seed, state.turn), []).append(choice)
            state.apply(move)
    return [choices for (_, turn), choices in found.items() if turn > 2]


def one_by_one(choices: list[Choice], *, short: bool) -> int:
    return sum(len(each.words(short=short)) + 1 + (len("y\n") if each.option.warning else 0) for each in choices)


def with_all(choices: list[Choice]) -> int:
    """Leave out the questions that a table skips, and type `VERB all` for a run that is every move of its verb."""
    keys = 0
    asked = [each for each in choices if not each.foregone]
    for word, group in groupby(asked, key=lambda each: "" if each.decision.mid_move else verb(each.option)):
        run = list(group)
        offered = {option.name for option in run[0].decision.options if verb(option) == word}
        singly = one_by_one(run, short=True)
        keys += min(singly, len("r all\n")) if offered == {each.option.name for each in run} else singly
    return keys


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    played = turns(parser.parse_args().games)
    counts = {
        "Whole verbs, one move at a time": [one_by_one(turn, short=False) for turn in played],
        "One-letter verbs and answers": [one_by_one(turn, short=True) for turn in played],
        "The same, with `all` and no needless questions": [with_all(turn) for turn in played],
    }
    for label, keys in counts.items():
        print(f"{label}: mean {mean(keys):.0f}, median {median(keys):.0f} keys in {len(keys)} turns")


if __name__ == "__main__":
    main()
