"""Frees a board as soon as no state needs it.

A board is full of reference cycles. Left to the garbage collector, those of a busy server stop it for a second.
"""

from typing import Final

from ...model.board import Board
from ...model.card import Card
from ...model.player import ZONES, Player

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
        if card.host is not None and not _is_remembered(board, card):
            card.host = None
    for lasting in board.lasting:
        lasting.scenes = ()
    for player in board.players:
        player.opponent = _NOBODY
    board.index, board.modifiers, board.watching_modifiers, board.lasting, board.cause = {}, [], [], [], None
    board.pending_destroyed_abilities, board.destruction_replacements = [], []


def _is_remembered(board: Board, card: Card) -> bool:
    """Later boards share this one's history, so its cards must go on saying what they said."""
    return any(case.card is card or case.other is card for case in board.history + board.last_turn)
