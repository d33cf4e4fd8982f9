"""How likely a position is to be won, from its figures and from what each card is worth where it is."""

from math import exp

from ...engine.forging import BASE_KEY_COST
from ...model.board import Board
from ...model.card import Card
from ...model.player import Player
from . import columns
from .blocks import Block
from .figures import is_usable, lateness, of_position
from .model import CARD_SUMS, MOVERS_HELD, MOVERS_OTHERS, RIVALS_HELD, RIVALS_OTHERS, Model, plain_slope
from .rows import Row


class Estimate:
    """The active player's log-odds of winning. One made `to_correct` keeps what training needs."""

    def __init__(self, model: Model, board: Board, to_correct: bool = False) -> None:
        self.model = model
        self.to_correct = to_correct
        self.seat = board.active.seat
        self.lateness = lateness(board)
        self.inputs = [Block() for _ in range(CARD_SUMS)]
        self.added_rows: list[Row] = []
        self.added_places: list[int] = []
        self._add_cards(board, board.active, MOVERS_HELD, MOVERS_OTHERS)
        self._add_cards(board, board.active.opponent, RIVALS_HELD, RIVALS_OTHERS)
        self.inputs += of_position(board)
        self.log_odds = model.log_odds(self.inputs)
        for place in range(CARD_SUMS):
            self.log_odds += self.inputs[place].dot(self._plain_slope(place))

    def chance(self, seat: int) -> float:
        log_odds = self.log_odds if seat == self.seat else -self.log_odds
        return 1 / (1 + exp(-max(-20.0, min(20.0, log_odds))))

    def correct(self, step: float) -> None:
        """Note that the log-odds should grow in proportion to `step`."""
        slopes = [[slope] for slope in self.model.correct(self.inputs, step)]
        for place in range(CARD_SUMS):
            slopes[place][0].add(self._plain_slope(place), 1.0)
        for row, place in zip(self.added_rows, self.added_places, strict=True):
            self.model.nudge(row, place // CARD_SUMS, slopes[place % CARD_SUMS], step)

    def _plain_slope(self, place: int) -> Block:
        return plain_slope(1.0 if place < RIVALS_HELD else -1.0, self.lateness)

    def _add_cards(self, board: Board, player: Player, held: int, others: int) -> None:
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

    def _add_pile(self, seat: int, pile: list[Card], column: int, total: int) -> None:
        if self.to_correct:
            for card in pile:
                self._add(self.model.card(card.definition), column, total)
        else:
            self.inputs[total].add(self.model.pile(seat, pile, column), 1.0)

    def _add(self, row: Row, column: int, total: int) -> None:
        self.inputs[total].add(row.weights[column], 1.0)
        if self.to_correct:
            self.added_rows.append(row)
            self.added_places.append(column * CARD_SUMS + total)
