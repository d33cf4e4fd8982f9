"""A state and its record, kept in step."""

from dataclasses import dataclass

from .contract import Rules, State
from .record import Choice, Record
from .view import Event

DIVERGED = "This release plays the recorded moves differently, so the game goes on from the start of its latest turn."


@dataclass(frozen=True, slots=True)
class Mark:
    """How things stood just before a choice."""

    mid_move: bool
    disclosures: int
    forced: bool


class Playthrough:
    """Replays a record, then extends it. If it no longer replays, it goes on from its snapshot with its whole log."""

    def __init__(self, rules: Rules, record: Record) -> None:
        self.rules = rules
        self.record = record
        self.state: State
        self.marks: list[Mark] = []
        self.log: list[Event] = []
        self.diverged = False
        told, snapshot, result = record.log(), record.snapshot, record.result
        try:
            self._replay(record.choices)
            self.diverged = snapshot is not None and self.log != told
        except Exception:  # Whatever stops the replay of a stored game, its snapshot may still open.
            if snapshot is None:
                raise
            self.diverged = True
        if self.diverged:
            record.past, record.base, record.result = (*told, Event(DIVERGED, "notice")), snapshot, result
            self._replay([])

    def choose(self, option: str) -> None:
        """Make a choice by its name, or raise `IllegalMove` and change nothing."""
        state = self.state.copy()  # An exception in the rules must leave the last good state.
        mark = Mark(state.mid_move, state.disclosures, len(state.moves()) == 1)
        seat, move = state.seat, state.move_named(option)
        assert seat is not None
        state.apply(move)
        if state.turn != self.state.turn:
            self.record.snapshot = state.snapshot()
        self.state = state
        self.marks.append(mark)
        self.record.choices.append(Choice(seat, option, tuple(state.news())))
        self.log += state.news()
        self.record.result = state.result() or self.record.result

    def rewind(self, count: int) -> None:
        """Keep only the first `count` choices."""
        self.record.result = None
        self._replay(self.record.choices[:count])

    def _replay(self, choices: list[Choice]) -> None:
        record = self.record
        self.state = self._start()
        record.opening, record.choices, self.marks = tuple(self.state.news()), [], []
        record.snapshot, self.log = self.state.snapshot(), record.log()
        for choice in choices:
            self.choose(choice.option)

    def _start(self) -> State:
        record = self.record
        if record.base is not None:
            return self.rules.restore(record.setup, record.base)
        if record.position is not None:
            return self.rules.arrange(record.setup, record.position)
        return self.rules.start(record.setup)
