"""Describes the answers to a question as options."""

from typing import Final

from forgehall import Option, fold

from ...model.board import Board
from ...model.card import Card
from ...model.definition import House
from ...model.player import Player
from ...model.scene import Scene
from ...model.textbox import sentence
from ...model.word import Word
from ...words.grammar import NUMBER_WORDS
from ..running.runner import Question
from ..storing.naming import answer_names, numbered
from .facts import Facts, card_facts
from .places import place_facts, whereabouts
from .questions import FLANK, kind_of

_OWN_VERBS: Final = ("yes", "no", "done")
_FACT_BY_PURPOSE: Final = {"key": "colour", "name": "name"}


def answers(board: Board, question: Question) -> list[Option]:
    kind = kind_of(board, question)
    options = []
    for option, name, words in zip(
        question.options, answer_names(board, question), answer_words(board, question), strict=True
    ):
        verb, pieces, facts = _place(board, option) if kind == FLANK else _facts(board, kind, option)
        options.append(Option(name, words, _text(board, option), verb=verb, pieces=pieces, facts=facts))
    return options


def answer_words(board: Board, question: Question) -> list[str]:
    return numbered([_words(board, option) for option in question.options])


def _words(board: Board, option: object) -> str:
    if isinstance(option, Card):
        return fold(option.definition.label)
    if isinstance(option, House):
        return fold(option.name)
    if isinstance(option, Player):
        return "me" if option is board.active else "opponent"
    if isinstance(option, Scene):
        return fold(option.giver.name)
    if isinstance(option, int):
        return NUMBER_WORDS[option] if option < len(NUMBER_WORDS) else f"amount {option}"
    return fold(_text(board, option))


def _text(board: Board, option: object) -> str:
    if isinstance(option, Card):
        label, where = option.definition.label, whereabouts(board, option)
        return f"{label} ({where})" if where else label
    if isinstance(option, House):
        if board.cause is not None:
            return option.name
        in_hand, in_play = _cards_of(board.active, option)
        return f"{option.name} ({in_hand} in hand, {in_play} in play)"
    if isinstance(option, Player):
        return f"{option.name} (you)" if option is board.active else option.name
    if isinstance(option, Scene):
        about = "".join([f" [{card.name}]" for card in _about(option)])
        return f"{option.giver.name} – {option.text()}{about}"
    if isinstance(option, Word):
        return sentence(option.text(), board.cause.card.name if board.cause else "it")
    return str(option)[:1].upper() + str(option)[1:]


def _facts(board: Board, kind: str, option: object) -> tuple[str, tuple[str, ...], Facts]:
    """Return an answer's verb, pieces and facts."""
    if isinstance(option, Card):
        return "card", (option.piece_id,), place_facts(board, option)
    if isinstance(option, House):
        return "house", (), _house_facts(board, option)
    if isinstance(option, Player):
        return "player", (), {"seat": option.seat}
    if isinstance(option, Scene):
        facts: Facts = {"text": option.text()}
        if not option.giver.in_play:
            facts["card"] = card_facts(option.giver, board.active.seat)
        return "ability", tuple([card.piece_id for card in (option.giver, *_about(option))]), facts
    if isinstance(option, Word):
        return "effect", (), {"text": _text(board, option)}
    if isinstance(option, int):
        return "number", (), {"number": option}
    if kind in _FACT_BY_PURPOSE:
        return kind, (), {_FACT_BY_PURPOSE[kind]: str(option)}
    return (str(option), (), {}) if option in _OWN_VERBS else ("choice", (), {"choice": str(option)})


def _place(board: Board, option: object) -> tuple[str, tuple[str, ...], Facts]:
    player = board.asked_for or board.active
    line = [card for card in player.battleline if card is not board.asked_about]
    if isinstance(option, Card):
        return "place", (option.piece_id,), {"seat": player.seat, "index": line.index(option)}
    return "place", (), {"seat": player.seat, "index": 0 if option == "left" else len(line), "flank": str(option)}


def _house_facts(board: Board, house: House) -> Facts:
    facts: Facts = {"house": house.id, "name": house.name, "colour": house.colour}
    if board.cause is None:
        facts["in_hand"], facts["in_play"] = _cards_of(board.active, house)
    return facts


def _cards_of(player: Player, house: House) -> tuple[int, int]:
    """Count a player's cards of a house in hand, and in play."""
    in_hand = [card for card in player.hand if house in card.houses]
    in_play = [card for card in player.battleline + player.artifacts if house in card.houses]
    return len(in_hand), len(in_play)


def _about(scene: Scene) -> list[Card]:
    return [card for card in scene.it if card.in_play or card.gone]
