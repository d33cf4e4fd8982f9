"""Which gather moves waste something, for warnings and for random play."""

from functools import lru_cache

from ..box.cards import RETURNS, Action
from ..box.dice import KINDS, LIBRARY
from ..box.effects import Gain, Grant, Peddle, Roll
from ..engine.board import Board
from .paying import copies

ENOUGH_DICE = 16
"""Trading down to fewer dice than this counts as waste, or random play would never have enough to finish."""


def worthwhile(board: Board, actions: list[Action]) -> list[Action]:
    player = board.player
    spare = max(0, sum(player.supply) + sum(player.smithy) + sum(player.placed) - ENOUGH_DICE)
    actions = [action for action in actions if _dice_given_up(action) <= spare]
    if 0 in board.stock:
        actions = [action for action in actions if not is_futile(board, action)]
    return [action for action in actions if not action.copies or worthwhile(board, copies(board, action))]


def is_futile(board: Board, action: Action) -> bool:
    needed = _stock_needed(action)
    return needed is not None and not any(board.stock[kind] for kind in needed)


@lru_cache(maxsize=256)
def _stock_needed(action: Action) -> tuple[int, ...] | None:
    """List the kinds of which the stock must have one for the action to be of use. None if it needs no stock."""
    kinds: list[int] = []
    for effect in action.effects:
        if isinstance(effect, Gain):
            kinds += [kind for kind, count in enumerate(effect.goods) if count]
        elif isinstance(effect, Roll):
            kinds.append(KINDS.index(effect.colour))
        else:
            return None
    return tuple(kinds)


@lru_cache(maxsize=256)
def _dice_given_up(action: Action) -> int:
    gained = sum(sum(effect.goods[:LIBRARY]) for effect in action.effects if isinstance(effect, Gain))
    gained += sum(isinstance(effect, Peddle) for effect in action.effects)
    return sum(square.outcome != RETURNS for square in action.cost) - gained


def pass_warning(board: Board) -> str:
    for card in board.row:
        for action in card.actions:
            gives_dice = any(isinstance(each, Gain | Roll) for each in action.effects) and not is_futile(board, action)
            helps_roll = any(isinstance(effect, Grant) for effect in action.effects) and any(board.player.supply)
            if not action.cost and (gives_dice or helps_roll):
                return f"{card.name} still offers something free: {action.reward_text()}."
    return ""
