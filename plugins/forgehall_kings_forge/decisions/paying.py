"""Which actions a supply can pay for, and how a payment is shown (K15, K16, K76, R8)."""

from functools import lru_cache

from ..box.cards import Action
from ..box.costs import Paid, Payment
from ..box.dice import KINDS, LIBRARY, Counts, counts_text, total
from ..box.facts import Facts
from ..engine.board import Board


def payment_text(payment: Payment) -> str:
    if not any(payment.lost) and not payment.offered:
        return counts_text(payment.placed)
    parts = [(payment.lost, " (lost)"), (payment.given, " (given)"), (payment.placed, " (not lost)")]
    return " and ".join([counts_text(dice) + note for dice, note in parts if any(dice)])


def payment_facts(dice: Paid) -> list[Facts]:
    return [{"colour": KINDS[kind], "outcome": outcome} for kind, outcome in dice]


def cheapest_payment(board: Board, action: Action) -> Payment:
    payment = action.payment(board.player.supply)
    assert payment is not None, "only an action that can be paid for is offered"
    return payment


def affordable(board: Board, *, dearer: bool) -> list[Action]:
    """List the actions that can be paid for. Unless `dearer`, a dock offers each ware at its best price only."""
    supply, actions = board.player.supply, []
    dice = total(supply)
    for card in board.row:
        for action in card.actions:
            if _can_pay(action, supply, dice) and (not action.copies or copies(board, action)):
                actions.append(action)
    if not board.row:
        return actions
    for dock in board.box.docks:
        for ware in dock.wares:
            for action in ware:
                if _can_pay(action, supply, dice) and action.slot not in board.closed_slots:
                    actions.append(action)
                    if not dearer:
                        break
    return actions


def copyable(board: Board) -> list[Action]:
    actions: list[Action] = []
    for rival in board.players:
        if rival is not board.player:
            for action in rival.taken:
                if not action.copies and action not in actions:
                    actions.append(action)
    return actions


def copies(board: Board, action: Action) -> list[Action]:
    """List what a copying action can become, and be paid for."""
    supply = board.player.supply
    actions = [joined(action, copied) for copied in copyable(board)]
    return [each for each in actions if can_pay(each, supply)]


@lru_cache(maxsize=1024)
def joined(action: Action, copied: Action) -> Action:
    cost, effects = action.cost + copied.cost, action.effects + copied.effects
    return Action(action.source, action.words, cost, effects, action.side, "", copied.takes_all, False, copied)


def can_pay(action: Action, supply: Counts) -> bool:
    return _can_pay(action, supply, total(supply))


def _can_pay(action: Action, supply: Counts, dice: int) -> bool:
    if len(action.cost) > dice:
        return False
    return (action.takes_any and not supply[LIBRARY]) or action.payment(supply) is not None
