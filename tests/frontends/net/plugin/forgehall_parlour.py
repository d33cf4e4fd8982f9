"""A plugin for the server's tests: Pig with a setting for each seat, faulty moves and awkward bots."""

import os
import time
from dataclasses import replace
from pathlib import Path

from forgehall_pig import Pig, PigRules

import forgehall
from forgehall import Bot, Chance, Game, Option, Setting, UsageError


class Parlour(Pig):
    decks = None

    def moves(self):
        return [] if self.seat is None else ["roll", "hold", "explode"]

    def options(self):
        return [Option(move, move, move) for move in self.moves()]

    def lively_moves(self):
        return self.moves()[:2]

    def apply(self, move):
        if move == "explode":
            if "fatal" in (self.decks or ()):
                os._exit(3)
            raise KeyError("the hidden card")
        super().apply(move)

    def copy(self):
        twin = super().copy()
        twin.decks = self.decks
        return twin

    def view(self, seat):
        view = super().view(seat)
        return replace(view, facts={**view.facts, "decks": self.decks})


class ParlourRules(PigRules):
    def start(self, setup, *, silent=False):
        state = Parlour(setup.names, (0,) * len(setup.names), Chance(setup.seed))
        state.decks = setup.settings.get("deck")
        if "illegal" in (state.decks or ()):
            raise UsageError("That deck is illegal.", "Bring another.")
        if "crashing" in (state.decks or ()):
            raise ZeroDivisionError
        return state

    def read_setting(self, name, text):
        return f"read {text}"


def ponder(sight, chance):
    """Keep a core busy until the test lets go."""
    home, deadline = Path(os.environ["FORGEHALL_HOME"]), time.monotonic() + 30
    (home / "draft").write_text(str(os.getpid()))
    (home / "draft").replace(home / "thinking")
    while not (home / "enough").exists() and time.monotonic() < deadline:
        pass
    return sight.moves()[0]


@forgehall.hookimpl
def forgehall_games():
    settings = (Setting("deck", "", per_seat=True), Setting("stakes", ""))
    return [Game("parlour", "Parlour", range(2, 5), lambda _: ParlourRules(), settings, order=999)]


@forgehall.hookimpl
def forgehall_bots():
    return [Bot("ponderer", "", ponder, order=-1), Bot("faulty", "", lambda sight, chance: 1 / 0)]
