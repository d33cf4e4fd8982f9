"""Frees a board as soon as no state needs it, unless someone else may hold it.

A board is full of reference cycles, so only the garbage collector would free one. That would take a third of a search's
time, and stop a busy server for a second.
"""

from typing import Final

from ...model.board import Board
from ...model.card import Card
from ...model.hooks import Hook
from ...model.player import ZONES, Player
from ...model.scene import Lasting, Scene

_NOBODY: Final = Player(0, "", (), {zone: [] for zone in ZONES})
_NO_INDEX: Final[dict[Hook, list[Scene]]] = {}
_NO_LASTING: Final[list[Lasting]] = []
_NO_SCENES: Final[list[Scene]] = []


class Lease:
    """The states' hold on a board. When the last of them lets go, the board is taken apart, if it was never lent."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.was_lent = False
        self.is_as_played = False
        """Whether only the rules have changed the board, so that what is worked out on it can be trusted."""

    def lend(self) -> Board:
        """Return the board for a caller who may keep it, or any part of it."""
        self.was_lent, self.is_as_played = True, False
        return self.board

    def __del__(self) -> None:
        if not self.was_lent:
            take_apart(self.board)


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
    board.cause, board.out_of_play_scenes, board.granted_scenes = None, (), ()
    board.index, board.lasting = _NO_INDEX, _NO_LASTING
    board.modifiers = board.watching_modifiers = _NO_SCENES
    board.pending_destroyed_abilities = board.destruction_replacements = _NO_SCENES


def _is_remembered(board: Board, card: Card) -> bool:
    """Later boards share this one's history, so its cards must go on saying what they said."""
    return any(case.card is card or case.other is card for case in board.history + board.last_turn)
