"""Describes cards and questions by their words. Each term has learned weights, so a card never seen has some too."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from ...model.definition import CREATURE_TYPE, Definition
from ...model.keywords import Keyword, Valued
from ...model.word import Ability, Word
from ...words.effect import Effect
from ...words.selection import Cards
from ...words.terms.happenings import Happening
from ...words.terms.kinds import Kind
from ...words.terms.players import Who

OWN_TERM: Final = "id "
"""Begins the term that one card alone has. Its weights say how that card differs from what its words suggest."""


@cache
def card_terms(card: Definition) -> list[str]:
    terms = ["card", card.type, f"{OWN_TERM}{card.id}", f"{card.aember} aember"]
    if card.type == CREATURE_TYPE:
        terms += [f"{min(card.power, 10)} power", f"{min(card.armor, 3)} armor"]
    if card.is_top_half:
        terms.append("top half")
    for ability in card.box.abilities:
        terms += _ability_terms(ability)
    return list(dict.fromkeys(terms))


def effect_terms(effect: Word) -> list[str]:
    """Describe an effect that a player may take or leave."""
    return list(dict.fromkeys([f"take {phrase}" for word in effect.walk() for phrase in _phrases(word)]))


def pick_terms(effect: Word) -> list[str]:
    """Describe the effect that a pick is made for."""
    return [f"pick for {phrase}" for phrase in _phrases(effect)]


def picks_in(word: Word, effect: Word | None = None) -> Iterator[tuple[Word, Word]]:
    """Yield each selection of cards in an ability, with the effect that it serves."""
    if isinstance(word, Cards) and effect is not None:
        yield word, effect
    inner = word.inner()
    for place, each in enumerate(inner):
        if type(each).__name__ == "Choose" and place + 1 < len(inner):
            # Choosing does nothing by itself: the step after it says what the pick is for.
            yield from [(pick, _first_deed(inner[place + 1])) for pick in each.walk() if isinstance(pick, Cards)]
        else:
            yield from picks_in(each, word if isinstance(word, Effect) else effect)


def _first_deed(effect: Word) -> Word:
    inner = [each for each in effect.inner() if isinstance(each, Effect)]
    return _first_deed(inner[0]) if inner else effect


def _ability_terms(ability: Ability) -> Iterator[str]:
    lead_in = _name(ability)
    for word in ability.walk():
        phrases = _phrases(word)
        yield from phrases
        if phrases and word is not ability:
            yield f"{lead_in}: {phrases[0]}"


def _phrases(word: Word) -> list[str]:
    """Name a word alone, with its number, and with whom it is aimed at."""
    if isinstance(word, Cards | Who):
        return []
    name = _name(word)
    phrases = [name]
    amount = getattr(word, "amount", getattr(word, "change", None))
    if isinstance(amount, int):
        phrases.append(f"{name} {max(-3, min(amount, 5))}")
    aims = [each for each in word.inner() if isinstance(each, Cards | Who)]
    if aims:
        phrases.append(f"{name} {_aim(aims[0])}")
    return phrases


def _name(word: Word) -> str:
    if isinstance(word, Happening):
        return word.event.name
    keyword = word.keyword if isinstance(word, Valued) else word
    return keyword.name if isinstance(keyword, Keyword) else type(word).__name__


def _aim(word: Word) -> str:
    kind = next((each for each in word.walk() if isinstance(each, Kind)), None)
    if kind is None:
        return word.name if isinstance(word, Who) else type(word).__name__
    side = kind.holder if kind.zones else kind.side
    return " ".join([type(word).__name__, side.name if side else "any", *kind.types, *[zone.id for zone in kind.zones]])
