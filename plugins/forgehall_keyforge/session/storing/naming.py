"""The names by which records and programs know moves and answers. They owe nothing to wording or to class names."""

from collections import Counter

from ...model.board import Board
from ...model.card import Card
from ...model.definition import House
from ...model.player import Player
from ...model.scene import Scene
from ...model.word import Word
from ..running.runner import MoveToken, Question, card_of
from .places import choice_among, place_of


def move_name(board: Board, move: MoveToken) -> str:
    card = card_of(board, move[1])
    return move[0].name if card is None else f"{move[0].name} {card_name(card)}"


def answer_names(board: Board, question: Question) -> list[str]:
    effects = alternatives(board, question)
    return numbered([_answer_name(board, option, effects) for option in question.options])


def numbered(names: list[str]) -> list[str]:
    """Tell repeats apart, as "troll" and "troll 2"."""
    seen: Counter[str] = Counter()
    result = []
    for name in names:
        seen[name] += 1
        result.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return result


def card_name(card: Card) -> str:
    return f"{card.definition.id}#{card.serial}"


def alternatives(board: Board, question: Question) -> list[Word]:
    """Return the effects that a question chooses between, with those that are not on offer now."""
    offered = [option for option in question.options if isinstance(option, Word)]
    choice = choice_among(board.cause.ability.walk(), offered) if offered and board.cause else None
    return offered if choice is None else choice.inner()


def _answer_name(board: Board, option: object, effects: list[Word]) -> str:
    if isinstance(option, Card):
        return card_name(option)
    if isinstance(option, House):
        return option.id
    if isinstance(option, Player):
        return f"seat {option.seat}"
    if isinstance(option, Scene):
        return f"{card_name(option.card)} {_ability_name(board, option)}"
    if isinstance(option, Word):
        return f"effect:{effects.index(option) + 1}"
    return str(option)


def _ability_name(board: Board, scene: Scene) -> str:
    place = place_of(board, scene.ability, scene.giver.definition)
    if place is None:
        return "ability"
    if place.holder is scene.card.definition:
        return f"ability:{place.number + 1}"
    return f"ability:{place.holder.id}:{place.number + 1}"
