"""Shows cards as plain facts, for programs."""

from forgehall import Data

from ..model.card import Card
from .pieces import shown_under


def card_facts(card: Card) -> dict[str, Data]:
    return {"serial": card.serial, "id": card.definition.id, "houses": [house.id for house in card.houses]}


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
