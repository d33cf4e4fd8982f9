"""A tiny game with all that the bots and commands rely on: hidden cards, questions inside a move, decks and chains.

A turn is `cash` (2 points), `dawdle` (nothing), `bet` (name the other seat's hidden card for 3), or `invest`, which
costs a point and is followed by `collect` for 4.
"""

from copy import copy

from forgehall import Chance, Game, IllegalMove, Option, Result, Rules, Setting, State, UsageError, View, hookimpl

GOAL = 20
CARDS = ("ace", "king", "queen", "jack")


class Duel(State):
    def __init__(self, setup):
        self.chance = Chance(setup.seed)
        self.secrets = [self.chance.pick(CARDS) for _ in range(2)]
        decks, chains = (setup.settings.get(name, [None, None]) for name in ("deck", "chains"))
        self.points = [
            (deck["points"] if isinstance(deck, dict) else 0) - (chain or 0)
            for deck, chain in zip(decks, chains, strict=True)
        ]
        self.broken = setup.settings.get("broken")
        self.seat, self.turn, self.moves_made, self.disclosures = setup.settings.get("first", 0), 1, 0, 0
        self.mid_move = self.invested = False
        self.played = ()

    def moves(self):
        return CARDS if self.mid_move else ("collect",) if self.invested else ("dawdle", "bet", "invest", "cash")

    def lively_moves(self):
        return [move for move in self.moves() if move != "dawdle"]

    def apply(self, move):
        if move not in self.moves():
            raise IllegalMove(f"{move} is not legal.")
        if move == self.broken:
            raise RuntimeError(f"={move} is broken")
        self.moves_made += not self.mid_move
        self.played += ((self.seat, move),)
        self.mid_move, self.invested = move == "bet", move == "invest"
        gains = {"cash": 2, "invest": -1, "collect": 4, self.secrets[1 - self.seat]: 3}
        self.points[self.seat] += gains.get(move, 0)
        if move in CARDS:
            self.secrets[1 - self.seat] = self.chance.pick(CARDS)
            self.disclosures += 1
        if max(self.points) >= GOAL:
            self.seat = None
        elif not (self.mid_move or self.invested):
            self.seat, self.turn = 1 - self.seat, self.turn + 1

    def copy(self):
        twin = copy(self)
        twin.chance, twin.secrets, twin.points = self.chance.copy(), self.secrets[:], self.points[:]
        return twin

    def resample(self, seat, chance):
        twin = self.copy()
        twin.secrets[1 - seat], twin.chance = chance.pick(CARDS), Chance(chance.below(2**60))
        return twin

    def result(self):
        return Result((self.points.index(max(self.points)),), "Won.") if self.seat is None else None

    def judge(self, seat):
        if result := self.result():
            return float(seat in result.winners)
        return 0.5 + (self.points[seat] - self.points[1 - seat]) / 200

    def prompt(self):
        return "Your move."

    def options(self):
        return [Option(move, move, move) for move in self.moves()]

    def view(self, seat):
        return View(str(self.points))

    def news(self):
        return ()

    def snapshot(self):
        return None

    def used(self, seat):
        return [move for mover, move in self.played if mover == seat and move in ("invest", "ace")]


class DuelRules(Rules):
    def __init__(self, expansions=()):
        self.collection = {}

    def start(self, setup, *, silent=False):
        return Duel(setup)

    def restore(self, setup, snapshot):
        raise NotImplementedError

    def read_setting(self, name, text):
        """A deck is NAME+POINTS, the points that it starts with."""
        if name != "deck" or text.partition(":")[0] == "random":
            return text
        if "+" not in text:
            raise UsageError(f"{text} is no deck.")
        title, _, points = text.rpartition("+")
        return {"name": title, "points": int(points)}

    def suggestions(self, name):
        return {"random": "Any", "random:set": "Any of a set", **self.collection}


SETTINGS = (Setting("deck", "", per_seat=True), Setting("chains", "", per_seat=True), Setting("broken", ""))


@hookimpl
def forgehall_games():
    return (
        Game("duel", "Duel", range(2, 3), DuelRules, (*SETTINGS, Setting("first", "")), order=0),
        Game("fixed-duel", "Duel where seat 0 starts", range(2, 3), DuelRules, SETTINGS),
    )
