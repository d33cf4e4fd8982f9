"""Every way that Æmber and chains move. Each function returns how much did."""

from typing import Final

from ..model.board import Board
from ..model.card import Card
from ..model.events import CAPTURES, RECEIVES_AEMBER, STEALS
from ..model.player import Player
from .windows import announce, forbidden, replaced

MOST_CHAINS: Final = 24


def receive(board: Board, player: Player, amount: int) -> int:
    """Add Æmber to a pool, from wherever it was taken."""
    if RECEIVES_AEMBER.instead in board.index and replaced(board, RECEIVES_AEMBER, player.seat, None, amount):
        return 0
    player.aember += amount
    return amount


def gain(board: Board, player: Player, amount: int) -> int:
    """Add Æmber from the supply to a pool."""
    if amount <= 0 or not receive(board, player, amount):
        return 0
    if board.log is not None:
        board.tell(f"{player.name} gains {amount} Æmber")
    return amount


def lose(board: Board, player: Player, amount: int) -> int:
    """Return Æmber from a pool to the supply."""
    amount = min(amount, player.aember)
    if amount <= 0:
        return 0
    player.aember -= amount
    if board.log is not None:
        board.tell(f"{player.name} loses {amount} Æmber")
    return amount


def pay(board: Board, payer: Player, amount: int) -> int:
    """Move Æmber from a pool to the opponent's. It is no steal."""
    amount = min(amount, payer.aember)
    if amount <= 0:
        return 0
    payer.aember -= amount
    if board.log is not None:
        board.tell(f"{payer.name} pays {payer.opponent.name} {amount} Æmber")
    receive(board, payer.opponent, amount)
    return amount


def steal(board: Board, thief: Player, amount: int) -> int:
    """Move Æmber from the opponent's pool to the thief's."""
    amount = min(amount, thief.opponent.aember)
    if amount <= 0 or forbidden(board, STEALS, thief.seat) or replaced(board, STEALS, thief.seat, None, amount):
        return 0
    thief.opponent.aember -= amount
    if board.log is not None:
        board.tell(f"{thief.name} steals {amount} Æmber")
    receive(board, thief, amount)
    announce(board, STEALS, thief.seat, None, amount)
    return amount


def capture(board: Board, card: Card, victim: Player, amount: int) -> int:
    """Move Æmber from the victim's pool onto a card."""
    amount = min(amount, victim.aember)
    if amount <= 0 or not card.in_play or replaced(board, CAPTURES, card.controller, card, amount):
        return 0
    victim.aember -= amount
    card.aember += amount
    if board.log is not None:
        board.tell(f"{card.name} captures {amount} Æmber from {victim.name}")
    announce(board, CAPTURES, card.controller, card, amount)
    return amount


def place_aember(board: Board, card: Card, amount: int) -> int:
    """Put Æmber from the supply on a card in play."""
    if amount <= 0 or not card.in_play:
        return 0
    card.aember += amount
    if board.log is not None:
        board.tell(f"{amount} Æmber is put on {card.name}")
    return amount


def remove_aember(board: Board, card: Card, amount: int, to: Player | None = None) -> int:
    """Move Æmber from a card to a pool, or else to the supply."""
    amount = min(amount, card.aember)
    if amount <= 0 or not card.in_play:
        return 0
    card.aember -= amount
    if board.log is not None:
        board.tell(f"{amount} Æmber leaves {card.name}" + (f" for {to.name}'s pool" if to else ""))
    if to is not None:
        receive(board, to, amount)
    return amount


def gain_chains(board: Board, player: Player, amount: int) -> int:
    """Give a player chains, up to the limit of 24."""
    amount = min(amount, MOST_CHAINS - player.chains)
    player.chains += amount
    if board.log is not None and amount:
        board.tell(f"{player.name} gains {amount} chain{'s' * (amount != 1)}")
    return amount
