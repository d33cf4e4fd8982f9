"""Describes cards as plain data, for programs. docs/facts.md lists the keys.

A card's facts are enough to draw it. Its entry, in `View.facts`, leaves out what its id implies.
"""

from functools import lru_cache
from typing import Final

from forgehall import Data

from ...model.card import Card
from ...model.definition import CREATURE_TYPE, Definition, House, Icon
from ...model.keywords import Mark
from .card_text import gained_lines, text_of

Facts = dict[str, Data]

AEMBER_ICON_ID: Final = "amber"


def filled(facts: Facts) -> Facts:
    """Leave out what is 0, false or empty."""
    return {key: value for key, value in facts.items() if value}


@lru_cache(1024)
def house_ids(houses: tuple[House, ...]) -> list[str]:
    return [house.id for house in houses]


def shown_under(card: Card, seat: int | None) -> list[Card]:
    return [each for each in card.under if each in card.face_up or card.controller == seat]


def printed_card(card: Card, seat: int | None) -> Card | None:
    """Return the card itself behind a copy, a changed type or a face-down card, if the seat may know it."""
    if card.face_down:
        return card.base if card.controller == seat else None
    return None if card.definition is card.base.definition else card.base


def is_copy(card: Card) -> bool:
    if card.face_down:
        return card.own_form is not None and card.own_form.definition.id != card.definition.id
    return card.definition.id != card.base.definition.id


def statuses(card: Card) -> list[str]:
    states = {"exhausted": card.exhausted, "stunned": card.stunned, "enraged": card.enraged, "warded": card.warded}
    return [name for name, holds in states.items() if holds]


def card_facts(card: Card, seat: int | None) -> Facts:
    """Describe any card that the seat can see."""
    if card.base is card and card.top_half is None:
        return pile_facts(card.definition, card.houses, card.icons)
    facts = _face(card)
    facts |= filled(
        {
            "damage": card.damage,
            "aember": card.aember,
            "statuses": statuses(card),
            "counters": filled(dict(card.counters)),
            "gained": gained_lines(card),
            "blank": card.blank,
        }
    )
    if card.type == CREATURE_TYPE and card.power != card.definition.power:
        facts["printed_power"] = card.definition.power
    if card.type == CREATURE_TYPE and card.armor_left != card.definition.armor:
        facts["printed_armor"] = card.definition.armor
    if card.owner != card.controller:
        facts["owner"] = card.owner
    printed = printed_card(card, seat)
    if printed is not None:
        facts["printed"] = card_facts(printed, seat)
    return facts


@lru_cache(8192)
def pile_facts(definition: Definition, houses: tuple[House, ...], icons: tuple[Icon, ...]) -> Facts:
    facts = _face(Card(definition, 0, 0, houses, icons))
    if definition.other_half is not None:
        facts["half"] = "top" if definition.is_top_half else "bottom"
    return facts


def _face(card: Card) -> Facts:
    carrier = card.top_half or card
    is_creature = card.type == CREATURE_TYPE
    return filled(
        {
            "id": card.definition.id,
            "name": card.name,
            "label": card.definition.label if card.definition.variant else "",
            "type": card.type,
            "token": card.face_down if card.in_play else card.definition.is_token,
            "houses": house_ids(card.houses),
            "colours": [house.colour for house in card.houses],
            "traits": list(card.traits),
            "icons": [AEMBER_ICON_ID] * carrier.definition.aember + [icon.id for icon in carrier.icons],
            "enhanced": len(carrier.icons),
            "power": card.power if is_creature else 0,
            "armor": card.armor_left if is_creature else 0,
            "text": text_of(card),
            "keywords": _keywords(card),
        }
    )


def _keywords(card: Card) -> Facts:
    return {word.name: value for word, value in card.keywords.items() if not isinstance(word, Mark)}


def pile_entry(card: Card) -> Facts:
    entry: Facts = {"serial": card.serial, "id": card.definition.id, "houses": house_ids(card.houses)}
    icons = (card.top_half or card).icons
    if icons:
        entry["enhancements"] = [icon.id for icon in icons]
    return entry


def live_entry(card: Card, seat: int | None) -> Facts:
    entry: Facts = {
        **pile_entry(card),
        "type": card.type,
        "power": card.power,
        "armor": card.armor_left,
        "damage": card.damage,
        "aember": card.aember,
        "exhausted": card.exhausted,
        "stunned": card.stunned,
        "enraged": card.enraged,
        "warded": card.warded,
        "counters": dict(card.counters),
        "upgrades": [live_entry(each, seat) for each in card.upgrades],
        "under": [pile_entry(each) for each in shown_under(card, seat)],
    }
    entry |= filled(
        {"under_count": len(card.under), "traits": list(card.traits), "keywords": _keywords(card), "blank": card.blank}
    )
    if card.face_down:
        entry["token"] = True
    if card.owner != card.controller:
        entry["owner"] = card.owner
    printed = printed_card(card, seat)
    if printed is not None:
        entry["printed"] = pile_entry(printed)
    return entry


def aside_entry(card: Card, seat: int | None) -> Facts:
    extras: Facts = {
        "active": not card.dormant,
        "aember": card.aember,
        "exhausted": card.exhausted,
        "counters": dict(card.counters),
        "under": [pile_entry(each) for each in shown_under(card, seat)],
        "under_count": len(card.under),
    }
    return pile_entry(card) | filled(extras)
