"""Reads an open question: what it is for, how far a pick has got, and which cards make an order matter."""

from typing import Final

from ...engine.windows import applying
from ...model import events
from ...model.board import Board
from ...model.card import Card
from ...model.definition import House
from ...model.hooks import Occurrence
from ...model.player import Player
from ...model.scene import Scene
from ...words.terms.amounts import ALL, value_of
from ...words.terms.picks import Pick
from ..running.runner import Question

ORDER: Final = "order"
FLANK: Final = "flank"


def kind_of(board: Board, question: Question) -> str:
    """Return the purpose that the question was given, or else the one that its options suggest."""
    if board.purpose:
        return board.purpose
    first = question.options[0]
    if isinstance(first, Card):
        return "card"
    if isinstance(first, House):
        return "house"
    if isinstance(first, Player):
        return "player"
    if isinstance(first, int):
        return "number"
    return "choice"


class Progress:
    """How far a pick of several cards has got. `left` is None where any number may be picked."""

    def __init__(self, picked: list[Card], left: int | None) -> None:
        self.picked = picked
        self.left = left


def progress_of(board: Board, question: Question) -> Progress | None:
    pick, scene = question.prompt, board.cause
    if not isinstance(pick, Pick) or scene is None or pick.count == 1:
        return None
    picked: list[Card] = []
    for earlier in reversed(question.earlier):
        if earlier.prompt is pick and earlier.cause is scene:
            card = earlier.answer
            if not isinstance(card, Card) or card in question.options or card in picked:
                break  # That answer belongs to an earlier round of the same pick.
            picked.insert(0, card)
    if pick.count is ALL:
        return Progress(picked, None)
    count = max(1, value_of(pick.count, scene))
    picked = picked[len(picked) - len(picked) % count :]
    on_offer = len([option for option in question.options if isinstance(option, Card)])
    return Progress(picked, min(count - len(picked), on_offer))


def order_reasons(board: Board, question: Question) -> list[Scene]:
    """Return the abilities that make it matter in which order cards are readied or discarded, one for each name."""
    if kind_of(board, question) != ORDER:
        return []
    reasons: dict[str, Scene] = {}
    for card in question.options:
        if isinstance(card, Card) and card.in_play and card.exhausted and board.cause is None:
            event = events.READIES_IN_STEP
        elif isinstance(card, Card) and card in board.active.hand:
            event = events.DISCARDS_FROM_HAND
        else:
            continue
        for scene in applying(board, event, Occurrence(event, card.controller, card)):
            reasons.setdefault(scene.giver.name, scene)
    return list(reasons.values())
