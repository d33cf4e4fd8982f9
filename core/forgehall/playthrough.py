"""A state and its record, kept in step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .contract import Rules, Setup, State
from .errors import IllegalMove
from .record import Choice, Record
from .view import Data, Event

DIVERGED = "This release plays the recorded moves differently, so the game goes on from the start of its latest turn."


@dataclass(frozen=True, slots=True)
class Mark:
    """How things stood just before a choice. A choice is `forced` if a table makes it without asking."""

    mid_move: bool
    disclosures: int
    forced: bool


_OUT_OF_REACH = Mark(mid_move=True, disclosures=0, forced=True)


class Playthrough:
    """Replays a record, then extends it. Opening a stored record changes nothing in it.

    A replay holds if every choice is legal for its seat, and leads to the stored position and winners. Otherwise the
    game has `diverged`, and goes on from its snapshot. The `first` choices then stay in the record, but out of reach.
    `setup` is the record's, as it was dealt.
    """

    def __init__(self, rules: Rules, record: Record) -> None:
        self.rules = rules
        self.record = record
        self.setup = _as_dealt(rules, record)
        self.state: State
        self.marks: list[Mark] = []
        self.log: list[Event] = []
        self.diverged = False
        self.first = max((place for place, each in enumerate(record.choices) if each.base is not None), default=0)
        self._base: Data = record.choices[self.first].base if record.choices else None
        if record.snapshot is None:
            self._fill_in()
        elif not self._replays():
            self.diverged, self.first, self._base = True, len(record.choices), record.snapshot
            self._replay()

    def choose(self, option: str) -> None:
        """Make a choice by its name, or raise `IllegalMove` and change nothing."""
        seat, record, mark = self.state.seat, self.record, _mark(self.state)
        state = _after(self.state, option)
        assert seat is not None
        if self._is_restarting():
            choice = Choice(seat, option, (*self._restart_events(), *state.news()), self._base)
        else:
            choice = Choice(seat, option, tuple(state.news()))
        if state.turn != self.state.turn:
            record.snapshot = state.snapshot()
        self.state = state
        self.marks.append(mark)
        record.choices.append(choice)
        self.log += state.news()
        record.result = state.result() or record.result

    def rewind(self, count: int) -> None:
        """Keep only the first `count` choices, and all that are out of reach."""
        self.record.choices = self.record.choices[: max(count, self.first)]
        self.record.snapshot = self._replay()
        self.record.result = self.state.result()

    def states(self) -> Iterator[State]:
        """Yield the state before each choice from number `first` on, and then the present one."""
        state = self._start()
        yield state
        for choice in self.record.choices[self.first :]:
            if state.seat != choice.seat:
                raise IllegalMove(f"The choice {choice.option[:80]!r} is another seat's.")
            state = _after(state, choice.option)
            yield state

    def _fill_in(self) -> None:
        """Play a record that a program made, which has at most the names of its choices."""
        record, choices = self.record, self.record.choices[self.first :]
        record.choices = record.choices[: self.first]
        record.snapshot = self._replay()
        if self._base is None:
            record.opening = tuple(self.state.news())
            self.log = record.log()
        for choice in choices:
            self.choose(choice.option)

    def _replays(self) -> bool:
        try:
            snapshot, result, stored = self._replay(), self.state.result(), self.record.result
            same_end = result is None or (stored is not None and result.winners == stored.winners)
            return same_end and self.rules.same_position(self.record.snapshot, snapshot)
        except Exception:  # Whatever stops the replay of a stored game, its snapshot may still open.
            return False

    def _replay(self) -> Data:
        """Bring the state, the marks and the log in line with the record. Return the latest turn's snapshot."""
        states = self.states()
        turn_start = self.state = next(states)
        self.marks = [_OUT_OF_REACH] * self.first
        for state in states:
            self.marks.append(_mark(self.state))
            if state.turn != self.state.turn:
                turn_start = state
            self.state = state
        self.log = self.record.log()
        if self._is_restarting():
            self.log += self._restart_events()
        return turn_start.snapshot()

    def _is_restarting(self) -> bool:
        return self._base is not None and len(self.record.choices) == self.first

    def _restart_events(self) -> list[Event]:
        return [Event(DIVERGED, "notice"), *self.state.news()]

    def _start(self) -> State:
        base = self.record.base if self._base is None else self._base
        if base is not None:
            return self.rules.restore(self.setup, base)
        if self.record.position is not None:
            return self.rules.arrange(self.setup, self.record.position)
        return self.rules.start(self.setup)


def _as_dealt(rules: Rules, record: Record) -> Setup:
    setup, dealt = record.setup, record.dealt
    if dealt is None:
        settings = rules.as_dealt(setup, legacy=record.legacy, arranged=record.position is not None)
        dealt = {name: value for name, value in settings.items() if value != setup.settings.get(name)}
        if not record.legacy:
            record.dealt = dealt
    return replace(setup, settings=setup.settings | dealt)


def _after(state: State, option: str) -> State:
    state = state.copy()  # An exception in the rules must leave the last good state.
    state.apply(state.move_named(option))
    return state


def _mark(state: State) -> Mark:
    """Undo never stops inside a move, so there the costly question of whether the answer matters is not asked."""
    forced = len(state.moves()) == 1 or (not state.mid_move and state.foregone() is not None)
    return Mark(state.mid_move, state.disclosures, forced)
