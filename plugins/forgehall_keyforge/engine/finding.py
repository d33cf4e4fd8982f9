"""The loops of the words that describe cards and players. They are here to be compiled, as the words are not."""

from collections.abc import Sequence
from typing import Final

from ..model.card import Card
from ..model.definition import CREATURE_TYPE
from ..model.keywords import COUNTS_AS_FLANK
from ..model.player import Player, Zone
from ..model.scene import Scene

EITHER_SEAT: Final = -1
BOTH: Final = 2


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


def your_seat(scene: Scene) -> int:
    return scene.you.seat


def other_seat(scene: Scene) -> int:
    return 1 - scene.you.seat


def active_seat(scene: Scene) -> int:
    return scene.board.active.seat


def players_at(scene: Scene, seat: int) -> list[Player]:
    board = scene.board
    return [board.players[seat]] if seat < BOTH else [board.active, board.active.opponent] if seat == BOTH else []


def on_flank(scene: Scene, card: Card) -> bool:
    if card.type != CREATURE_TYPE:
        return False
    line = scene.board.players[card.controller].battleline
    # The line may be empty, as a card that has just become a creature has yet to join it.
    at_end = bool(line and (line[0] is card or line[-1] is card)) if card.in_play else len(card.last_neighbors) < 2
    return at_end or COUNTS_AS_FLANK in card.keywords


def is_exhausted(scene: Scene, card: Card) -> bool:
    return card.exhausted


def is_ready(scene: Scene, card: Card) -> bool:
    return not card.exhausted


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
