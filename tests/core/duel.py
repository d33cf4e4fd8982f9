"""Duel: a small game with secrets, chance and questions inside moves, for testing what serves every game."""

from dataclasses import dataclass, replace

import forgehall
from forgehall import (
    Area,
    Badge,
    Chance,
    Event,
    Expansion,
    Game,
    IllegalMove,
    Lesson,
    Option,
    Piece,
    Result,
    Row,
    Setting,
    View,
)

BEASTS = ("Æther Wolf", "Bog Troll", "Cave Bear", "Dune Viper", "Elder Owl", "Fen Toad", "Glass Moth", "Hill Giant")
GOAL = 3


@dataclass
class Duel(forgehall.State):
    """Summon a beast from your hand to a flank, peek for a secret number, or end the turn. Three beasts win."""

    names: tuple
    hands: tuple
    chance: Chance
    lines: tuple = ((), ())
    turn: int = 0
    seat: int | None = 0
    summoning: str = ""
    events: tuple = ()
    moves_made: int = 0
    disclosures: int = 0
    cursed: bool = False

    @property
    def mid_move(self):
        return bool(self.summoning)

    def options(self):
        if self.seat is None:
            return []
        flanks = ("left", "right") if self.lines[self.seat] else ("left",)
        if self.summoning:
            return [Option(flank, flank, f"On the {flank}") for flank in flanks]
        summons = [
            Option(f"summon {beast}", f"summon {forgehall.fold(beast)}", f"Summon {beast}", flanks)
            for beast in self.hands[self.seat]
        ]
        warning = "" if self.lines[self.seat] else "You have no beast out."
        return [*summons, Option("peek", "peek", "Peek"), Option("end", "end", "End the turn", warning=warning)]

    def moves(self):
        return [option.name for option in self.options()]

    def prompt(self):
        return f"Where does {self.summoning} go?" if self.summoning else "Your move."

    def apply(self, move):
        if move not in self.moves():
            raise IllegalMove("That is no move.")
        seat, name, self.events = self.seat, self.names[self.seat], ()
        self.moves_made += not self.summoning
        if move == "peek":
            self.disclosures += 1
            if self.cursed:
                raise KeyError("the curse")
            self.events = (Event(f"{name} peeks.", "", f"{name} peeks and sees {self.chance.below(1000)}.", seat),)
        elif move == "end":
            self.turn += 1
            self.seat = self.turn % 2
            self.events = (Event(f"{self.names[self.seat]} begins.", "turn"),)
        elif not self.summoning:
            self.summoning = move.removeprefix("summon ")
        else:
            beast, self.summoning, line = self.summoning, "", self.lines[seat]
            self.lines = _with(self.lines, seat, (beast, *line) if move == "left" else (*line, beast))
            self.hands = _with(self.hands, seat, tuple(each for each in self.hands[seat] if each != beast))
            self.events = (Event(f"{name} summons {beast} on the {move}."),)
            self.seat = None if len(self.lines[seat]) == GOAL else seat

    def copy(self):
        return replace(self, chance=self.chance.copy())

    def resample(self, seat, chance):
        return replace(self, chance=Chance(chance.below(2**32)))

    def result(self):
        winner = self.turn % 2
        return Result((winner,), f"{self.names[winner]} wins.") if self.seat is None else None

    def judge(self, seat):
        return float(len(self.lines[seat]) == GOAL) if self.seat is None else len(self.lines[seat]) / (GOAL + 1)

    def view(self, seat):
        def side(each):
            line, hand = [
                tuple(Piece(beast, beast, detail=f"{beast} is fierce.", colour="#cc3300") for beast in beasts[each])
                for beasts in (self.lines, self.hands)
            ]
            rows = Row("Line", line), Row("Hand", hand) if each == seat else Row("Hand", hidden=len(hand))
            return Area(self.names[each], each, (Badge(f"{len(line)} out"),), rows)

        return View(f"Duel, turn {self.turn + 1}", (side(0), side(1)), queries={"goal": "How many beasts win."})

    def answer(self, seat, topic, words):
        if topic == "refusal" and words.startswith("summon dragon"):
            return "Dragons are banned."
        return {"goal": f"{GOAL} beasts.", "why": f"Because of {words}."}.get(topic, "")

    def news(self):
        return self.events

    def snapshot(self):
        return {"hands": list(map(list, self.hands)), "lines": list(map(list, self.lines)), "turn": self.turn}


def _with(pair, seat, value):
    return (value, pair[1]) if seat == 0 else (pair[0], value)


class DuelRules(forgehall.Rules):
    def start(self, setup, *, silent=False):
        cursed = setup.settings.get("mood") == "cursed"
        return Duel(setup.names, (BEASTS[:4], BEASTS[4:]), Chance(setup.seed), cursed=cursed)

    def restore(self, setup, snapshot):
        hands, lines, turn = (
            tuple(map(tuple, snapshot["hands"])),
            tuple(map(tuple, snapshot["lines"])),
            snapshot["turn"],
        )
        return Duel(setup.names, hands, Chance(setup.seed), lines, turn, turn % 2)

    def arrange(self, setup, position):
        return replace(self.start(setup), lines=(tuple(position["line"]), ()))

    def read_setting(self, name, text):
        if text == "unreadable":
            raise forgehall.ForgehallError("That banner cannot be read.", "Sew another.")
        return text

    def suggestions(self, name):
        return {"red": "The red banner", "blue": "The blue banner"} if name == "banner" else {}

    def glossary(self):
        return {"Flank": "An end of a line."} | {beast: f"{beast} is fierce." for beast in BEASTS}

    def lessons(self):
        steps = (
            ("Read your beast.", "look troll"),
            ("Bring it out.", "summon troll"),
            ("Let your rival move.", "end"),
            ("Bring out another.", "summon bear right"),
        )
        return [Lesson("first", "A first duel", {"line": []}, steps, "Well done.", ("summon moth", "end"))]


@forgehall.hookimpl
def forgehall_games():
    settings = (Setting("banner", "A seat's banner.", per_seat=True), Setting("mood", "The weather."))
    return [Game("duel", "Duel", range(2, 3), lambda expansions: DuelRules(), settings, order=0)]


@forgehall.hookimpl
def forgehall_expansions(game):
    return [Expansion("dawn", "Dawn"), Expansion("dusk", "Dusk", requires=("dawn",))] if game == "duel" else []
