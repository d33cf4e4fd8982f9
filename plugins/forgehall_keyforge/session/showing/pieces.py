"""Shows cards as pieces."""

from functools import lru_cache
from typing import Final

from forgehall import Badge, Piece

from ...model.card import POWER_COUNTER, Card
from ...model.definition import CREATURE_TYPE, Definition, House, Icon
from ...model.keywords import ELUSIVE, TAUNT, Mark
from ...model.textbox import sentence
from ...model.word import Ability

badge: Final = lru_cache(4096)(Badge)


@lru_cache(4096)
def worded(ability: Ability, name: str, giver: str = "") -> str:
    return sentence(ability.text(), name, giver)


def pile_piece(card: Card, grouped: bool) -> Piece:
    badges, detail = _printed(card.definition, card.houses, card.icons)
    return Piece(f"#{card.serial}", card.name, badges, detail, _colour(card), _houses(card) * grouped)


def _houses(card: Card) -> str:
    return "/".join([house.name for house in card.houses])


@lru_cache(8192)
def _printed(
    definition: Definition, houses: tuple[House, ...], icons: tuple[Icon, ...]
) -> tuple[tuple[Badge, ...], str]:
    card = Card(definition, 0, 0, houses, icons)
    badges = [badge(f"{card.power} power", str(card.power))] if card.type == CREATURE_TYPE and card.power else []
    if definition.aember:
        badges.append(badge(f"+{definition.aember} Æmber", f"+{definition.aember}Æ", "good"))
    if icons:
        badges.append(badge("enhanced", "+e", "good"))
    if definition.is_top_half:
        badges.append(badge("top half", "top"))
    return tuple(badges), card_detail(card)


def card_detail(card: Card) -> str:
    """Describe a card: its facts on one line, then its text."""
    facts = [f"{_houses(card)} {card.type}".strip()]
    if card.type == CREATURE_TYPE and not card.definition.is_top_half:
        facts += [f"{card.power} power"] + [f"{card.armor} armor"] * bool(card.armor)
    facts += [trait.capitalize() for trait in card.traits]
    carrier = card.top_half or card
    icons = ["Æmber"] * carrier.definition.aember + [icon.name for icon in carrier.icons]
    return f"{', '.join(facts)}.{' Bonus: ' + ', '.join(icons) + '.' if icons else ''}\n{_text_of(card)}".strip()


def _text_of(card: Card) -> str:
    return card.definition.text() if card.box is card.definition.box else card.box.text(card.name)


def _colour(card: Card) -> str:
    return card.houses[0].colour if card.houses else ""


def live_piece(card: Card, added: tuple[Badge, ...], seat: int | None) -> Piece:
    badges = [badge(f"{card.power} power", str(card.power))] if card.type == CREATURE_TYPE else []
    for count, noun, short, tone in (
        (card.damage, "damage", f"-{card.damage}", "bad"),
        (card.armor_left, "armor", f"{card.armor_left}a", ""),
        (card.aember, "Æmber", f"{card.aember}Æ", "good"),
        (len(card.upgrades), f"upgrade{'s' * (len(card.upgrades) > 1)}", f"{len(card.upgrades)}u", ""),
        (len(card.under), "beneath", f"{len(card.under)}b", ""),
        *[(n, kind, f"{n}{kind[:2]}", "") for kind, n in card.counters.items() if kind != POWER_COUNTER],
    ):
        if count:
            badges.append(badge(f"{count} {noun}", short, tone))
    for holds, text, short, tone in (
        (card.exhausted, "exhausted", "z", ""),
        (card.stunned, "stunned", "St", "bad"),
        (card.enraged, "enraged", "En", "bad"),
        (card.warded, "warded", "Wd", "good"),
        (TAUNT in card.keywords, "taunt", "T", ""),
        (ELUSIVE in card.keywords, "elusive", "E", ""),
    ):
        if holds:
            badges.append(badge(text, short, tone))
    badges += added
    detail = "\n".join([card_detail(card), *_additions(card, seat)])
    return Piece(f"#{card.serial}", card.name, tuple(badges), detail, _colour(card), spent=card.exhausted)


def _additions(card: Card, seat: int | None) -> list[str]:
    lines = [f"Upgrade {each.name}: {_text_of(each)}" for each in card.upgrades]
    gained = [word for word in card.keywords if word not in card.box.keywords]
    lines += [sentence(word.text() if isinstance(word, Mark) else f"has {word.name}", card.name) for word in gained]
    lines += [
        f"From {giver.name}: {worded(ability, card.name, giver.name)}"
        for _, ability, giver in card.granted
        if giver.host is not card
    ]
    if card.counters.get(POWER_COUNTER):
        lines.append(f"+1 power counters: {card.counters[POWER_COUNTER]}.")
    if shown := shown_under(card, seat):
        lines.append(f"Beneath it: {', '.join([each.name for each in shown])}.")
    if card.face_down and card.controller == seat:
        lines.append(f"Face down: {card.base.name}.")
    return list(dict.fromkeys(lines))


def shown_under(card: Card, seat: int | None) -> list[Card]:
    return [each for each in card.under if each in card.face_up or card.controller == seat]
