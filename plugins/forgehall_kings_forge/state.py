"""A game of King's Forge, as the core's contract wants it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from forgehall import Chance, Data, Event, Move, Option, Outlook, Purpose, Result, State, View

from .box.cards import DECK_SIZE
from .box.dice import KINDS
from .box.loader import OLD_RULINGS, RULINGS, Source
from .decisions.game import Game
from .engine import rounds
from .engine.board import Board
from .engine.position import write_position
from .guide import progress
from .guide.answers import answer, answer_facts
from .guide.view import view
from .judging import playouts, policy
from .judging.weights import learned_model
from .pickling import pickled, unpickled

TURNS_IN_A_PHASE = 2
"""A turn here is mostly one move, and shows little. So an outlook takes a whole phase for every two turns asked."""
WORK_IN_A_DECISION = 12
"""About what it takes uncompiled, where a bot must not keep a player waiting either."""


class Match(State):
    def __init__(self, board: Board, moves_made: int = 0) -> None:
        self._hold(Game(board, moves_made))

    def moves(self) -> Sequence[Move]:
        return self.game.moves() or ()

    def lively_moves(self) -> Sequence[Move]:
        return self.game.lively_moves()

    def foregone(self) -> Move | None:
        moves = self.game.moves()
        return self.game.question.foregone(self.board, moves) if len(moves) > 1 else super().foregone()

    def apply(self, move: Move) -> None:
        self.game.apply(move)
        self._catch_up()

    def play_randomly(self, chance: Chance, most_moves: int) -> None:
        self.game.play_randomly(chance, most_moves)
        self._catch_up()

    def preferences(self) -> Sequence[float]:
        return policy.scores(self.game, learned_model().policy) if self.seat is not None else []

    def play_quickly(self, most_moves: int) -> None:
        playouts.play_quickly(self.game, most_moves, learned_model())
        self._catch_up()

    def outlook(self, move: Move, turns: int) -> Outlook:
        chance, decisions = playouts.outlook(self.game, move, -(-turns // TURNS_IN_A_PHASE), learned_model())
        # A turn's later decisions matter less and are charged more, so that no turn takes much longer than the rest.
        surcharge = (1 + self.decisions_this_turn) ** (1 if self.board.crafting else 2)
        return Outlook(chance, WORK_IN_A_DECISION * (decisions + 1) * surcharge)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._hold(self.game.copy())
        return twin

    def resample(self, seat: int, chance: Chance) -> Self:
        twin = object.__new__(type(self))
        twin._hold(self.game.resample(chance))
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[Source, bytes]:
        return pickled(self.game)

    def __setstate__(self, state: tuple[Source, bytes]) -> None:
        self._hold(unpickled(*state))

    def result(self) -> Result | None:
        return rounds.result(self.board) if self.board.over else None

    def judge(self, seat: int) -> float:
        return playouts.win_chance(self.game, seat, learned_model())

    def prompt(self) -> str:
        return "" if self.board.over else self.game.question.prompt(self.board)

    def purpose(self) -> Purpose:
        return Purpose() if self.board.over else self.game.question.purpose(self.board)

    def options(self) -> Sequence[Option]:
        return [self.game.question.option(self.board, move) for move in self.moves()]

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

    def _hold(self, game: Game) -> None:
        self.game, self.board = game, game.board
        self._catch_up()

    def _catch_up(self) -> None:
        status = self.game.status()
        self.seat, self.turn, self.moves_made, self.mid_move, self.disclosures, self.decisions_this_turn = status
