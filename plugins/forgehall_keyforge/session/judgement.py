"""How good a position is, for bots. It reads figures and abilities, never names, so it values any set's cards."""

from math import exp
from typing import Final

from ..engine.forging import BASE_KEY_COST, key_cost
from ..model.board import Board
from ..model.player import Player

AEMBER_PER_LOGIT: Final = 7.0


def win_chance(board: Board, seat: int) -> float:
    player = board.players[seat]
    lead = _worth(board, player) - _worth(board, player.opponent)
    return 1 / (1 + exp(-max(-30.0, min(30.0, lead / AEMBER_PER_LOGIT))))


def _worth(board: Board, player: Player) -> float:
    """Value a player's side in Æmber."""
    worth = len(player.keys) * (BASE_KEY_COST + 2.0) + player.aember - 0.3 * player.chains
    if player.aember >= key_cost(board, player):
        worth += 1.0 + len(player.keys)
    worth += 0.2 * len(player.archives)
    for card in player.battleline:
        worth += 1.0 + 0.15 * (card.power - card.damage + card.armor) - 0.5 * (card.stunned + card.aember)
    worth += 0.7 * len(player.artifacts)
    for mechanic in board.ruleset.mechanics:
        worth += mechanic.worth(board, player)
    return worth
