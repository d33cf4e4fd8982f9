"""Tries a move on copies of the board, with every roll and answer that it may lead to."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from forgehall import Chance, Move

from ..decisions.gathering import Discard
from ..decisions.question import Done, Question
from ..engine.board import Board
from ..odds.exact import TooIntricate
from .chances import Estimate

MAX_TRIALS = 600


class Branches(NamedTuple):
    """The outcomes of a die, which are equally likely, or else those that the player chooses among."""

    outcomes: "list[Outcome]"
    by_chance: bool


Outcome = Board | Branches


class _RollNeeded(BaseException):
    """The move rolls one more die than was set out for it."""


class _SetRolls(Chance):
    def __init__(self, rolls: tuple[int, ...]) -> None:
        super().__init__()
        self._rolls = rolls

    def below(self, limit: int) -> int:
        if not self._rolls:
            raise _RollNeeded
        roll, self._rolls = self._rolls[0], self._rolls[1:]
        return roll


def outcome_of(board: Board, question: Question, move: Move, answers: str = "") -> Outcome:
    """Follow a move until it is whole. Typed `answers` settle the questions that they fit."""
    trials = iter(range(MAX_TRIALS))

    def follow(board: Board, question: Question, move: Move, answers: str, rolls: tuple[int, ...] = ()) -> Outcome:
        if next(trials, None) is None:
            raise TooIntricate
        trial = board.copy(_SetRolls(rolls))
        try:
            after = question.make(trial, move)
        except _RollNeeded:
            faces = [follow(board, question, move, answers, (*rolls, face)) for face in range(6)]
            return Branches(faces, by_chance=True)
        if isinstance(after, Done):
            return trial
        choices = list(zip(after.moves(trial), after.words(trial), strict=True))
        for choice, words in choices:
            if f"{answers} ".startswith(f"{words} "):
                return follow(trial, after, choice, answers.removeprefix(words).strip())
        if isinstance(after, Discard):  # No die depends on the card that is removed.
            choices = choices[:1]
        return Branches([follow(trial, after, choice, answers) for choice, _ in choices], by_chance=False)

    return follow(board, question, move, answers)


def boards(outcome: Outcome) -> Iterator[Board]:
    if isinstance(outcome, Board):
        yield outcome
    else:
        for branch in outcome.outcomes:
            yield from boards(branch)


def weigh(outcome: Outcome, worth: Callable[[Board], Estimate]) -> Estimate:
    """Average over the rolls, and take the best of the answers."""
    if isinstance(outcome, Board):
        return worth(outcome)
    estimates = [weigh(branch, worth) for branch in outcome.outcomes]
    first, *others = values = [each.value for each in estimates]
    value = sum(others, first) / len(values) if outcome.by_chance else max(values)
    return Estimate(value, all(each.exact for each in estimates))
