"""What it costs to spend an action before its moment.

The quick policy seldom picks a house for the sake of one card, so playing on by it makes too little of holding one.
"""

from typing import Final

from ...engine.moves import DISCARD_CARD, PLAY
from ...engine.windows import own_scenes
from ...model import events
from ...model.board import Board
from ...model.definition import ACTION_TYPE
from ..running.runner import MoveToken, card_of
from . import columns
from .model import Model

_AT_ITS_MOMENT: Final = 2.5
"""A card's learned worth is a mean over all positions, those in which it does nothing included."""


def waste(model: Model, board: Board, move: MoveToken) -> float:
    """For a move that spends an action to no effect, return the log-odds that the card adds when it is needed."""
    verb, card = move[0], card_of(board, move[1])
    if card is None or card.type != ACTION_TYPE or (verb is not PLAY and verb is not DISCARD_CARD):
        return 0.0
    against_check = model.card(card.definition).weights[columns.HELD_AGAINST_CHECK].dot(model.slope_in_hand)
    worth = model.worth_in_hand(card.definition) + max(0.0, against_check)
    scenes = own_scenes(board, card, events.PLAYS.own, board.active) if worth > 0.0 else []
    return _AT_ITS_MOMENT * worth if scenes and all(scene.ability.idle(scene) for scene in scenes) else 0.0
