"""Which hidden cards a player still knows the place of. The rules ignore this; a bot's guesses leave those cards be.

What a player forgets must owe nothing to hidden cards, so an unseen move out of a pile clouds that whole pile.
"""

from ..model.board import Board
from ..model.card import Card


def remember(board: Board, seat: int, cards: list[Card]) -> None:
    known = remembered_by(board, seat)
    board.remembered += tuple([(seat, card.base) for card in cards if card.base not in known])


def forget(board: Board, seat: int, cards: list[Card]) -> None:
    if board.remembered:
        kept = [(each, card) for each, card in board.remembered if each != seat or card.place_in(cards) < 0]
        board.remembered = tuple(kept)


def remembered_by(board: Board, seat: int) -> list[Card]:
    return [card for each, card in board.remembered if each == seat]


def cloud_pile_of(board: Board, card: Card) -> None:
    """Call before a card leaves a hand or archives for a hidden place: the other player cannot tell which one went."""
    for player in board.players if board.remembered else ():
        for pile in (player.hand, player.archives):
            if card in pile:
                forget(board, player.opponent.seat, pile)
