"""A board and its pending decision. This is the compiled part of a state."""

from typing import Final

from mypy_extensions import mypyc_attr

from forgehall import Chance, IllegalMove, Move

from ..engine.board import Board
from ..engine.rounds import end_gather_turn
from .crafting import CraftTurn
from .gathering import GatherTurn
from .question import Done, Question

_GATHER_TURN: Final = GatherTurn()
_CRAFT_TURN: Final = CraftTurn()


@mypyc_attr(serializable=True)
class Game:
    def __init__(self, board: Board, moves_made: int = 0) -> None:
        self.board = board
        self.moves_made = moves_made
        self.question: Question = _CRAFT_TURN if board.crafting else _GATHER_TURN
        self.mid_move = False
        self.decisions_this_turn = 0
        self._moves: list[Move] | None = None

    def copy(self, chance: Chance | None = None) -> "Game":
        """Return a twin. Given a `chance`, it is a silent one that rolls by that."""
        twin = Game(self.board.copy(chance), self.moves_made)
        twin.question, twin.mid_move, twin._moves = self.question, self.mid_move, self._moves
        twin.decisions_this_turn = self.decisions_this_turn
        return twin

    def resample(self, chance: Chance) -> "Game":
        deck = sorted([(card.name, card) for card in self.board.deck])
        chance.shuffle(deck)
        twin = self.copy(Chance(chance.below(1 << 64)))
        twin.board.deck = tuple([card for _, card in deck])
        return twin

    def status(self) -> tuple[int | None, int, int, bool, int, int]:
        """Return the `seat`, `turn`, `moves_made`, `mid_move`, `disclosures` and `decisions_this_turn` of a state."""
        board = self.board
        seat = None if board.over else board.active
        return seat, board.turn, self.moves_made, self.mid_move, board.disclosures, self.decisions_this_turn

    def moves(self) -> list[Move]:
        if self._moves is None:
            self._moves = [] if self.board.over else self.question.moves(self.board)
        return self._moves

    def lively_moves(self) -> list[Move]:
        moves = self.moves()
        return self.question.lively(self.board, moves) if len(moves) > 1 else moves

    def apply(self, move: Move) -> None:
        moves = self.moves()
        if move not in moves:
            raise IllegalMove("That is not a legal move now.", "Pick one of the options.")
        self.make(moves[moves.index(move)])

    def make(self, move: Move) -> None:
        """Make one of the moves that were listed."""
        board = self.board
        if board.log is not None:
            board.log = []
        if not self.mid_move:
            self.moves_made += 1
        turn, outcome = board.turn, self.question.make(board, move)
        if isinstance(outcome, Question):
            self.question, self.mid_move = outcome, True
        else:
            if outcome is Done.GATHER_TURN:
                end_gather_turn(board)
            self.question, self.mid_move = _CRAFT_TURN if board.crafting else _GATHER_TURN, False
        self.decisions_this_turn = self.decisions_this_turn + 1 if board.turn == turn else 0
        self._moves = None

    def goes_on(self, limit: int) -> bool:
        """Tell whether a decision is pending, short of a new move once `limit` have been made."""
        return not self.board.over and (self.moves_made < limit or self.mid_move)

    def play_randomly(self, chance: Chance, most_moves: int) -> None:
        limit = self.moves_made + most_moves
        while self.goes_on(limit):
            moves = self.lively_moves()
            self.make(chance.pick(moves) if len(moves) > 1 else moves[0])
