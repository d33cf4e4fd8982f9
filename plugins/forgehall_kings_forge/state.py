"""A game of King's Forge, as the core's contract wants it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from forgehall import Chance, Data, Event, IllegalMove, Move, Option, Purpose, Result, State, View

from .box.cards import DECK_SIZE
from .box.dice import KINDS
from .box.loader import OLD_RULINGS, RULINGS
from .decisions.crafting import CraftTurn
from .decisions.gathering import GatherTurn
from .decisions.question import Done, Question
from .engine import rounds
from .engine.board import Board
from .engine.judge import winning_chance
from .engine.position import write_position
from .guide import progress
from .guide.answers import answer, answer_facts
from .guide.view import view

_TURNS = (GatherTurn(), CraftTurn())


class Match(State):
    _moves: Sequence[Move] | None

    def __init__(self, board: Board, moves_made: int = 0) -> None:
        self.board = board
        self.moves_made = moves_made
        self._ask(None)

    def moves(self) -> Sequence[Move]:
        if self._moves is None:
            self._moves = () if self.board.over else self._question.moves(self.board)
        return self._moves

    def lively_moves(self) -> Sequence[Move]:
        moves = self.moves()
        return self._question.lively(self.board, moves) if len(moves) > 1 else moves

    def foregone(self) -> Move | None:
        moves = self.moves()
        return self._question.foregone(self.board, moves) if len(moves) > 1 else super().foregone()

    def apply(self, move: Move) -> None:
        moves = self.moves()
        if move not in moves:
            raise IllegalMove("That is not a legal move now.", "Pick one of the options.")
        if self.board.log is not None:
            self.board.log = []
        self.moves_made += not self.mid_move
        outcome = self._question.make(self.board, moves[moves.index(move)])
        if outcome is Done.GATHER_TURN:
            rounds.end_gather_turn(self.board)
        self._ask(None if isinstance(outcome, Done) else outcome)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.board = self.board.copy()
        return twin

    def resample(self, seat: int, chance: Chance) -> Self:
        twin = self.copy()
        board = twin.board
        deck = sorted(board.deck, key=lambda card: card.name)
        chance.shuffle(deck)
        board.deck, board.chance, board.log = tuple(deck), Chance(chance.below(1 << 64)), None
        return twin

    def result(self) -> Result | None:
        return rounds.result(self.board) if self.board.over else None

    def judge(self, seat: int) -> float:
        result = self.result()
        return float(seat in result.winners) if result else winning_chance(self.board, seat)

    def prompt(self) -> str:
        return "" if self.board.over else self._question.prompt(self.board)

    def purpose(self) -> Purpose:
        return Purpose() if self.board.over else self._question.purpose(self.board)

    def options(self) -> Sequence[Option]:
        return [self._question.option(self.board, move) for move in self.moves()]

    def view(self, seat: int | None) -> View:
        return view(self.board, seat)

    def news(self) -> Sequence[Event]:
        return self.board.log or ()

    def snapshot(self) -> Data:
        board = self.board
        return {
            "version": OLD_RULINGS if board.box.old_rulings else RULINGS,
            "position": write_position(board),
            "chance": f"{board.chance.state:x}",
            "turn": board.turn,
            "moves_made": self.moves_made,
            "disclosures": board.disclosures,
            "just_rolled": board.just_rolled,
        }

    def answer(self, seat: int | None, topic: str, words: str) -> str:
        return answer(self.board, seat, topic, words, mid_move=self.mid_move)

    def answer_facts(self, seat: int | None, topic: str, words: str) -> dict[str, Data]:
        return answer_facts(self.board, seat, topic, words)

    def used(self, seat: int) -> Iterable[str]:
        return self.board.players[seat].used

    def measures(self, seat: int) -> dict[str, int]:
        return progress.measures(self.board, seat)

    def achieved(self, before: Self, seat: int) -> Sequence[str]:
        return progress.achieved(before.board, self.board, seat)

    def may_win_this_turn(self) -> bool:
        return progress.may_win_this_turn(self.board)

    def faults(self) -> Iterator[str]:
        board = self.board
        for name, stock, due in zip(KINDS, board.stock, board.unowned(), strict=True):
            if stock != due or stock < 0:
                yield f"The stock has {stock} {name}, and the players leave {due}."
        gathers = (*board.row, *board.deck, *board.gone)
        if len(gathers) != DECK_SIZE or len(set(gathers)) != DECK_SIZE:
            yield f"The gather cards are not {DECK_SIZE} different ones."
        crafts = list(board.crafts)
        for seat, player in enumerate(board.players):
            crafts += [*player.claimed, *(held.card for held in player.held)]
            if min(*player.supply, *player.smithy, *player.placed, *player.lost, player.library) < 0:
                yield f"{player.name} has fewer than no dice somewhere."
            if player.rolled and seat != board.active:
                yield f"{player.name} has rolled dice out of turn."
        if len(set(crafts)) != len(crafts):
            yield "A craft card is in two places."

    def _ask(self, question: Question | None) -> None:
        board = self.board
        self.seat = None if board.over else board.active
        self.turn, self.disclosures, self.mid_move = board.turn, board.disclosures, question is not None
        self._question = question or _TURNS[board.crafting]
        self._moves = None
