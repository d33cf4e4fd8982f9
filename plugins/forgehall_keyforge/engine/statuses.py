"""Small changes to one card in play. Each function says whether, or how much, it changed."""

from ..model.board import Board
from ..model.card import POWER_COUNTER, Card
from ..model.definition import CREATURE_TYPE
from ..model.events import IS_EXHAUSTED, READIES_BY_ABILITY
from ..model.hooks import Event, Occurrence
from .constant_abilities import rearranged
from .windows import announce, is_contested, stopped


def ready(board: Board, card: Card) -> bool:
    """Ready a card for an ability, unless that is forbidden or replaced."""
    if not (card.in_play and card.exhausted) or _is_stopped(board, READIES_BY_ABILITY, card):
        return False
    card.exhausted = False
    _tell(board, card, "readies", "ready")
    announce(board, READIES_BY_ABILITY, card.controller, card)
    return True


def exhaust(board: Board, card: Card) -> bool:
    """Exhaust a ready card for an ability, unless that is forbidden or replaced."""
    if not card.in_play or card.exhausted or _is_stopped(board, IS_EXHAUSTED, card):
        return False
    card.exhausted = True
    _tell(board, card, "is exhausted", "exhaust")
    announce(board, IS_EXHAUSTED, card.controller, card)
    return True


def stun(board: Board, card: Card) -> bool:
    """Stun a creature."""
    if not _is_creature(card) or card.stunned:
        return False
    card.stunned = True
    return _tell(board, card, "is stunned", "stun")


def unstun(board: Board, card: Card) -> bool:
    """Remove a creature's stun."""
    if not (card.in_play and card.stunned):
        return False
    card.stunned = False
    return _tell(board, card, "is no longer stunned", "unstun")


def enrage(board: Board, card: Card) -> bool:
    """Enrage a creature."""
    if not _is_creature(card) or card.enraged:
        return False
    card.enraged = True
    return _tell(board, card, "is enraged", "enrage")


def ward(board: Board, card: Card) -> bool:
    """Ward a creature."""
    if not _is_creature(card) or card.warded:
        return False
    card.warded = True
    return _tell(board, card, "is warded", "ward")


def unward(board: Board, card: Card) -> bool:
    """Remove a creature's ward."""
    if not (card.warded and _is_creature(card)):
        return False
    card.warded = False
    return _tell(board, card, "loses its ward", "unward")


def heal(board: Board, card: Card, amount: int) -> int:
    """Remove up to `amount` damage from a creature."""
    amount = min(amount, card.damage) if card.in_play else 0
    if amount > 0:
        card.damage -= amount
        if board.log is not None:
            board.tell(f"{card.name} heals {amount} damage", verb="heal", cards=[card], amount=amount)
    return amount


def add_counters(board: Board, card: Card, kind: str, amount: int) -> int:
    """Add counters or, with a negative amount, remove them."""
    amount = max(amount, -card.counters.get(kind, 0)) if card.in_play else 0
    if amount:
        card.counters = {**card.counters, kind: card.counters.get(kind, 0) + amount}
        if kind == POWER_COUNTER:
            card.power += amount
            board.needs_upkeep = True
        rearranged(board)
        if board.log is not None:
            _tell_counters(board, card, kind, amount)
    return abs(amount)


def _tell_counters(board: Board, card: Card, kind: str, amount: int) -> None:
    name = "+1 power" if kind == POWER_COUNTER else kind
    counters = (
        f"{'an' if name[0] in 'aeiou' else 'a'} {name} counter"
        if abs(amount) == 1
        else f"{abs(amount)} {name} counters"
    )
    board.tell(
        f"{card.name} {'gets' if amount > 0 else 'loses'} {counters}", verb="counters", cards=[card], amount=amount
    )


def _is_stopped(board: Board, event: Event, card: Card) -> bool:
    return is_contested(board, event) and stopped(board, event, Occurrence(event, card.controller, card))


def _is_creature(card: Card) -> bool:
    return card.in_play and card.type == CREATURE_TYPE


def _tell(board: Board, card: Card, what: str, verb: str) -> bool:
    if board.log is not None:
        board.tell(f"{card.name} {what}", verb=verb, cards=[card])
    return True
