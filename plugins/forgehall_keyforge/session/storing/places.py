"""Finds an ability's place in the text of a card. A place owes nothing to wording or to the names of classes."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from ...model.board import Board
from ...model.definition import Definition
from ...model.ruleset import Ruleset
from ...model.word import Ability, Word


class Place(NamedTuple):
    """The `holder`'s ability with this `number`, from 0."""

    holder: Definition
    number: int


@cache
def words_of(definition: Definition) -> list[Word]:
    """List the words of a card's text, each followed by those inside it."""
    return [word for ability in definition.box.abilities for word in ability.walk()]


@cache
def abilities_of(definition: Definition) -> list[Ability]:
    return [word for word in words_of(definition) if isinstance(word, Ability)]


def place_of(board: Board, ability: Ability, likely: Definition | None = None) -> Place | None:
    """Look in the `likely` card, then in those of the game, then in all. One built during the game has no place."""
    nearby = [card.definition for card in board.cards + board.live]
    for definition in nearby if likely is None else [likely, *nearby]:
        place = _places_in(definition).get(id(ability))
        if place is not None:
            return place
    return _all_places(board.ruleset).get(id(ability))


@cache
def _places_in(definition: Definition) -> dict[int, Place]:
    return _index([definition])


@lru_cache(16)
def _all_places(ruleset: Ruleset) -> dict[int, Place]:
    return _index(ruleset.definitions.values())


def _index(definitions: Iterable[Definition]) -> dict[int, Place]:
    places: dict[int, Place] = {}
    for definition in definitions:
        for number, ability in enumerate(abilities_of(definition)):
            places.setdefault(id(ability), Place(definition, number))
    return places


def choice_among(words: Iterable[Word], offered: list[Word]) -> Word | None:
    """Find the word that holds all the `offered` ones, such as a "choose one"."""
    wanted = {id(each) for each in offered}
    return next((word for word in words if wanted <= {id(each) for each in word.inner()}), None)
