"""A game at one decision, and the way from there to the next."""

from typing import Any

from forgehall import Chance, Event, IllegalMove

from ...engine.constant_abilities import copy_board
from ...engine.moves import idle_deeds, lively_deeds
from ...model.board import MAIN_STEP, OVER, Board
from ...model.extension import Deed, Policy
from .leases import Lease
from .resampling import scramble
from .runner import MoveToken, Question, ScriptEntry, run

Listed = MoveToken | int
"""A step 3 move, or the place of an answer."""


class Moment:
    """It never changes once a state has it, so the copies of a state share it.

    `current` is the table as it stands. If there is a `question`, that is the `checkpoint` with the move `step` made as
    far as its `entries` go, and players have been `told` so many of that move's events.
    """

    def __init__(self, checkpoint: Lease, turn_start: Lease) -> None:
        self.checkpoint = self.current = checkpoint
        self.turn_start = turn_start
        self.step: MoveToken | None = None
        self.entries: tuple[ScriptEntry, ...] = ()
        self.question: Question | None = None
        self.told = 0
        self.news: list[Event] = []
        self._moves: list[Listed] | None = None
        self._lively: list[Listed] | None = None

    def moves(self) -> list[Listed]:
        """Return the legal moves, lively ones first."""
        if self._moves is None:
            is_main_step = self.question is None and self.current.board.phase != OVER
            self._moves = self._lively_ones() + (_tokens(idle_deeds(self.current.board)) if is_main_step else [])
        return self._moves

    def lively_moves(self) -> list[Listed]:
        return self._lively_ones() or self.moves()

    def figures(self) -> tuple[int | None, int, int, int, int, bool]:
        """Return what a state shows as attributes: seat, turn, moves made, decisions, disclosures and mid-move."""
        board = self.current.board
        mid_move = self.question is not None and board.turn > 0 and (self.step is not None or bool(self.entries))
        seat = None if board.phase == OVER else board.active.seat
        return seat, board.turn, board.moves_made, board.decisions, board.disclosures, mid_move

    def after(self, move: Any, silent: bool) -> "Moment":
        if move not in self._lively_ones() and move not in self.moves():
            raise IllegalMove("That is not a legal move now.", "Pick one of the options.")
        following = Moment(self.checkpoint, self.turn_start)
        following.told = self.told
        step, entries = self._script_with(move)
        following._run(step, entries, silent)
        following._run_on(silent)
        return following

    def replayed(self, step: MoveToken | None, entries: tuple[ScriptEntry, ...], silent: bool) -> "Moment":
        """Return the moment at which a half-made move from this checkpoint stands."""
        twin = Moment(self.checkpoint, self.turn_start)
        twin._run(step, entries, silent)
        return twin

    def resampled(self, seat: int, chance: Chance) -> "Moment":
        if self.question is None:
            board = copy_board(self.current.board)
            scramble(board, seat, chance, [])
            return moment_at(Lease(board), True)
        twin = Moment(self.checkpoint, self.turn_start)
        twin._run(self.step, (*self.entries, (seat, chance.below(1 << 62))), True)
        twin.turn_start = twin.current
        return twin

    def finished_by(self, policy: Policy, move: Listed | None = None) -> Board:
        """Return a new board, on which any `move` is made and a policy has answered all questions that were left."""
        if move is None and self.question is None:
            return copy_board(self.current.board)
        step, entries = (self.step, self.entries) if move is None else self._script_with(move)
        return run(self.checkpoint.board, step, entries, silent=True, policy=policy)[0]

    def _lively_ones(self) -> list[Listed]:
        if self._lively is None:
            board = self.current.board
            if self.question is not None:
                self._lively = _places(len(self.question.options))
            else:
                self._lively = [] if board.phase == OVER else _tokens(lively_deeds(board))
        return self._lively

    def _script_with(self, move: Listed) -> tuple[MoveToken | None, tuple[ScriptEntry, ...]]:
        if isinstance(move, int):
            answer: tuple[ScriptEntry, ...] = (move,)
            return self.step, self.entries + answer
        return move, ()

    def _run(self, step: MoveToken | None, entries: tuple[ScriptEntry, ...], silent: bool) -> None:
        carry_over = silent and self.checkpoint.is_as_played
        board, self.question = run(self.checkpoint.board, step, entries, silent=silent, carry_over=carry_over)
        self.current, self.step, self.entries = Lease(board), step, entries
        if board.log is not None:
            self.news += board.log[self.told :]
            self.told = len(board.log)
        if self.question is None:
            self.checkpoint, self.step, self.entries, self.told = self.current, None, (), 0
            self.current.is_as_played = True

    def _run_on(self, silent: bool) -> None:
        while self.question is None and self.current.board.phase not in (MAIN_STEP, OVER):
            self.turn_start = self.current
            self._run(None, (), silent)


def _places(count: int) -> list[Listed]:
    places: list[Listed] = []
    while len(places) < count:  # Compiled, this is several times as quick as unpacking a range.
        places.append(len(places))
    return places


def _tokens(deeds: list[Deed]) -> list[Listed]:
    return [(verb, -1 if card is None else card.life) for verb, card in deeds]


def moment_at(lease: Lease, silent: bool) -> Moment:
    """Run the parts of the game that need no move, up to the first decision."""
    moment = Moment(lease, lease)
    moment._run_on(silent)
    return moment
