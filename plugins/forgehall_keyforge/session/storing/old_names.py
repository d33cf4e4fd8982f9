"""The names that release 1.0.0 gave to answers and abilities, which its records and programs still use.

It took them from class names and from generated text. Those of its own cards are frozen in `old_names.toml`. Any
other card goes by today's class names and text, which is right for as long as its author changes neither.
"""

from functools import cache
from importlib.resources import files

from forgehall import Data, fold

from ...model.board import Board
from ...model.definition import Definition
from ...model.scene import Scene
from ...model.textbox import sentence
from ...model.word import Ability, Word
from ..running.runner import Question
from .naming import alternatives, card_name, numbered
from .places import abilities_of, place_of


def old_answer(board: Board, question: Question, name: str) -> int | None:
    """Return the place of the answer that went by this name, if there is one."""
    scenes = [option for option in question.options if isinstance(option, Scene)]
    effects = [option for option in question.options if isinstance(option, Word)]
    namings: list[list[str]] = []
    if len(scenes) == len(question.options):
        namings = [[f"{card_name(scene.card)} {_old_kind(board, scene)}" for scene in scenes]]
    elif len(effects) == len(question.options):
        namings = _old_effect_names(board, effects, alternatives(board, question))
    for names in map(numbered, namings):
        if name in names:
            return names.index(name)
    return None


def old_kinds(definition: Definition) -> list[str]:
    """Return the kind of each of a card's abilities, in the order of `abilities_of`."""
    abilities = abilities_of(definition)
    kinds: list[str] = frozen()["abilities"].get(definition.id, "").split()
    return kinds if len(kinds) == len(abilities) else [_class_name(each) for each in abilities]


@cache
def frozen() -> dict[str, Data]:
    import tomllib  # Late: only old records need it.

    return tomllib.loads(files("forgehall_keyforge.session.storing").joinpath("old_names.toml").read_text("utf-8"))


def _old_kind(board: Board, scene: Scene) -> str:
    place = place_of(board, scene.ability, scene.giver.definition)
    if place is not None:
        return old_kinds(place.holder)[place.number]
    # An ability that was split into parts has their class.
    giver = scene.giver.definition
    for ability, kind in zip(abilities_of(giver), old_kinds(giver), strict=True):
        if type(ability) is type(scene.ability):
            return kind
    return _class_name(scene.ability)


def _class_name(ability: Ability) -> str:
    return type(ability).__name__.strip("_").lower()


def _old_effect_names(board: Board, offered: list[Word], effects: list[Word]) -> list[list[str]]:
    """Return each way in which the `offered` ones among the `effects` may have been named."""
    cause = board.cause
    place = None if cause is None else place_of(board, cause.ability, cause.giver.definition)
    wordings: list[list[str]] = [] if place is None else frozen()["alternatives"].get(place.holder.id, [])
    subject = "it" if cause is None else cause.card.name
    return [
        [fold(sentence(texts[effects.index(effect)], subject)) for effect in offered]
        for texts in [*wordings, [effect.text() for effect in effects]]
        if len(texts) == len(effects)
    ]
