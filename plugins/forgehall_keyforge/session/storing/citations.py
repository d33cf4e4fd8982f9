"""Names an ability in plain data, so that a snapshot can refer to it."""

from forgehall import Data, ForgehallError

from ...model.board import Board
from ...model.definition import Definition
from ...model.ruleset import Ruleset
from ...model.word import Ability
from .descriptions import Indescribable, describe, rebuild
from .old_names import old_kinds
from .places import abilities_of, place_of


def cite(board: Board, ability: Ability) -> Data:
    """Name an ability by the card whose text holds it and its number there. Describe one that no card holds."""
    place = place_of(board, ability)
    if place is not None:
        return [board.ruleset.id_of(place.holder), place.number]
    try:
        return {"built": describe(board, ability)}
    except Indescribable:  # The game itself can go on. Only going back to this snapshot cannot.
        return {"lost": ability.text()}


def cited(ruleset: Ruleset, citation: Data) -> Ability:
    if isinstance(citation, dict):
        return _built(ruleset, citation)
    holder = ruleset.definitions[citation[0]]
    if len(citation) == 2:
        return abilities_of(holder)[int(citation[1])]
    return _cited_by_kind(holder, str(citation[1]).strip("_").lower(), int(citation[2]))


def _built(ruleset: Ruleset, citation: dict[str, Data]) -> Ability:
    if "lost" in citation:
        raise ForgehallError(
            f"The lasting ability “{str(citation['lost'])[:200]}” was built during the game, and cannot be stored.",
            "Its card's author can mend that by making it a field of the effect that begins it.",
        )
    ability = rebuild(ruleset, citation["built"])
    if not isinstance(ability, Ability):
        raise ValueError("no ability")
    return ability


def _cited_by_kind(holder: Definition, kind: str, number: int) -> Ability:
    """Read a citation of release 1.0.0. If the card has since been built otherwise, take its nearest inner ability."""
    abilities = abilities_of(holder)
    alike = [ability for ability, old in zip(abilities, old_kinds(holder), strict=True) if old == kind]
    nested = [each for each in abilities if each not in holder.box.abilities]
    return alike[min(number, len(alike) - 1)] if alike else (nested or abilities)[0]
