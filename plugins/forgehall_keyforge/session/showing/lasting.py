"""Shows the lasting effects in force."""

from ...engine.referents import lasting_text
from ...model.board import Board
from ...model.card import Card
from ...model.scene import FOR_EVER, Lasting
from .card_text import worded
from .facts import Facts, filled


def lasting_note(board: Board, lasting: Lasting) -> str:
    text = lasting_text(board, lasting)
    about = [card.name for card in _cards(lasting) if card.name not in text]
    note = f"{board.players[lasting.seat].name}'s {lasting.card.name}, {_span(board, lasting)}: {text}"
    return f"{note} [{', '.join(about)}]" if about else note


def lasting_facts(lasting: Lasting) -> Facts:
    facts: Facts = {
        "seat": lasting.seat,
        "source": lasting.card.piece_id,
        "name": lasting.card.name,
        "text": worded(lasting.ability, lasting.card.name),
        "begins": lasting.begins,
        "ends": None if lasting.ends == FOR_EVER else lasting.ends,
    }
    extras: Facts = {
        "while": "" if lasting.tied is None else lasting.tied.piece_id,
        "pieces": [card.piece_id for card in _cards(lasting)],
        "house": "" if lasting.house is None else lasting.house.id,
        "once": lasting.once,
    }
    return facts | filled(extras)


def _cards(lasting: Lasting) -> list[Card]:
    """Only cards in play are named: one that the effect picked from a pile may be hidden."""
    return [card for card in lasting.chosen or lasting.it if card.in_play]


def _span(board: Board, lasting: Lasting) -> str:
    if lasting.ends == FOR_EVER:
        return "for good" if lasting.tied is None else f"while {lasting.tied.name} is in play"
    if lasting.ends == board.turn:
        return "this turn"
    return f"in turn {lasting.ends}" if lasting.begins > board.turn else f"through turn {lasting.ends}"
