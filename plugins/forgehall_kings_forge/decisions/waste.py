"""Which gather moves waste something, for warnings and for random play."""

from typing import Final

from ..box.cards import Action
from ..box.dice import total
from ..box.effects import Gain, Grant, Roll
from ..engine.board import Board
from .paying import copies

ENOUGH_DICE: Final = 16
"""Trading down to fewer dice than this counts as waste, or random play would never have enough to finish."""


def is_worthwhile(board: Board, action: Action) -> bool:
    player = board.player
    if action.dice_given_up > max(0, total(player.supply) + total(player.smithy) + total(player.placed) - ENOUGH_DICE):
        return False
    if action.copies:
        return any(is_worthwhile(board, each) for each in copies(board, action))
    return not is_futile(board, action)


def is_futile(board: Board, action: Action) -> bool:
    needed = action.stock_needed
    return needed is not None and not any(board.stock[kind] for kind in needed)


def pass_warning(board: Board) -> str:
    for card in board.row:
        for action in card.actions:
            gives_dice = any(isinstance(each, (Gain, Roll)) for each in action.effects) and not is_futile(board, action)
            helps_roll = any(isinstance(effect, Grant) for effect in action.effects) and any(board.player.supply)
            if not action.cost and (gives_dice or helps_roll):
                return f"{card.name} still offers something free: {action.reward_text()}."
    return ""
