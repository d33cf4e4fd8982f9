"""Which dice can cover a cost, and which actions a supply can pay for (K15, K16, K76, R8)."""

from dataclasses import replace
from functools import lru_cache

from ..box.cards import GIVEN, LOST, RETURNS, Action, Dock, GatherCard, Square
from ..box.dice import KINDS, Counts, adjusted, counts_text, minus, tally
from ..box.facts import Facts
from ..engine.board import Board

Payment = tuple[tuple[int, str], ...]
"""For each die paid, its kind and its outcome."""

_OUTCOME_NOTES = {LOST: " (lost)", GIVEN: " (given)", RETURNS: " (not lost)"}


@lru_cache(maxsize=20_000)
def cheapest_payment(action: Action, supply: Counts) -> Payment | None:
    if not action.takes_all:
        return cover(action.cost, supply)
    first = cover(action.cost[:-1], supply)
    if first is None:
        return None
    left = minus(supply, tally(kind for kind, _ in first))
    rest = tuple((kind, RETURNS) for kind in action.cost[-1].kinds for _ in range(left[kind]))
    return first + rest if rest else None


@lru_cache(maxsize=20_000)
def cover(cost: tuple[Square, ...], supply: Counts) -> Payment | None:
    """Cover the squares with the cheapest dice, first those that do not come back. None if they cannot be covered."""
    if not cost:
        return ()
    if len(cost) > sum(supply):
        return None
    square, others = _first_to_cover(cost)
    for kind in square.kinds:
        if supply[kind] and (rest := cover(others, adjusted(supply, kind, -1))) is not None:
            return ((kind, square.outcome), *rest)
    return None


@lru_cache(maxsize=1024)
def _first_to_cover(cost: tuple[Square, ...]) -> tuple[Square, tuple[Square, ...]]:
    square, *others = sorted(cost, key=lambda square: square.outcome == RETURNS)
    return square, tuple(others)


@lru_cache(maxsize=1024)
def paid_as(payment: Payment, outcome: str) -> Counts:
    return tally(kind for kind, each in payment if each == outcome)


def payment_text(payment: Payment) -> str:
    parts = [(counts_text(paid_as(payment, outcome)), note) for outcome, note in _OUTCOME_NOTES.items()]
    if all(outcome == RETURNS for _, outcome in payment):
        return counts_text(paid_as(payment, RETURNS))
    return " and ".join(dice + note for dice, note in parts if dice)


def payment_facts(payment: Payment) -> list[Facts]:
    return [{"colour": KINDS[kind], "outcome": outcome} for kind, outcome in payment]


def affordable(board: Board, *, dearer: bool) -> list[Action]:
    """List the actions that can be paid for. Unless `dearer`, a dock offers each ware at its best price only."""
    supply = board.player.supply
    actions = [
        action
        for card in board.row
        for action in _card_actions(card, supply)
        if not action.copies or copies(board, action)
    ]
    if board.row:
        actions += _dock_actions(board.box.docks, board.closed_slots, supply, dearer)
    return actions


def copyable(board: Board) -> list[Action]:
    rivals = [player for player in board.players if player is not board.player]
    return list(dict.fromkeys(action for rival in rivals for action in rival.taken if not action.copies))


def copies(board: Board, action: Action) -> list[Action]:
    """List what a copying action can become, and be paid for."""
    joined = [_joined(action, copied) for copied in copyable(board)]
    return [each for each in joined if cheapest_payment(each, board.player.supply) is not None]


@lru_cache(maxsize=1024)
def _joined(action: Action, copied: Action) -> Action:
    cost, effects = action.cost + copied.cost, action.effects + copied.effects
    return replace(action, cost=cost, effects=effects, takes_all=copied.takes_all, copies=False, copied=copied)


@lru_cache(maxsize=20_000)
def _card_actions(card: GatherCard, supply: Counts) -> tuple[Action, ...]:
    return tuple(action for action in card.actions if cheapest_payment(action, supply) is not None)


@lru_cache(maxsize=10_000)
def _dock_actions(docks: tuple[Dock, ...], closed: frozenset[str], supply: Counts, dearer: bool) -> tuple[Action, ...]:
    actions: list[Action] = []
    for dock in docks:
        for ware in dock.wares:
            payable = [each for each in ware if each.slot not in closed and cover(each.cost, supply) is not None]
            actions += payable if dearer else payable[:1]
    return tuple(actions)
