"""The decisions of a recorded game."""

from dataclasses import replace

from forgehall import Playthrough, Record, Rules, Sight, Verdict

from .plans import Choose
from .sampling import goes_on
from .verdicts import Played, judge


class Decisions:
    """`states` has the state before each choice that still replays, by its place, and then the last one."""

    def __init__(self, rules: Rules, packed: bytes) -> None:
        game = Playthrough(rules, Record.from_bytes(packed))
        self.record = game.record
        self.states = dict(enumerate(game.states(), game.first))
        self.places = [place for place, mark in enumerate(game.marks) if not mark.forced]

    def judge(self, place: int, choose: Choose | None) -> Verdict | None:
        """Return nothing for a question whose answer could not matter."""
        state = self.states[place]
        if state.foregone() is not None:
            return None
        verdict = judge(Sight(state), place, self.played(place), choose)
        begun = self.states[start := self.start_of_move(place)]
        # An answer means little without its move, unless the table made that by itself.
        if verdict.text and start < place and begun.seat == state.seat and begun.foregone() is None:
            move = begun.options()[begun.moves().index(begun.move_named(self.record.choices[start].option))]
            return replace(verdict, text=f"{move.text} … {verdict.text}")
        return verdict

    def played(self, place: int) -> Played:
        start, choices = self.states[place], self.record.choices
        answers: list[str] = []
        later: list[str] = []
        for following in range(place + 1, len(choices)):
            state = self.states[following]
            if not goes_on(start, state) or state.disclosures != start.disclosures:
                break
            (answers if state.mid_move and not later else later).append(choices[following].option)
        return Played(choices[place].option, tuple(answers), tuple(later))

    def start_of_move(self, place: int) -> int:
        """Return the place of the move that a choice belongs to."""
        while self.states[place].mid_move and place - 1 in self.states:
            place -= 1
        return place
