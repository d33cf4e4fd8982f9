"""Plays a position on by a policy, to see what it is worth."""

from typing import Final

from ...model.board import OVER, Board
from ...model.extension import Policy
from ..running.leases import take_apart
from ..running.moment import Listed, Moment
from ..running.runner import step_in_place
from .model import Model
from .policy import QuickPolicy
from .value import Estimate

MOST_MOVES_A_TURN: Final = 60
FADING: Final = 0.8


def win_chance(model: Model, board: Board, seat: int) -> float:
    return float(board.winner == seat) if board.phase == OVER else Estimate(model, board).chance(seat)


def win_chance_at(model: Model, now: Moment, seat: int) -> float:
    return win_chance(model, now.current.board, seat)


def play_until(board: Board, policy: Policy, turn: int, last_move: int) -> int:
    """Play in place until a turn is about to start or so many moves are made. Return the work that it took."""
    work = 0
    while board.phase != OVER and board.turn < turn and board.moves_made < last_move:
        step_in_place(board, policy)
        work += 2 + board.resolutions_this_move + len(board.live) // 4
    return work


def outlook(model: Model, now: Moment, move: Listed, turns: int) -> tuple[float, int]:
    """Return the mover's chance after a move, as the next turns bear it out, and the work that it took.

    What each further turn changes counts for less, as it owes more to luck and to the policy's mistakes.
    """
    policy, before = QuickPolicy(model), now.current.board
    board = now.finished_by(policy, move)
    total = previous = 0.0
    weight, work = 1.0, board.resolutions_this_move
    for turn in range(before.turn + 1, before.turn + turns + 1):
        work += 3 + play_until(board, policy, turn, board.moves_made + MOST_MOVES_A_TURN)
        chance = win_chance(model, board, before.active.seat)
        total += weight * (chance - previous)
        previous, weight = chance, weight * FADING
    take_apart(board)
    return total, work * 2 // 5  # In the units of `Outlook`.
