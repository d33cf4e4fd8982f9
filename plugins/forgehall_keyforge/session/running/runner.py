"""Runs the rules from a checkpoint with the answers so far, until they finish or need one more.

The rules are plain functions that ask as they go, so a half-made move is stored as data: the board before it, the move,
and its answers. Going on means running it again with one answer more.
"""

from collections.abc import Sequence
from typing import Any

from forgehall import Chance, Event

from ...engine.carrying_over import carried_over
from ...engine.constant_abilities import copy_board
from ...engine.forging import GameWon
from ...engine.moves import idle_deeds, lively_deeds
from ...engine.turn import deal_hands, make_move, start_turn
from ...model.board import DEAL, MAIN_STEP, NO_ANSWER, OVER, Board, Unanswered
from ...model.card import Card
from ...model.extension import Deed, Policy, Verb
from ...model.loops import EndlessLoop, LoopWatch
from ...model.scene import Scene
from ...model.word import Word
from .log_runs import merged, runs
from .resampling import scramble

MoveToken = tuple[Verb, int]
"""A step 3 move in a form that holds in every copy: the verb, and its card's `life` or -1."""

ScriptEntry = int | tuple[int, int]
"""An answer's place among the options, or the seat and seed of a resampling at that point."""


class Answered:
    """A question earlier in the move: its prompt, the ability that asked, and the option picked."""

    def __init__(self, prompt: str | Word, cause: Scene | None, answer: object) -> None:
        self.prompt = prompt
        self.cause = cause
        self.answer = answer


class Question:
    """An open question, with the `earlier` picks of cards in its move."""

    def __init__(self, options: Sequence[Any], prompt: str | Word, earlier: list[Answered]) -> None:
        self.options = options
        self.prompt = prompt
        self.earlier = earlier


class _Script:
    def __init__(self, board: Board, entries: tuple[ScriptEntry, ...], ask_forced: bool, policy: Policy | None) -> None:
        self.board = board
        self.entries = entries
        self.ask_forced = ask_forced
        self.policy = policy
        self.used = 0
        self.closed = 0
        self.answered: list[Answered] = []
        self.question: Question | None = None

    def answer(self, options: Sequence[Any], prompt: str | Word) -> int:
        place = 0 if len(options) == 1 and not self.ask_forced else self._scripted(options, prompt)
        if place == NO_ANSWER:
            return place
        if self.board.loop_watch is not None and len(options) > 1:
            self.board.loop_watch.note_answer()
        if self.policy is None and not isinstance(prompt, str):
            self.answered.append(Answered(prompt, self.board.cause, options[place]))
        return place

    def _scripted(self, options: Sequence[Any], prompt: str | Word) -> int:
        self.close_log(but_last_run=self.board.purpose == "order" and isinstance(options[0], Card))
        while self.used < len(self.entries):
            entry = self.entries[self.used]
            self.used += 1
            if isinstance(entry, int):
                return entry
            seat, seed = entry
            pinned = [option for option in options if isinstance(option, Card)] + self.board.seen
            scramble(self.board, seat, Chance(seed), pinned)
        if self.policy is not None:
            return self.policy.answer(self.board, options, prompt)
        self.question = Question(options, prompt, self.answered)
        return NO_ANSWER

    def close_log(self, *, but_last_run: bool = False) -> None:
        """Merge the runs of events since the last question. Players are told those now, so they never change again.

        A question about which card comes next may fall in the middle of a run, which is then told once it is whole.
        """
        board, log = self.board, self.board.log
        if log is None or len(log) == self.closed:
            return
        found = runs(board, log[self.closed :])
        held = found.pop() if but_last_run and _may_wait(board, log[-1]) else []
        log[self.closed :] = [merged(board, each) for each in found] + held
        self.closed = len(log) - len(held)


def _may_wait(board: Board, event: Event) -> bool:
    """What the asking ability has just done is plain to see on the table, unless it showed cards."""
    cause = board.cause
    return cause is not None and event.source == cause.giver.piece_id and event.verb not in ("reveal", "look")


def run(
    checkpoint: Board,
    step: MoveToken | None,
    entries: tuple[ScriptEntry, ...],
    *,
    silent: bool,
    ask_forced: bool = False,
    carry_over: bool = False,
    policy: Policy | None = None,
) -> tuple[Board, Question | None]:
    """Run a copy of the checkpoint. An `ask_forced` run stops even at a question with one answer.

    A `policy` answers the questions that the entries do not.
    """
    watch = LoopWatch()
    while True:
        board = carried_over(checkpoint) if carry_over else copy_board(checkpoint)
        script = _Script(board, entries, ask_forced, policy)
        board.answer, board.loop_watch = script.answer, watch
        board.log = None if silent else []
        try:
            if step is None:
                _run_up_to_moves(board)
            else:
                make_move(board, step[0], card_of(board, step[1]))
        except EndlessLoop:
            watch.restart()
            continue
        except (Unanswered, GameWon):
            pass
        board.answer = board.loop_watch = None
        if script.question is None:
            script.close_log()
        elif board.log is not None:
            del board.log[script.closed :]
        return board, script.question


def _run_up_to_moves(board: Board) -> None:
    if board.phase == DEAL:
        deal_hands(board)
    else:
        start_turn(board)


def _advance_in_place(board: Board, deed: Deed | None) -> None:
    """Make a step 3 move or, with None, run the deal or the start of a turn."""
    try:
        if deed is None:
            _run_up_to_moves(board)
        else:
            make_move(board, deed[0], deed[1])
    except GameWon:
        return


def step_in_place(board: Board, policy: Policy) -> None:
    """Run one move, or the deal or the start of a turn, as a policy decides."""
    board.answer = _Script(board, (), False, policy).answer
    deed = None
    if board.phase == MAIN_STEP:
        deeds = lively_deeds(board) + idle_deeds(board)
        deed = deeds[policy.move(board, deeds) if len(deeds) > 1 else 0]
    _advance_in_place(board, deed)
    board.answer = None


def card_of(board: Board, life: int) -> Card | None:
    if life < len(board.cards):
        return None if life < 0 else board.cards[life]
    return next(card for card in board.live if card.life == life)


def run_randomly(board: Board, dice: Chance, last_move: int) -> None:
    """Play on in place with random answers, which needs no copying and no replays."""
    board.random_answers = dice
    while board.phase != OVER and board.moves_made < last_move:
        deed = None
        if board.phase == MAIN_STEP:
            deeds = lively_deeds(board) or idle_deeds(board)
            deed = deeds[dice.below(len(deeds)) if len(deeds) > 1 else 0]
        _advance_in_place(board, deed)
    board.random_answers = None
