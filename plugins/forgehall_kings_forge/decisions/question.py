"""What every decision has."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import Final

from mypy_extensions import mypyc_attr

from forgehall import Move, Option, Purpose

from ..engine.board import Board

BY_HAND: Final = "hand"


class Done(Enum):
    """How a whole move leaves the game. The next gather turn begins apart from it, so that odds can stop short."""

    MOVE = "move"
    GATHER_TURN = "gather turn"


@mypyc_attr(serializable=True)
class Question(ABC):
    """A decision of the active player. It is immutable, so copies of a state share it."""

    @abstractmethod
    def prompt(self, board: Board) -> str: ...

    @abstractmethod
    def purpose(self, board: Board) -> Purpose: ...

    @abstractmethod
    def moves(self, board: Board) -> list[Move]: ...

    @abstractmethod
    def option(self, board: Board, move: Move) -> Option: ...

    @abstractmethod
    def make(self, board: Board, move: Move) -> "Question | Done":
        """Make a legal move. Return the next question inside it, or else what is done."""

    def lively(self, board: Board, moves: list[Move]) -> list[Move]:
        return moves

    def foregone(self, board: Board, moves: list[Move]) -> Move | None:
        """Return the move to make among several, if the answer cannot matter."""
        return None

    def words(self, board: Board) -> tuple[str, ...]:
        return tuple([self.option(board, move).words for move in self.moves(board)])
