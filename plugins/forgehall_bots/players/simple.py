"""The bots that look no further than one move."""

from forgehall import Chance, Move, Sight

from .lookahead import Lookahead


def choose_randomly(sight: Sight, chance: Chance) -> Move:
    moves = sight.lively_moves()
    return chance.pick(moves) if len(moves) > 1 else moves[0]


def choose_greedily(sight: Sight, chance: Chance) -> Move:
    moves = sight.moves()
    return Lookahead().best(sight.guess(chance), chance) if len(moves) > 1 else moves[0]
