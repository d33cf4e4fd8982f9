"""Which hidden cards a player still knows the place of. The rules ignore this; a bot's guesses leave those cards be.

What a player forgets must owe nothing to hidden cards, so an unseen move out of a pile clouds that whole pile.
"""

from ..model.board import Board
from ..model.card import Card


def remember(board: Board, seat: int, cards: list[Card]) -> None:
    known = remembered_by(board, seat)
    board.remembered += tuple([(seat, card.base) for card in cards if card.base not in known])


def forget(board: Board, seat: int, cards: list[Card]) -> None:
    """Note that a seat no longer knows where these hidden cards are, as after they are mixed."""
    if board.remembered:
        kept = [(each, card) for each, card in board.remembered if each != seat or card.place_in(cards) < 0]
        board.remembered = tuple(kept)


def remembered_by(board: Board, seat: int) -> list[Card]:
    return [card for each, card in board.remembered if each == seat]


def cloud_pile_of(board: Board, card: Card) -> None:
    """Call before a card leaves one hidden place for another: the player who did not pick it cannot tell which went."""
    if not board.remembered:
        return
    for player in board.players:
        for pile in (player.hand, player.archives):
            if card in pile:
                forget(board, player.opponent.seat, pile)
        if card in board.seen and card in player.deck:
            on_offer = [each for each in player.deck if each in board.seen]
            if len(on_offer) > 1:
                forget(board, board.active.opponent.seat, on_offer)
    for host in board.live:
        if len(host.under) > 1 and card in host.under and card not in host.face_up:
            forget(board, 1 - host.controller, list(host.under))


def remember_before_losing(board: Board, card: Card) -> None:
    """Call before a card in play changes sides: its controller has seen its face, and the cards beneath it."""
    if card.face_down or card.under:
        remember(board, card.controller, [card, *card.under] if card.face_down else list(card.under))
