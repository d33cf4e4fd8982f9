"""Every way that Æmber and chains move. Each function returns how much did."""

from typing import Final

from ..model.board import Board
from ..model.card import Card
from ..model.events import CAPTURES, IS_EXALTED, LOSES_AEMBER, PAYS_FOR_THEFT, RECEIVES_AEMBER, STEALS
from ..model.hooks import Event, Occurrence
from ..model.player import Player
from .windows import announce, is_contested, record, replaced, stopped, trigger

MOST_CHAINS: Final = 24


def receive(board: Board, player: Player, amount: int) -> int:
    """Add Æmber to a pool, from wherever it was taken."""
    if not reaches_pool(board, player, amount):
        return 0
    announce(board, RECEIVES_AEMBER, player.seat, None, amount)
    return amount


def reaches_pool(board: Board, player: Player, amount: int) -> bool:
    """Add Æmber to a pool unless that is stopped. The caller tells of it, and then announces RECEIVES_AEMBER."""
    if _is_stopped(board, RECEIVES_AEMBER, player, amount):
        return False
    player.aember += amount
    return True


def gain(board: Board, player: Player, amount: int) -> int:
    """Add Æmber from the supply to a pool."""
    if amount <= 0 or not reaches_pool(board, player, amount):
        return 0
    if board.log is not None:
        board.tell(f"{player.name} gains {amount} Æmber", verb="gain", player=player, amount=amount)
    announce(board, RECEIVES_AEMBER, player.seat, None, amount)
    return amount


def lose(board: Board, player: Player, amount: int) -> int:
    """Return Æmber from a pool to the supply."""
    amount = min(amount, player.aember)
    if amount <= 0 or _is_stopped(board, LOSES_AEMBER, player, amount):
        return 0
    player.aember -= amount
    if board.log is not None:
        board.tell(f"{player.name} loses {amount} Æmber", verb="lose", player=player, amount=amount)
    announce(board, LOSES_AEMBER, player.seat, None, amount)
    return amount


def pay(board: Board, payer: Player, amount: int) -> int:
    """Move Æmber from a pool to the opponent's. It is no steal."""
    amount = min(amount, payer.aember)
    if amount <= 0:
        return 0
    payer.aember -= amount
    if board.log is not None:
        board.tell(f"{payer.name} pays {payer.opponent.name} {amount} Æmber", verb="pay", player=payer, amount=amount)
    receive(board, payer.opponent, amount)
    return amount


def steal(board: Board, thief: Player, amount: int) -> int:
    """Move Æmber from the opponent's pool to the thief's."""
    amount = min(amount, thief.opponent.aember)
    if amount <= 0:
        return 0
    case = Occurrence(STEALS, thief.seat, None, None, amount)
    if not _take_by_theft(board, STEALS, case, thief.opponent):
        return 0
    if board.log is not None:
        board.tell(f"{thief.name} steals {amount} Æmber", verb="steal", player=thief, amount=amount)
    receive(board, thief, amount)
    record(board, case)
    return amount


def capture(board: Board, card: Card, victim: Player, amount: int) -> int:
    """Move Æmber from the victim's pool onto a card."""
    amount = min(amount, victim.aember)
    if amount <= 0 or not card.in_play:
        return 0
    case = Occurrence(CAPTURES, card.controller, card, None, amount)
    if not _take_by_theft(board, CAPTURES, case, victim):
        return 0
    card.aember += amount
    if board.log is not None:
        told = f"{card.name} captures {amount} Æmber from {victim.name}"
        board.tell(told, verb="capture", player=victim, cards=[card], amount=amount)
    trigger(board, case)
    return amount


def exalt(board: Board, card: Card) -> bool:
    """Put 1 Æmber from the supply on a card, as one event (N29)."""
    case = Occurrence(IS_EXALTED, card.controller, card)
    if not card.in_play or stopped(board, IS_EXALTED, case):
        return False
    card.aember += 1
    if board.log is not None:
        board.tell(f"{card.name} is exalted", verb="exalt", cards=[card], amount=1)
    record(board, case)
    return True


def place_aember(board: Board, card: Card, amount: int) -> int:
    """Put Æmber from the supply on a card in play."""
    if amount <= 0 or not card.in_play:
        return 0
    card.aember += amount
    if board.log is not None:
        board.tell(f"{amount} Æmber is put on {card.name}", verb="place aember", cards=[card], amount=amount)
    return amount


def remove_aember(board: Board, card: Card, amount: int, to: Player | None = None) -> int:
    """Move Æmber from a card to a pool, or else to the supply."""
    amount = min(amount, card.aember)
    if amount <= 0 or not card.in_play:
        return 0
    card.aember -= amount
    if board.log is not None:
        told = f"{amount} Æmber leaves {card.name}" + (f" for {to.name}'s pool" if to else "")
        board.tell(told, verb="remove aember", player=to, cards=[card], amount=amount)
    if to is not None:
        receive(board, to, amount)
    return amount


def gain_chains(board: Board, player: Player, amount: int) -> int:
    """Give a player chains, up to the limit of 24."""
    amount = min(amount, MOST_CHAINS - player.chains)
    player.chains += amount
    if board.log is not None and amount:
        chains = "1 chain" if amount == 1 else f"{amount} chains"
        board.tell(f"{player.name} gains {chains}", verb="gain chains", player=player, amount=amount)
    return amount


def _is_stopped(board: Board, event: Event, player: Player, amount: int) -> bool:
    return is_contested(board, event) and stopped(board, event, Occurrence(event, player.seat, None, None, amount))


def _take_by_theft(board: Board, event: Event, case: Occurrence, victim: Player) -> bool:
    """Take the Æmber of a steal or a capture from the victim's pool, or from the supply if that is replaced (N26)."""
    case.victim = victim.seat
    if stopped(board, event, case):
        return False
    if not replaced(board, PAYS_FOR_THEFT, victim.seat, None, case.amount):
        victim.aember = max(0, victim.aember - case.amount)
    return True
