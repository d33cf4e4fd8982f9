"""Dealing damage (T23, T24)."""

from ..model.board import Board
from ..model.card import Card
from ..model.definition import CREATURE_TYPE
from ..model.events import IS_DAMAGED, TAKES_DAMAGE_FOR
from ..model.hooks import Occurrence
from .constant_abilities import settle
from .destruction import destroy, is_invulnerable
from .statuses import unward
from .windows import applying, forbidden, open_window


def deal(board: Board, hits: dict[Card, int], *, past_armor: bool = False) -> list[Card]:
    """Deal one batch of damage and return the creatures that it destroyed."""
    hurt: list[Card] = []
    for card, amount in hits.items():
        victim = strike(board, card, amount, past_armor)
        if victim is not None:
            hurt.append(victim)
    return finish_batch(board, hurt, [], None)


def strike(board: Board, card: Card, amount: int, past_armor: bool) -> Card | None:
    """Put one creature's share of a batch through its defences. Return the creature that took damage, if any."""
    if amount <= 0 or not card.in_play or card.type != CREATURE_TYPE or _is_immune(board, card):
        return None
    if card.warded:
        unward(board, card)
        return None
    blocked = 0 if past_armor else min(amount, card.armor - card.armor_spent)
    if blocked > 0:
        card.armor_spent += blocked
        card.armor_before = card.armor
        board.armor_dented = True
        amount -= blocked
        if board.log is not None:
            board.tell(f"{card.name}'s armor stops {blocked} damage")
        if not amount:
            return None
    if TAKES_DAMAGE_FOR in board.index:
        guards = applying(board, TAKES_DAMAGE_FOR, Occurrence(TAKES_DAMAGE_FOR, card.controller, card))
        if guards:
            guard = board.ask([scene.card for scene in guards], "Choose which creature takes the damage")
            board.tell(f"{guard.name} steps in for {card.name}")
            card = guard
            if _is_immune(board, card):
                return None
    card.damage += amount
    if board.log is not None:
        board.tell(f"{card.name} takes {amount} damage")
    return card


def finish_batch(board: Board, hurt: list[Card], poisoned: list[Card], foes: dict[Card, Card] | None) -> list[Card]:
    """Destroy the creatures that a batch has killed, then open the window for its damage."""
    dying = [card for card in hurt if card.damage >= card.power or card in poisoned]
    watched = IS_DAMAGED in board.index
    destroyed = destroy(board, dying, foes) if dying else dying
    settle(board)
    if watched and hurt:
        open_window(board, [Occurrence(IS_DAMAGED, card.controller, card) for card in dict.fromkeys(hurt)])
    return destroyed


def _is_immune(board: Board, card: Card) -> bool:
    if is_invulnerable(board, card) or forbidden(board, IS_DAMAGED, card.controller, card):
        board.tell(f"{card.name} cannot be dealt damage")
        return True
    return False
