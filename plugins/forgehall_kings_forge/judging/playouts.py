"""Playing by the quick policy, and judging where that leads."""

from typing import Final

from forgehall import Move

from ..decisions.game import Game
from ..engine.board import Board
from ..engine.rounds import winner
from .policy import STAND_IN_CHANCE, preferred
from .value import Network, chances_of, pairs_of

REROLL_TRIALS: Final = 16
FADING: Final = 0.5
MOST_DECISIONS: Final = 200
"""A limit to any one look ahead, as an expansion's effect could ask for ever."""


class Model:
    def __init__(self, network: Network, policy: list[float]) -> None:
        self.network = network
        self.policy = policy


def is_settled(game: Game) -> bool:
    """Tell whether the network can judge the position as it is."""
    return game.board.over or (not game.mid_move and (game.board.just_rolled or not game.board.crafting))


def win_chance(game: Game, seat: int, model: Model) -> float:
    """Judge a position. Inside a move or a craft turn, that is played out first, and many times if it rolls dice."""
    if is_settled(game):
        return _settled_chance(game, seat, model)
    chance = STAND_IN_CHANCE.copy()
    twin = game.copy(chance)
    before_roll = _settle(twin, model)
    worth = _settled_chance(twin, seat, model)
    if before_roll is None:
        return worth
    for _ in range(REROLL_TRIALS - 1):
        twin = before_roll[0].copy(chance)
        twin.make(before_roll[1])
        _settle(twin, model)
        worth += _settled_chance(twin, seat, model)
    return worth / REROLL_TRIALS


def play_quickly(game: Game, most_moves: int, model: Model) -> None:
    limit = game.moves_made + most_moves
    while game.goes_on(limit):
        game.make(preferred(game, model.policy))


def outlook(game: Game, move: Move, phases: int, model: Model) -> tuple[float, int]:
    """Make a move, and play quickly until so many phases have ended. Return the mover's chance, and the decisions made.

    The chance is a mean over the ends of those phases, in which a later one counts for less, as it owes more to luck.
    """
    twin, seat, decisions = game.copy(), game.board.active, 1
    board, phase, worth, weight = twin.board, _phase(game.board), 0.0, 1.0
    board.log = None
    twin.apply(move)
    while not board.over and decisions < MOST_DECISIONS:
        if _phase(board) > phase and is_settled(twin):
            phase, phases = _phase(board), phases - 1
            if phases <= 0:
                break
            worth += weight * (1.0 - FADING) * _settled_chance(twin, seat, model)
            weight *= FADING
        twin.make(preferred(twin, model.policy))
        decisions += 1
    return worth + weight * win_chance(twin, seat, model), decisions


def _settle(game: Game, model: Model) -> tuple[Game, Move] | None:
    """Play on until the game is settled. If dice were rolled on the way, return the first such decision and move."""
    before_roll: tuple[Game, Move] | None = None
    for _ in range(MOST_DECISIONS):
        if is_settled(game):
            break
        before, move = game.copy(game.board.chance), preferred(game, model.policy)
        game.make(move)
        if before_roll is None and game.board.disclosures != before.board.disclosures and not is_settled(game):
            before_roll = before, move
    return before_roll


def _phase(board: Board) -> int:
    """Count the gather and craft phases so far."""
    return 2 * board.round + int(board.crafting)


def _settled_chance(game: Game, seat: int, model: Model) -> float:
    board = game.board
    if board.over:
        return 1.0 if winner(board) == seat else 0.0
    return chances_of(pairs_of(board), len(board.players), model.network)[seat]
