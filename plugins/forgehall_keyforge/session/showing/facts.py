"""Shows cards as plain facts, for programs."""

from functools import lru_cache

from forgehall import Data

from ...model.card import Card
from ...model.definition import House
from .pieces import shown_under


@lru_cache(1024)
def house_ids(houses: tuple[House, ...]) -> list[str]:
    return [house.id for house in houses]


def card_facts(card: Card) -> dict[str, Data]:
    return {"serial": card.serial, "id": card.definition.id, "houses": house_ids(card.houses)}


def live_facts(card: Card, seat: int | None) -> Data:
    return {
        **card_facts(card),
        "power": card.power,
        "armor": card.armor_left,
        "damage": card.damage,
        "aember": card.aember,
        "exhausted": card.exhausted,
        "stunned": card.stunned,
        "enraged": card.enraged,
        "warded": card.warded,
        "counters": dict(card.counters),
        "upgrades": [card_facts(each) for each in card.upgrades],
        "under": [card_facts(each) for each in shown_under(card, seat)],
    }
