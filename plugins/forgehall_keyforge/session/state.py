"""A game of KeyForge under the contract."""

from collections.abc import Collection, Iterable, Sequence
from typing import Self

from forgehall import Chance, Data, Event, Move, Option, Outlook, Purpose, Result, State, View

from ..engine.constant_abilities import copy_board
from ..model.board import MAIN_STEP, OVER, Board
from ..model.extension import Policy
from ..model.scene import FOR_EVER
from .judging.holding import waste
from .judging.policy import QuickPolicy
from .judging.rollouts import outlook, play_until, win_chance_at
from .judging.weights import learned_model
from .running.invariants import faults
from .running.leases import Lease
from .running.moment import Moment, moment_at
from .running.runner import Question, card_of, run_randomly
from .showing import explaining, progress, wording
from .showing.foregone import is_foregone
from .showing.row_cache import RowCache
from .showing.viewing import QUERIES, view_of
from .storing.naming import answer_names, move_name
from .storing.old_names import old_answer
from .storing.snapshots import take_snapshot


class Duel(State):
    """A move is a `MoveToken`, or the place of an answer. The state owns the board that it is given."""

    def __init__(self, board: Board, *, silent: bool = False) -> None:
        lease = Lease(board)
        lease.lend()
        self._begin(lease, silent)

    @classmethod
    def from_lease(cls, lease: Lease, *, silent: bool) -> Self:
        """Start from a board that nobody else holds, so that it too is freed at once."""
        duel = object.__new__(cls)
        duel._begin(lease, silent)
        return duel

    @property
    def board(self) -> Board:
        """The table as it stands, in the middle of a move if there is a `question`. It stays so, whatever follows."""
        return self.now.current.lend()

    @property
    def question(self) -> Question | None:
        self.now.current.lend()
        return self.now.question

    def moves(self) -> Sequence[Move]:
        return self.now.moves()

    def lively_moves(self) -> Sequence[Move]:
        return self.now.lively_moves()

    def foregone(self) -> Move | None:
        now = self.now
        if now.question is None:
            return super().foregone()
        return 0 if is_foregone(now.checkpoint.board, now.step, now.entries, self._board, now.question) else None

    def apply(self, move: Move) -> None:
        self._go_to(self.now.after(move, self.silent))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        if type(self) is not Duel:
            twin.__dict__.update(self.__dict__)
        # Asking for `__dict__` would slow every later use of both states' attributes.
        twin.silent, twin.row_cache, twin.now = self.silent, self.row_cache, self.now
        twin.seat, twin.turn, twin.moves_made = self.seat, self.turn, self.moves_made
        twin.decisions_this_turn, twin.disclosures = self.decisions_this_turn, self.disclosures
        twin.mid_move = self.mid_move
        return twin

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.copy()

    def __getstate__(self) -> bytes:
        from .pickling import pickled  # Late, to keep start-up quick.

        now = self.now
        parts = (now.checkpoint.board, now.turn_start.board, now.step, now.entries, now.news, self.silent)
        return pickled(self._board.ruleset, parts)

    def __setstate__(self, data: bytes) -> None:
        from pickle import loads

        board, turn_start, step, entries, news, silent = loads(data)
        checkpoint = Lease(board)
        self._begin(checkpoint, silent)
        if step is not None or entries:
            self._go_to(self.now.replayed(step, entries, silent))
        self.now.turn_start, self.now.news = checkpoint if turn_start is board else Lease(turn_start), news

    def resample(self, seat: int, chance: Chance) -> Self:
        twin = self.copy()
        twin.silent, twin.now = True, self.now.resampled(seat, chance)
        return twin

    def play_randomly(self, chance: Chance, most_moves: int) -> None:
        if not self.silent:
            return super().play_randomly(chance, most_moves)
        last_move = self.moves_made + most_moves
        while self.now.question is not None and (self.now.step is not None or self.now.entries or not most_moves):
            self.apply(chance.pick(self.moves()))
        # A first question that is still open is simply asked again.
        lease = Lease(copy_board(self.now.checkpoint.board))
        run_randomly(lease.board, chance, last_move)
        return self._go_to(moment_at(lease, True))

    def result(self) -> Result | None:
        if self._board.phase != OVER:
            return None
        winner = self._board.players[self._board.winner]
        return Result((winner.seat,), f"{winner.name} wins, {len(winner.keys)} keys to {len(winner.opponent.keys)}.")

    def judge(self, seat: int) -> float:
        return win_chance_at(learned_model(), self.now, seat)

    def preferences(self) -> Sequence[float]:
        policy, board, question = QuickPolicy(learned_model()), self._board, self.now.question
        if question is not None:
            return policy.score_answers(board, question.options, question.prompt)
        return policy.score_moves(board, [(verb, card_of(board, life)) for verb, life in self.moves()])

    def outlook(self, move: Move, turns: int) -> Outlook:
        chance, work = outlook(learned_model(), self.now, move, turns)
        if self.now.question is None:
            chance -= chance * (1 - chance) * waste(learned_model(), self._board, move)
        return Outlook(chance, work)

    def play_quickly(self, most_moves: int) -> None:
        if not self.silent:
            return super().play_quickly(most_moves)
        policy = QuickPolicy(learned_model())
        return self._play(Lease(self.now.finished_by(policy)), policy, most_moves)

    def play_in_place(self, policy: Policy, most_moves: int) -> None:
        """Let a policy decide for both seats until the game ends or `most_moves` more are made. Nothing is logged."""
        lease = Lease(self.now.finished_by(policy))
        lease.lend()
        self._play(lease, policy, most_moves)

    def prompt(self) -> str:
        return wording.prompt(self._board, self.now.question)

    def purpose(self) -> Purpose:
        return wording.purpose(self._board, self.now.question)

    def options(self) -> Sequence[Option]:
        if self.now.question is not None:
            return wording.answers(self._board, self.now.question)
        return wording.steps(self._board, self.moves())

    def move_named(self, name: str) -> Move:
        if self.now.question is None:
            for step in self.moves():
                if move_name(self._board, step) == name:
                    return step
        else:
            names = answer_names(self._board, self.now.question)
            place = names.index(name) if name in names else old_answer(self._board, self.now.question, name)
            if place is not None:
                return place
        return super().move_named(name)

    def view(self, seat: int | None) -> View:
        return view_of(self._board, seat, self.row_cache)

    def in_sight(self, seat: int) -> Collection[str]:
        pieces = [piece for area in self.view(seat).areas for row in area.rows for piece in row.pieces]
        for piece in pieces:
            pieces += piece.attached
        ids = [piece.id for piece in pieces] + [id for event in self.now.news for id in event.told_to(seat).pieces]
        if seat == self.seat and self.now.question is not None:
            ids += [id for option in self.options() for id in option.pieces]
        # A card that is turned face up may keep its id.
        return {*ids, *[f"{piece.id} {piece.name}" for piece in pieces]}

    def news(self) -> Sequence[Event]:
        return self.now.news

    def snapshot(self) -> Data:
        return take_snapshot(self.now.turn_start.board)

    def answer(self, seat: int | None, topic: str, words: str) -> str:
        if topic in QUERIES:
            return _track(self._board, seat, topic, words)[0]
        if topic == "refusal":
            return explaining.refusal(self._board, self.now.question, seat, words)
        return explaining.why(self._board, self.now.question, seat, words) if topic == "why" else ""

    def answer_facts(self, seat: int | None, topic: str, words: str) -> dict[str, Data]:
        return _track(self._board, seat, topic, words)[1] if topic in QUERIES else {}

    def used(self, seat: int) -> Iterable[str]:
        board = self._board
        return {card.name for card in board.cards if card.owner == seat and board.ever_played >> card.serial & 1}

    def measures(self, seat: int) -> dict[str, int]:
        return progress.measures(self._board, seat)

    def achieved(self, before: Self, seat: int) -> Sequence[str]:
        # Once the turn has passed, what counts is the board before the opponent forges.
        after = self.now.turn_start.board if self.turn > before.turn else self._board
        return progress.achieved(before._board, after, seat)

    def may_win_this_turn(self) -> bool:
        return progress.may_win_this_turn(self._board)

    def faults(self) -> Iterable[str]:
        return faults(self._board) if self.now.question is None and self._board.phase == MAIN_STEP else ()

    @property
    def _board(self) -> Board:
        """The board, for a use that keeps no part of it."""
        return self.now.current.board

    def _begin(self, lease: Lease, silent: bool) -> None:
        self.silent = silent
        self.row_cache = RowCache()
        self._go_to(moment_at(lease, silent))

    def _play(self, lease: Lease, policy: Policy, most_moves: int) -> None:
        play_until(lease.board, policy, FOR_EVER, self.moves_made + most_moves)
        self._go_to(moment_at(lease, self.silent))

    def _go_to(self, now: Moment) -> None:
        self.now = now
        self.seat, self.turn, self.moves_made, self.decisions_this_turn, self.disclosures, self.mid_move = now.figures()


def _track(board: Board, seat: int | None, topic: str, words: str) -> tuple[str, dict[str, Data]]:
    from .tracking import deck_query, odds_query  # Late, as bots and simulations never ask.

    return (deck_query.answer if topic == "deck" else odds_query.answer)(board, seat, words)
