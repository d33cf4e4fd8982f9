"""The loops of the words that describe cards. They are here to be compiled, as the words themselves are not."""

from collections.abc import Sequence
from typing import Final

from ..model.card import Card
from ..model.player import Player, Zone
from ..model.scene import Scene

EITHER_SEAT: Final = -1


def creatures(scene: Scene, seat: int) -> list[Card]:
    if seat == EITHER_SEAT:
        return scene.you.battleline + scene.you.opponent.battleline
    return scene.board.players[seat].battleline.copy()


def in_play(scene: Scene, types: tuple[str, ...], seat: int) -> list[Card]:
    return [card for card in scene.board.live if card.in_play and _fits(card, types, seat)]


def in_piles(holders: list[Player], zones: tuple[Zone, ...], types: tuple[str, ...], seat: int) -> list[Card]:
    return [card for holder in holders for zone in zones for card in holder.piles[zone] if _fits(card, types, seat)]


def among(cards: Sequence[Card], types: tuple[str, ...], seat: int) -> list[Card]:
    return [card for card in cards if _fits(card, types, seat)]


def this_card(scene: Scene) -> list[Card]:
    return [scene.card]


def host(scene: Scene) -> list[Card]:
    card = scene.card.host
    return [] if card is None else [card]


def _fits(card: Card, types: tuple[str, ...], seat: int) -> bool:
    if seat != EITHER_SEAT and card.controller != seat:
        return False
    for card_type in types:
        if card.type == card_type:
            return True
    return not types
