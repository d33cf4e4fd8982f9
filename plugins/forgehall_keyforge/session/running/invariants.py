"""What must be true of every board between moves."""

from collections import Counter
from collections.abc import Iterator

from ...engine.aember import MOST_CHAINS
from ...engine.constant_abilities import copy_board
from ...engine.destruction import is_indestructible
from ...model.board import Board
from ...model.card import Card


def faults(board: Board) -> Iterator[str]:
    placed: list[Card] = []
    for player in board.players:
        placed += player.battleline + player.artifacts + player.aside
        if player.aember < 0 or not 0 <= player.chains <= MOST_CHAINS:
            yield f"{player.name} has {player.aember} Æmber and {player.chains} chains"
        for card in player.battleline + player.artifacts:
            if card.controller != player.seat or not card.in_play or card.doomed:
                yield f"{card} stands on {player.name}'s side by mistake"
        for card in player.battleline:
            if card.damage >= card.power and not is_indestructible(board, card):
                yield f"{card} lives with {card.damage} damage and {card.power} power"
    placed += [upgrade for card in placed for upgrade in card.upgrades]
    if Counter(placed) != Counter(board.live):
        yield "the live cards are not those on the table"
    places = Counter([card for player in board.players for pile in player.piles.values() for card in pile])
    for card in placed:
        places.update([card.base, *card.under, *([card.top_half] if card.top_half else [])])
        if min(card.damage, card.aember, card.armor_spent, *card.counters.values()) < 0:
            yield f"{card} has a negative count"
    for card in board.cards:
        if places[card] != 1:
            yield f"{card} is in {places[card]} places"
    for card, fresh in zip(board.live, copy_board(board).live, strict=True):
        if (card.power, card.armor, card.houses, card.keywords) != (
            fresh.power,
            fresh.armor,
            fresh.houses,
            fresh.keywords,
        ):
            yield f"what constant abilities make of {card} is out of date"
