"""One game of the quick policy against itself, and the examples that it gives to learn from.

Each is a return as in TD(λ): a mix of the later estimates and the result.
"""

from math import exp
from typing import Final

from forgehall import Chance

from ..decisions.game import Game
from ..decisions.gathering import Discard, GatherTurn
from ..engine.rounds import winner
from .gather_policy import FEATURES, GatherScorer
from .playouts import Model, is_settled
from .policy import is_scored, preferred
from .value import Pair, chances_of, pairs_of

MOST_MOVES: Final = 400
POLICY_LAMBDA: Final = 0.7
KEPT_ONE_IN: Final = 3
"""Positions of one game are much alike, so only some are learned from."""
GRAIN: Final = 1 << 30


class Examples:
    """Flat tables. A row of `values` is a pair's inputs, its target and its weight. A row of `choices` has how the
    features of the move that was made differ from the expected ones, then the context, then the advantage."""

    def __init__(self) -> None:
        self.values: list[float] = []
        self.choices: list[float] = []


class _Step:
    def __init__(self, seat: int, pairs: list[Pair], chances: list[float]) -> None:
        self.seat = seat
        self.pairs = pairs
        self.chances = chances
        self.choices: list[list[float]] = []
        self.strayed = False


def play(game: Game, model: Model, chance: Chance, straying: float, value_lambda: float) -> Examples:
    """Play, with a share `straying` of the gather moves picked at random. An unfinished game goes to its leader."""
    board, steps, seats = game.board, [], len(game.board.players)
    while game.goes_on(MOST_MOVES):
        if is_settled(game):
            pairs = pairs_of(board)
            steps.append(_Step(board.active, pairs, chances_of(pairs, seats, model.network)))
        if len(game.moves()) > 1 and isinstance(game.question, (GatherTurn, Discard)):
            _explore(game, model, chance, straying, steps[-1])
        else:
            game.make(preferred(game, model.policy))
    examples = Examples()
    value = policy = [1.0 if seat == winner(board) else 0.0 for seat in range(seats)]
    for step in reversed(steps):
        for row in step.choices:
            examples.choices += row
            examples.choices.append(policy[step.seat] - step.chances[step.seat])
        if step.strayed:  # What follows a random move says nothing about the position before it.
            value = policy = step.chances
            continue
        if not chance.below(KEPT_ONE_IN):
            for pair in step.pairs:
                both = value[pair.earlier] + value[pair.later]
                examples.values += pair.inputs
                examples.values += [value[pair.earlier] / both if both else 0.5, both]
        value, policy = _blend(value, step.chances, value_lambda), _blend(policy, step.chances, POLICY_LAMBDA)
    return examples


def _explore(game: Game, model: Model, chance: Chance, straying: float, step: _Step) -> None:
    scorer, moves = GatherScorer(game.board, model.policy), [move for move in game.moves() if is_scored(move)]
    scores = [scorer.score(move) for move in moves]
    best = max(scores)
    odds = [exp(score - best) for score in scores]
    whole = sum(odds, 0.0)
    if chance.below(GRAIN) < straying * GRAIN:
        taken, step.strayed = chance.below(len(moves)), True
    else:
        taken, left = 0, whole * chance.below(GRAIN) / GRAIN - odds[0]
        while left > 0 and taken < len(moves) - 1:
            taken += 1
            left -= odds[taken]
    scorer.sums = [0.0] * FEATURES
    for place, move in enumerate(moves):
        expected = (1.0 - straying) * odds[place] / whole + straying / len(moves)
        scorer.share = (1.0 if place == taken else 0.0) - expected
        scorer.score(move)
    step.choices.append(scorer.sums + scorer.context)
    game.make(moves[taken])


def _blend(later: list[float], now: list[float], share: float) -> list[float]:
    return [share * later[seat] + (1.0 - share) * now[seat] for seat in range(len(now))]
