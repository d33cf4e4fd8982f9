"""Frees boards at once, for a caller that knows that nobody else holds them.

A board is full of reference cycles, so only the garbage collector frees one. A busy server makes a thousand a second.
"""

from collections.abc import Sequence
from typing import Final

from ...model.board import Board
from ...model.card import Card
from ...model.player import ZONES, Player

_NOBODY: Final = Player(0, "", (), {zone: [] for zone in ZONES})


def release(boards: Sequence[Board], kept: Sequence[Board]) -> None:
    """Take apart those of `boards` that are not among the `kept`."""
    for board in boards:
        if not any(board is each for each in kept):
            take_apart(board)


def take_apart(board: Board) -> None:
    """Break a board's cycles. It and its players and live cards are of no use afterwards."""
    for card in board.live:
        card.scenes = ()
        if card.host is not None and not _is_remembered(board, card):
            card.host = None
    for lasting in board.lasting:
        lasting.scenes = ()
    for player in board.players:
        player.opponent = _NOBODY
    board.index, board.modifiers, board.watching_modifiers, board.lasting, board.cause = {}, [], [], [], None
    board.pending_destroyed_abilities, board.destruction_replacements, board.out_of_play_scenes = [], [], ()


def _is_remembered(board: Board, card: Card) -> bool:
    """Later boards share this one's history, so its cards must go on saying what they said."""
    return any(case.card is card or case.other is card for case in board.history + board.last_turn)
