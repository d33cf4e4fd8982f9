"""A game of KeyForge under the contract."""

from collections.abc import Collection, Iterable, Sequence
from typing import Self

from forgehall import Chance, Data, Event, IllegalMove, Move, Option, Outlook, Purpose, Result, State, View

from ..engine.constant_abilities import copy_board
from ..engine.moves import idle_deeds, lively_deeds
from ..model.board import MAIN_STEP, OVER, Board
from ..model.extension import Policy
from ..model.scene import FOR_EVER
from .judging.policy import QuickPolicy
from .judging.rollouts import outlook, play_until, win_chance
from .judging.weights import learned_model
from .running.invariants import faults
from .running.leases import release
from .running.resampling import scramble
from .running.runner import MoveToken, Question, ScriptEntry, card_of, run, run_randomly
from .showing import explaining, wording
from .showing.foregone import is_foregone
from .showing.row_cache import RowCache
from .showing.viewing import view_of
from .storing.naming import answer_names, move_name
from .storing.old_names import old_answer
from .storing.snapshots import take_snapshot


class Duel(State):
    """A finished board is never changed again, so a copy of the state shares them all.

    `board` is the table as it stands, in the middle of a move if there is a `question`. A move is a `MoveToken`, or the
    place of an answer. The state owns the board that it is given.
    """

    def __init__(self, board: Board, *, silent: bool = False) -> None:
        self.silent = silent
        self.checkpoint = self.turn_start = self.board = board
        self.step: MoveToken | None = None
        self.entries: tuple[ScriptEntry, ...] = ()
        self.question: Question | None = None
        self.told = 0
        self.row_cache = RowCache()
        self.latest: list[Event] = []
        self.listed: tuple[list[Move], int] | None = None
        self._run_on()

    def moves(self) -> Sequence[Move]:
        return self._list()[0]

    def lively_moves(self) -> Sequence[Move]:
        moves, lively = self._list()
        return moves[:lively] or moves

    def foregone(self) -> Move | None:
        if self.question is None:
            return super().foregone()
        return 0 if is_foregone(self.checkpoint, self.step, self.entries, self.board, self.question) else None

    def apply(self, move: Move) -> None:
        if move not in self.moves():
            raise IllegalMove("That is not a legal move now.", "Pick one of the options.")
        step, entries = (move, ()) if self.question is None else (self.step, (*self.entries, move))
        self.latest = []
        self._run(step, entries)
        self._run_on()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin

    def release(self, kept: Sequence[State]) -> None:
        release(self._boards(), [board for each in kept if isinstance(each, Duel) for board in each._boards()])

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.copy()

    def __getstate__(self) -> bytes:
        from .pickling import pickled  # Late, to keep start-up quick.

        move = None if self.question is None else (self.step, self.entries)
        return pickled(self.board.ruleset, (self.checkpoint, self.turn_start, move, self.silent, self.latest))

    def __setstate__(self, data: bytes) -> None:
        from pickle import loads

        checkpoint, turn_start, move, silent, latest = loads(data)
        Duel.__init__(self, checkpoint, silent=silent)
        if move is not None:
            self.checkpoint, self.told = checkpoint, 0
            self._run(*move)
            self._run_on()
        self.turn_start, self.latest = turn_start, latest

    def resample(self, seat: int, chance: Chance) -> Self:
        twin = self.copy()
        twin.silent, twin.latest = True, []
        if self.question is None:
            twin.checkpoint = twin.board = copy_board(self.board)
            scramble(twin.board, seat, chance, [])
            twin.listed = None
        else:
            twin._run(self.step, (*self.entries, (seat, chance.below(1 << 62))))
        twin.turn_start = twin.board
        return twin

    def play_randomly(self, chance: Chance, most_moves: int) -> None:
        if not self.silent:
            return super().play_randomly(chance, most_moves)
        last_move = self.moves_made + most_moves
        while self.question is not None and (self.step is not None or self.entries or not most_moves):
            self.apply(chance.pick(self.moves()))
        # A first question that is still open is simply asked again.
        self.checkpoint = self.turn_start = self.board = copy_board(self.checkpoint)
        self.question = None
        run_randomly(self.board, chance, last_move)
        return self._run_on()

    def result(self) -> Result | None:
        if self.board.phase != OVER:
            return None
        winner = self.board.players[self.board.winner]
        return Result((winner.seat,), f"{winner.name} wins, {len(winner.keys)} keys to {len(winner.opponent.keys)}.")

    def judge(self, seat: int) -> float:
        return win_chance(learned_model(), self.board, seat)

    def preferences(self) -> Sequence[float]:
        policy, board = QuickPolicy(learned_model()), self.board
        if self.question is not None:
            return policy.score_answers(board, self.question.options, self.question.prompt)
        return policy.score_moves(board, [(verb, card_of(board, life)) for verb, life in self.moves()])

    def outlook(self, move: Move, turns: int) -> Outlook:
        model = learned_model()
        policy = QuickPolicy(model)
        step, entries = (move, ()) if self.question is None else (self.step, (*self.entries, move))
        board, _ = run(self.checkpoint, step, entries, silent=True, policy=policy)
        chance, work = outlook(model, board, policy, self.board.active.seat, self.turn, turns)
        return Outlook(chance, work + board.resolutions_this_move)

    def play_quickly(self, most_moves: int) -> None:
        if self.silent:
            self.play_in_place(QuickPolicy(learned_model()), most_moves)
        else:
            super().play_quickly(most_moves)

    def play_in_place(self, policy: Policy, most_moves: int) -> None:
        """Let a policy decide for both seats until the game ends or `most_moves` more are made. Nothing is logged."""
        last_move = self.moves_made + most_moves
        if self.question is None:
            board = copy_board(self.board)
        else:
            board, _ = run(self.checkpoint, self.step, self.entries, silent=True, policy=policy)
        play_until(board, policy, FOR_EVER, last_move)
        self.checkpoint = self.turn_start = self.board = board
        self.question, self.step, self.entries, self.latest, self.told = None, None, (), [], 0
        self._run_on()

    def prompt(self) -> str:
        return wording.prompt(self.board, self.question)

    def purpose(self) -> Purpose:
        return wording.purpose(self.board, self.question)

    def options(self) -> Sequence[Option]:
        if self.question is not None:
            return wording.answers(self.board, self.question)
        return wording.steps(self.board, self.moves())

    def move_named(self, name: str) -> Move:
        if self.question is None:
            for step in self.moves():
                if move_name(self.board, step) == name:
                    return step
        else:
            names = answer_names(self.board, self.question)
            place = names.index(name) if name in names else old_answer(self.board, self.question, name)
            if place is not None:
                return place
        return super().move_named(name)

    def view(self, seat: int | None) -> View:
        return view_of(self.board, seat, self.row_cache)

    def in_sight(self, seat: int) -> Collection[str]:
        pieces = [piece for area in self.view(seat).areas for row in area.rows for piece in row.pieces]
        for piece in pieces:
            pieces += piece.attached
        ids = [piece.id for piece in pieces] + [id for event in self.latest for id in event.told_to(seat).pieces]
        if seat == self.seat and self.question is not None:
            ids += [id for option in self.options() for id in option.pieces]
        # A card that is turned face up may keep its id.
        return {*ids, *[f"{piece.id} {piece.name}" for piece in pieces]}

    def news(self) -> Sequence[Event]:
        return self.latest

    def snapshot(self) -> Data:
        return take_snapshot(self.turn_start)

    def answer(self, seat: int | None, topic: str, words: str) -> str:
        if topic == "refusal":
            return explaining.refusal(self.board, self.question, seat, words)
        return explaining.why(self.board, self.question, seat, words) if topic == "why" else ""

    def used(self, seat: int) -> Iterable[str]:
        board = self.board
        return {card.name for card in board.cards if card.owner == seat and board.ever_played >> card.serial & 1}

    def faults(self) -> Iterable[str]:
        return faults(self.board) if self.question is None and self.board.phase == MAIN_STEP else ()

    def _boards(self) -> list[Board]:
        return [self.board, self.checkpoint, self.turn_start]

    def _list(self) -> tuple[list[Move], int]:
        """Return the moves, lively ones first, and how many those are."""
        if self.listed is None:
            if self.question is not None or self.board.phase == OVER:
                self.listed = (list(range(len(self.question.options))) if self.question else [], 0)
            else:
                lively = lively_deeds(self.board)
                deeds = lively + idle_deeds(self.board)
                self.listed = ([(verb, -1 if card is None else card.life) for verb, card in deeds], len(lively))
        return self.listed

    def _run(self, step: MoveToken | None, entries: tuple[ScriptEntry, ...]) -> None:
        board, self.question = run(self.checkpoint, step, entries, silent=self.silent)
        self.board, self.step, self.entries = board, step, entries
        if board.log is not None:
            self.latest += board.log[self.told :]
            self.told = len(board.log)
        if self.question is None:
            self.checkpoint, self.step, self.entries, self.told = board, None, (), 0

    def _run_on(self) -> None:
        """Run the parts of the game that need no move, up to the next decision."""
        while self.question is None and self.board.phase not in (MAIN_STEP, OVER):
            self.turn_start = self.board
            self._run(None, ())
        board = self.board
        self.listed = None
        self.seat = None if board.phase == OVER else board.active.seat
        self.turn = board.turn
        self.moves_made = board.moves_made
        self.decisions_this_turn = board.decisions
        self.disclosures = board.disclosures
        self.mid_move = self.question is not None and board.turn > 0 and bool(self.step or self.entries)
