"""The names by which records and programs know moves and answers."""

from collections import Counter

from forgehall import fold

from ...model.board import Board
from ...model.card import Card
from ...model.definition import House
from ...model.player import Player
from ...model.scene import Scene
from ...model.textbox import sentence
from ...model.word import Word
from ..running.runner import MoveToken, Question, card_of


def move_name(board: Board, move: MoveToken) -> str:
    card = card_of(board, move[1])
    return move[0].name if card is None else f"{move[0].name} {_card_name(card)}"


def answer_names(board: Board, question: Question) -> list[str]:
    return numbered([_answer_name(board, option) for option in question.options])


def numbered(names: list[str]) -> list[str]:
    """Tell repeats apart, as "troll" and "troll 2"."""
    seen: Counter[str] = Counter()
    result = []
    for name in names:
        seen[name] += 1
        result.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return result


def _answer_name(board: Board, option: object) -> str:
    if isinstance(option, Card):
        return _card_name(option)
    if isinstance(option, House):
        return option.id
    if isinstance(option, Player):
        return f"seat {option.seat}"
    if isinstance(option, Scene):
        return f"{_card_name(option.card)} {type(option.ability).__name__.strip('_').lower()}"
    if isinstance(option, Word):
        return fold(sentence(option.text(), board.cause.card.name if board.cause else "it"))
    return str(option)


def _card_name(card: Card) -> str:
    return f"{card.definition.id}#{card.serial}"
