"""Describes a card in sentences."""

from functools import lru_cache

from ...model.card import Card
from ...model.definition import CREATURE_TYPE
from ...model.keywords import Keyword, Mark
from ...model.textbox import sentence
from ...model.word import Ability


@lru_cache(4096)
def worded(ability: Ability, name: str, giver: str = "") -> str:
    return sentence(ability.text(), name, giver)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(names: list[str]) -> str:
    """Join names as "A, B and C"."""
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def house_names(card: Card) -> str:
    return "/".join([house.name for house in card.houses])


def text_of(card: Card) -> str:
    return card.definition.text() if card.box is card.definition.box else card.box.text(card.name)


def card_detail(card: Card) -> str:
    """Describe a card: its facts on one line, then its text."""
    kind = f"token {card.type}" if card.definition.is_token else card.type
    facts = [f"{house_names(card)} {kind}" if card.houses else kind.capitalize()]
    if card.type == CREATURE_TYPE and not card.definition.is_top_half:
        facts.append(f"{card.power} power")
        if card.armor:
            facts.append(f"{card.armor} armor")
    facts += [trait.capitalize() for trait in card.traits]
    carrier = card.top_half or card
    icons = ["Æmber"] * carrier.definition.aember + [icon.name for icon in carrier.icons]
    bonus = f" Bonus: {', '.join(icons)}." if icons else ""
    return f"{', '.join(facts)}.{bonus}\n{text_of(card)}".strip()


def gained_lines(card: Card) -> list[str]:
    """Word the keywords and abilities that a card in play has from others, apart from its upgrades' abilities."""
    lines = [_keyword_line(card, word) for word, value in card.keywords.items() if card.box.keywords.get(word) != value]
    lines += [
        f"From {giver.name}: {worded(ability, card.name, giver.name)}"
        for _, ability, giver in card.granted
        if giver.host is not card
    ]
    return list(dict.fromkeys(lines))


def _keyword_line(card: Card, word: Keyword) -> str:
    if isinstance(word, Mark):
        return sentence(word.text(), card.name)
    value = card.keywords[word]
    return f"Has {word.name} {value}." if value > 1 else f"Has {word.name}."
