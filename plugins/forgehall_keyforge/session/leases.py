"""Frees a board as soon as no state needs it.

A board is full of reference cycles. Left to the garbage collector, those of a busy server stop it for a second.
"""

from typing import Final

from ..model.board import Board
from ..model.player import ZONES, Player

_NOBODY: Final = Player(0, "", (), {zone: [] for zone in ZONES})


class Lease:
    """Takes its board apart when the last copy of a state lets go of it."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def __del__(self) -> None:
        take_apart(self.board)


def take_apart(board: Board) -> None:
    for card in board.live:
        card.scenes = ()
    for lasting in board.lasting:
        lasting.scenes = ()
    for player in board.players:
        player.opponent = _NOBODY
    board.index, board.modifiers, board.volatile, board.lasting, board.cause = {}, [], [], [], None
    board.last_words, board.rescues = [], []
