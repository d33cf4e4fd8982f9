"""A seat's view as plain facts, for programs."""

from functools import lru_cache

from forgehall import Data

from ..engine.forging import key_cost
from ..model.board import Board
from ..model.card import Card
from ..model.player import Player
from .pieces import shown_under


def player_facts(board: Board, player: Player, seat: int | None) -> Data:
    facts: dict[str, Data] = {
        "houses": [house.id for house in player.houses],
        "aember": player.aember,
        "keys": list(player.keys),
        "key_cost": key_cost(board, player),
        "chains": player.chains,
        "battleline": [_live_facts(card, seat) for card in player.battleline],
        "artifacts": [_live_facts(card, seat) for card in player.artifacts],
        "sizes": {zone.id: len(pile) for zone, pile in player.piles.items()},
    }
    for zone, pile in player.piles.items():
        if zone.is_seen(player, seat):
            facts[zone.id] = _pile_facts(tuple(pile))
    return facts


@lru_cache(4096)
def _pile_facts(pile: tuple[Card, ...]) -> Data:
    return [_card_facts(card) for card in reversed(pile)]


def _card_facts(card: Card) -> dict[str, Data]:
    return {"serial": card.serial, "id": card.definition.id, "houses": [house.id for house in card.houses]}


def _live_facts(card: Card, seat: int | None) -> Data:
    return {
        **_card_facts(card),
        "power": card.power,
        "armor": card.armor_left,
        "damage": card.damage,
        "aember": card.aember,
        "exhausted": card.exhausted,
        "stunned": card.stunned,
        "enraged": card.enraged,
        "warded": card.warded,
        "counters": dict(card.counters),
        "upgrades": [_card_facts(each) for each in card.upgrades],
        "under": [_card_facts(each) for each in shown_under(card, seat)],
    }
