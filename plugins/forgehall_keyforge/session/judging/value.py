"""How likely a position is to be won, from its figures and from what each card is worth where it is."""

from math import exp

from mypy_extensions import mypyc_attr

from ...engine.forging import BASE_KEY_COST
from ...model.board import Board
from ...model.card import Card
from ...model.player import Player
from . import columns
from .blocks import Block
from .figures import is_usable, lateness, of_position
from .model import CARD_SUMS, MOVERS_HELD, MOVERS_OTHERS, RIVALS_HELD, RIVALS_OTHERS, Model, plain_slope
from .rows import Row


@mypyc_attr(acyclic=True)
class Estimate:
    """The active player's log-odds of winning. One made `to_correct` keeps what training needs."""

    def __init__(self, model: Model, board: Board, to_correct: bool = False) -> None:
        self.model = model
        self.to_correct = to_correct
        self.seat = board.active.seat
        self.lateness = lateness(board)
        self.added: list[tuple[Row, int, Block]] = []
        sums = [Block(), Block(), Block(), Block()]
        self._add_cards(board, board.active, sums[MOVERS_HELD], sums[MOVERS_OTHERS])
        self._add_cards(board, board.active.opponent, sums[RIVALS_HELD], sums[RIVALS_OTHERS])
        self.inputs = sums + of_position(board)
        self.log_odds = model.log_odds(self.inputs)
        slope = plain_slope(1.0, self.lateness)
        for place in range(CARD_SUMS):
            self.log_odds += _side(place) * self.inputs[place].dot(slope)

    def chance(self, seat: int) -> float:
        log_odds = self.log_odds if seat == self.seat else -self.log_odds
        return 1 / (1 + exp(-max(-20.0, min(20.0, log_odds))))

    def correct(self, step: float) -> None:
        """Note that the log-odds should grow in proportion to `step`."""
        slopes = [[slope] for slope in self.model.correct(self.inputs, step)]
        for place in range(CARD_SUMS):
            slopes[place][0].add(plain_slope(_side(place), self.lateness), 1.0)
        for row, column, total in self.added:
            self.model.nudge(row, column, slopes[self.inputs.index(total)], step)

    def _add_cards(self, board: Board, player: Player, held: Block, others: Block) -> None:
        house = board.house if player is board.active else None
        against_check = player.opponent.aember >= BASE_KEY_COST
        for card in player.hand + player.archives if player.archives else player.hand:
            row = self.model.card(card.definition)
            self._add(row, columns.IN_HAND, held)
            if house is not None and card.belongs_to(house):
                self._add(row, columns.PLAYABLE, held)
            if against_check:
                self._add(row, columns.HELD_AGAINST_CHECK, held)
        self._add_pile(player.seat, player.deck, columns.IN_DECK, others)
        self._add_pile(player.seat, player.discard, columns.DISCARDED, others)
        for card in board.live:
            if card.controller == player.seat:
                row = self.model.card(card.definition)
                self._add(row, columns.DISCARDED if card.dormant else columns.IN_PLAY, others)
                if house is not None and is_usable(card, house):
                    self._add(row, columns.USABLE, others)
                for buried in card.under:
                    self._add(self.model.card(buried.definition), columns.UNDER, others)
        for lasting in board.lasting:
            if lasting.seat == player.seat:
                self._add(self.model.card(lasting.card.definition), columns.LASTING, others)

    def _add_pile(self, seat: int, pile: list[Card], column: int, total: Block) -> None:
        if self.to_correct:
            for card in pile:
                self._add(self.model.card(card.definition), column, total)
        else:
            total.add(self.model.pile(seat, pile, column), 1.0)

    def _add(self, row: Row, column: int, total: Block) -> None:
        total.add(row.weights[column], 1.0)
        if self.to_correct:
            self.added.append((row, column, total))


def _side(place: int) -> float:
    return 1.0 if place < RIVALS_HELD else -1.0
