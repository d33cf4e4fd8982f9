"""Checks a whole card: its facts, and each of its abilities."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Final

from ...model import keywords
from ...model.definition import ACTION_TYPE, ARTIFACT_TYPE, CREATURE_TYPE, UPGRADE_TYPE, Definition, Icon
from ...model.houses import BOOKLET_HOUSES
from ...model.keywords import Keyword, Valued
from ...model.word import Ability
from ..grammar import indefinite
from .walk import CONDITIONAL, LASTING, PRINTED, Check, Fault, describe, name_of

BASE_TYPES: Final = (CREATURE_TYPE, ACTION_TYPE, ARTIFACT_TYPE, UPGRADE_TYPE)

_HOUSE_IDS: Final = frozenset(house.id for house in BOOKLET_HOUSES)
_BASE_KEYWORDS: Final = frozenset(each for each in vars(keywords).values() if isinstance(each, Keyword))
_ON_ANY_CARD: Final = (keywords.ALPHA, keywords.OMEGA)
_ON_ANY_CARD_IN_PLAY: Final = (keywords.INVULNERABLE, keywords.IS_DESTROYED_AT_ONCE)
_ON_ARTIFACTS: Final = (keywords.VERSATILE, keywords.TREACHERY)

_already_checked: Final = ContextVar("already_checked", default=False)


@contextmanager
def already_checked(is_checked: bool) -> Iterator[None]:
    """Build cards without checking them, if their set's tests have. The check is half the cost of building a card."""
    token = _already_checked.set(is_checked)
    try:
        yield
    finally:
        _already_checked.reset(token)


class CheckedDefinition(Definition):
    """A card whose constructor has called `check_parts`."""


def check_card(card: Definition) -> None:
    """Raise `ForgehallError` for a card that would not do what its text says."""
    if not isinstance(card, CheckedDefinition):
        numbers = {"power": card.power, "armor": card.armor, "aember": card.aember}
        check_parts(card.name, card.type, card.box.abilities, " ".join(card.traits), card.enhance, **numbers)


def check_parts(
    name: object, card_type: str, abilities: Iterable[object], traits: object, enhance: object, **numbers: object
) -> None:
    """Check what a card is made from, before the engine reads any of it."""
    if _already_checked.get():
        return
    check = Check(
        f"“{name}”" if isinstance(name, str) else "with no name", card_type if card_type in BASE_TYPES else ""
    )
    if not isinstance(name, str) or not name.strip():
        check.refuse("its name", Fault(f"is {describe(name)}", "Give the card's name first."))
    for field, number in numbers.items():
        if type(number) is not int or number < 0:
            check.refuse(f"its `{field}`", Fault(f"is {describe(number)}", "Give a whole number, 0 or more."))
    if not isinstance(traits, str):
        check.refuse("its `traits`", Fault(f"is {describe(traits)}", 'Give one string, such as "giant knight".'))
    for trait in traits.split():
        if fault := trait_fault(trait):
            check.refuse("its `traits`", fault)
    if not isinstance(enhance, tuple | list) or not all(each is None or isinstance(each, Icon) for each in enhance):
        check.refuse("its `enhance`", Fault(f"is {describe(enhance)}", "Give a tuple, such as (DRAW_ICON,)."))
    printed = []
    for ability in abilities:
        if not isinstance(ability, Ability):
            remedy = "List abilities after the name. An effect needs a lead-in, as in Play(Gain(1))."
            check.refuse(describe(ability), Fault("is no ability", remedy))
        printed.append(ability)
    check_abilities(check, printed, known=(), place=PRINTED, card_type=check.card_type)


def check_abilities(
    check: Check, abilities: Sequence[Ability], *, known: Iterable[str], place: str, card_type: str
) -> None:
    """Check abilities that stand in one place, on a card of one type."""
    check.apart(abilities, known=known, place=place, card_type=card_type)
    for ability in abilities:
        if fault := _misplaced(ability, place, card_type):
            check.refuse(name_of(ability.keyword if isinstance(ability, Valued) else ability), fault)


def _misplaced(ability: Ability, place: str, card_type: str) -> Fault | None:
    if isinstance(ability, Valued) and (type(ability.value) is not int or ability.value < 0):
        return Fault(f"has {ability.value!r} as its number", "Give it 0 or more.")
    keyword = ability.keyword if isinstance(ability, Valued) else ability
    if place in (CONDITIONAL, LASTING):
        if isinstance(keyword, Keyword):
            return Fault("is given to no card", "Wrap it in gets(...) or Gives(cards, ...).")
        if ability.own_hooks() and not ability.hooks():
            remedy = "Put an If inside it, or give it to a card with gets(...)."
            return Fault("waits on its own card, so it does nothing in While or a lasting effect", remedy)
    elif place == PRINTED and card_type and isinstance(keyword, Keyword) and not _suits(keyword, card_type):
        remedy = "Give it to the creature, with host_gets(...)." if card_type == UPGRADE_TYPE else "Leave it out."
        return Fault(f"does nothing on {indefinite(card_type)}", remedy)
    return None


def _suits(keyword: Keyword, card_type: str) -> bool:
    if card_type == CREATURE_TYPE or keyword not in _BASE_KEYWORDS or keyword in _ON_ANY_CARD:
        return True
    if keyword in _ON_ANY_CARD_IN_PLAY:
        return card_type != ACTION_TYPE
    return keyword in _ON_ARTIFACTS and card_type == ARTIFACT_TYPE


def trait_fault(trait: str) -> Fault | None:
    if "".join(trait.lower().split()) in _HOUSE_IDS:
        constant = "_".join(trait.upper().split())
        return Fault(f"has “{trait}” as a trait, but that is a house", f"Write {constant}, with no quotes.")
    if trait != trait.lower() or trait.split() != [trait] or "," in trait:
        return Fault(f"has “{trait}” as a trait", 'Write a trait as one word in lower case, such as "giant".')
    return None


def choice_fault(what: str, value: object, choices: Collection[str]) -> Fault | None:
    """Return a fault unless `value` is among `choices`."""
    if value in choices:
        return None
    return Fault(f"knows no {what} {value!r}", f"Choose from {', '.join(map(repr, choices))}.")
