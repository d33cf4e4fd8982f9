"""The bots that look no further than one move."""

from forgehall import Chance, Move, Sight

from .lookahead import Lookahead

ALLOWANCE = 48
"""The steps for trying the answers to one move's questions."""


def choose_randomly(sight: Sight, chance: Chance) -> Move:
    moves = sight.lively_moves()
    return chance.pick(moves) if len(moves) > 1 else moves[0]


def choose_greedily(sight: Sight, chance: Chance) -> Move:
    moves = sight.moves()
    return Lookahead().rate(sight.guess(chance), chance, ALLOWANCE)[0][0] if len(moves) > 1 else moves[0]


def choose_quickly(sight: Sight, chance: Chance) -> Move:
    """Follow the game's quick policy. In a game that has none, look one move ahead."""
    if len(moves := sight.moves()) == 1:
        return moves[0]
    preferences = sight.preferences()
    return choose_greedily(sight, chance) if preferences is None else moves[preferences.index(max(preferences))]
