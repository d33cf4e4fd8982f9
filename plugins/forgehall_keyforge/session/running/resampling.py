"""Deals afresh the cards that a seat cannot see."""

from forgehall import Chance

from ...engine.leaving import hide_in_archives
from ...engine.memory import remembered_by
from ...engine.piles import shown_cards
from ...model.board import Board
from ...model.card import Card


def scramble(board: Board, seat: int, chance: Chance, pinned: list[Card]) -> None:
    """Shuffle each player's hidden cards among their hidden places. The result owes nothing to where they were."""
    pinned = pinned + shown_cards(board) + remembered_by(board, seat)
    for player in board.players:
        piles = [pile for zone, pile in player.piles.items() if not zone.is_seen(player, seat)]
        hosts = [card for card in board.live if card.under and card.controller != seat]
        buried = [list(host.under) for host in hosts]
        masked = [card for card in board.live if card.face_down and card.controller != seat]
        faces = [[card.base] for card in masked]
        known = pinned + [card for host in hosts for card in host.face_up]
        places = [
            (pile, index)
            for pile in piles + buried + faces
            for index, card in enumerate(pile)
            if card.owner == player.seat and card not in known
        ]
        cards = sorted([pile[index] for pile, index in places], key=lambda card: card.serial)
        chance.shuffle(cards)
        for (pile, index), card in zip(places, cards, strict=True):
            pile[index] = card
        for host, under in zip(hosts, buried, strict=True):
            host.under = tuple(under)
        for mask, face in zip(masked, faces, strict=True):
            mask.base = face[0]
    for card in shown_cards(board):
        if card not in pinned:
            hide_in_archives(board, card)
    board.remembered = tuple([(each, card) for each, card in board.remembered if each == seat])
    board.chance = Chance(chance.below(1 << 62))
