"""Names cards and houses in the log, where "it" and "that house" would have nothing to refer to."""

import re
from collections import Counter
from typing import Final

from ..model.board import Board
from ..model.card import Card
from ..model.definition import House
from ..model.scene import Lasting
from ..model.textbox import sentence

_GAINED_TEXT: Final = re.compile(r"(“[^“”]*\.”)")
_PRONOUNS: Final = ("it", "they")
_PLURALS: Final = ("they", "them")


def names(cards: list[Card]) -> str:
    """List cards as "Troll, 2x Urchin and Anger"."""
    counts = Counter([card.name for card in cards])
    listed = [name if count == 1 else f"{count}x {name}" for name, count in counts.items()]
    return " and ".join([", ".join(listed[:-1]), listed[-1]] if len(listed) > 1 else listed)


def lasting_text(board: Board, lasting: Lasting, giver: str = "") -> str:
    text = lasting.ability.text()
    meanings = house_meanings(lasting.house)
    meanings["your opponent"] = board.players[lasting.seat].opponent.name
    if not text.lower().startswith(("after ", "when ")):  # There "it" and "that much" come from each event.
        picked = {"it": lasting.it, "they": lasting.it, "that creature": lasting.it}
        picked["the chosen card"] = picked["the chosen creature"] = lasting.chosen
        if not (lasting.it and lasting.chosen) or lasting.it == lasting.chosen:
            picked["that card"] = lasting.it or lasting.chosen
        meanings.update(card_meanings(board, {**picked, **lasting.picks}))
        meanings["that much"] = str(lasting.amount)
    return with_names(sentence(text, lasting.card.name, giver), meanings)


def house_meanings(house: House | None) -> dict[str, str]:
    if house is None:
        return {}
    return {
        "that house": f"house {house.name}",
        "the house that you chose": house.name,
        "any other house": f"any house but {house.name}",
    }


def card_meanings(board: Board, picked: dict[str, list[Card]]) -> dict[str, str]:
    """Name the cards that each phrase stands for, if both players can see them."""
    meanings = {}
    for phrase, cards in picked.items():
        if cards and all(is_in_sight(board, card) for card in cards):
            meanings[phrase] = names(cards) if len(cards) == 1 or phrase in _PLURALS else f"each of {names(cards)}"
    return meanings


def is_in_sight(board: Board, card: Card) -> bool:
    owner = board.players[card.owner]
    return card.in_play or card in owner.discard or card in owner.purged


def with_names(text: str, meanings: dict[str, str]) -> str:
    """Replace each phrase outside quoted abilities, and a pronoun only as the first subject, where it cannot err."""
    if not meanings:
        return text
    phrases = [rf"(?:^|(?<=^while )){each}" if each in _PRONOUNS else re.escape(each) for each in meanings]
    pattern = re.compile(rf"\b(?:{'|'.join(phrases)})\b", re.IGNORECASE)
    by_phrase = {phrase.lower(): meaning for phrase, meaning in meanings.items()}

    def meaning_of(match: re.Match[str]) -> str:
        meaning = by_phrase[match[0].lower()]
        return meaning.replace("each of ", "Each of ", 1) if match[0][0].isupper() else meaning

    parts = _GAINED_TEXT.split(text)
    return "".join([part if place % 2 else pattern.sub(meaning_of, part) for place, part in enumerate(parts)])
