"""What every decision has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from forgehall import Move, Option

from ..engine.board import Board

BY_HAND = "hand"


class Question(ABC):
    """A decision of the active player. It is immutable, so copies of a state share it."""

    @abstractmethod
    def prompt(self, board: Board) -> str: ...

    @abstractmethod
    def moves(self, board: Board) -> Sequence[Move]: ...

    @abstractmethod
    def option(self, board: Board, move: Move) -> Option: ...

    @abstractmethod
    def make(self, board: Board, move: Move) -> "Question | None":
        """Make a legal move. Return the next question inside it, or None once it is whole."""

    def lively(self, board: Board, moves: Sequence[Move]) -> Sequence[Move]:
        return moves

    def words(self, board: Board) -> tuple[str, ...]:
        return tuple(self.option(board, move).words for move in self.moves(board))
