"""Pig, a whole game as a forgehall plugin: roll to grow the pot, hold to bank it, and lose it on a 1."""

from dataclasses import dataclass, replace
from typing import Self

import forgehall
from forgehall import Area, Badge, Chance, Data, Event, Game, IllegalMove, Option, Result, Setup, View

FORGEHALL_API = 1
GOAL = 50
OPTIONS = {"roll": Option("roll", "roll", "Roll the die"), "hold": Option("hold", "hold", "Hold, and bank the pot")}


@dataclass
class Pig(forgehall.State):
    names: tuple[str, ...]
    scores: tuple[int, ...]
    chance: Chance
    turn: int = 0
    seat: int | None = 0
    pot: int = 0
    events: tuple[Event, ...] = ()
    moves_made: int = 0
    mid_move: bool = False
    disclosures: int = 0

    def moves(self) -> list[str]:
        return [] if self.seat is None else ["roll", "hold"]

    def options(self) -> list[Option]:
        return [OPTIONS[move] for move in self.moves()]

    def prompt(self) -> str:
        return "Roll or hold?"

    def apply(self, move: str) -> None:
        if self.seat is None or move not in OPTIONS:
            raise IllegalMove("That is no move in Pig.", "Roll or hold.")
        self.moves_made += 1
        if move == "hold":
            self.scores = tuple(score + self.pot * (seat == self.seat) for seat, score in enumerate(self.scores))
            self._pass_the_die(f"{self.names[self.seat]} banks {self.pot}.")
            return
        self.disclosures += 1
        if (face := 1 + self.chance.below(6)) == 1:
            self._pass_the_die(f"{self.names[self.seat]} rolls a 1 and loses the pot.")
        else:
            self.pot += face
            self.events = (Event(f"{self.names[self.seat]} rolls a {face}."),)

    def _pass_the_die(self, why: str) -> None:
        self.pot, self.seat, self.events = 0, None, (Event(why),)
        if max(self.scores) < GOAL:
            self.turn += 1
            self.seat = self.turn % len(self.names)
            self.events += (Event(f"{self.names[self.seat]} takes the die.", "turn"),)

    def copy(self) -> Self:
        return replace(self, chance=self.chance.copy())

    def resample(self, seat: int, chance: Chance) -> Self:
        return replace(self, chance=Chance(chance.below(2**63)))  # Only the rolls to come are unknown.

    def result(self) -> Result | None:
        leader = self.scores.index(max(self.scores))
        return Result((leader,), f"{self.names[leader]} wins with {max(self.scores)}.") if self.seat is None else None

    def judge(self, seat: int) -> float:
        if self.seat is None:
            return float(self.scores[seat] >= GOAL)
        worth = [score + 0.8 * self.pot * (each == self.seat) for each, score in enumerate(self.scores)]
        lead = worth.pop(seat) - max(worth)
        return 0.5 + lead / (2 * (abs(lead) + GOAL))

    def view(self, seat: int | None) -> View:
        sides = (Area(name, each, (Badge(f"{self.scores[each]} points"),)) for each, name in enumerate(self.names))
        facts = {"scores": list(self.scores), "pot": self.pot}
        return View(f"Pig to {GOAL}: the pot holds {self.pot}", tuple(sides), facts=facts)

    def news(self) -> tuple[Event, ...]:
        return self.events

    def snapshot(self) -> Data:
        return {"scores": list(self.scores), "turn": self.turn}


class PigRules(forgehall.Rules):
    def start(self, setup: Setup, *, silent: bool = False) -> Pig:
        return Pig(setup.names, (0,) * len(setup.names), Chance(setup.seed))

    def restore(self, setup: Setup, snapshot: Data) -> Pig:
        turn = snapshot["turn"]
        return Pig(setup.names, tuple(snapshot["scores"]), Chance(setup.seed, turn), turn, turn % len(setup.names))

    def glossary(self) -> dict[str, str]:
        return {"Pot": "The sum of this turn's rolls. Holding banks it, and a 1 loses it."}


@forgehall.hookimpl
def forgehall_games() -> list[Game]:
    return [Game("pig", "Pig", seats=range(2, 7), assemble=lambda expansions: PigRules())]
