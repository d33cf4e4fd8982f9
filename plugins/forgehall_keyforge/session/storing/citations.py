"""Names an ability in plain data, so that a snapshot can refer to it."""

from functools import cache
from itertools import chain

from forgehall import Data

from ...model.board import Board
from ...model.definition import Definition
from ...model.ruleset import Ruleset
from ...model.word import Ability


@cache
def _abilities(definition: Definition) -> list[Ability]:
    return [word for ability in definition.box.abilities for word in ability.walk() if isinstance(word, Ability)]


def cite(board: Board, ability: Ability) -> Data:
    """Name an ability by the card whose text holds it, its kind, and which of that kind it is there."""
    definitions = chain([card.definition for card in board.cards + board.live], board.ruleset.definitions.values())
    holder = next(definition for definition in definitions if ability in _abilities(definition))
    alike = [each for each in _abilities(holder) if type(each) is type(ability)]
    return [holder.id, type(ability).__name__, alike.index(ability)]


def cited(ruleset: Ruleset, citation: Data) -> Ability:
    """Find a cited ability. If a later release words the card otherwise, take the nearest inner ability."""
    card, kind, place = citation
    abilities = _abilities(ruleset.definitions[card])
    alike = [each for each in abilities if type(each).__name__ == kind]
    nested = [each for each in abilities if each not in ruleset.definitions[card].box.abilities]
    return alike[min(int(place), len(alike) - 1)] if alike else (nested or abilities)[0]
