"""One game of the policy against itself, and what the value and the policy learn from it.

The value moves toward its own later estimates and the result, as in TD(λ). The policy moves toward the options after
which those estimates were better than expected.
"""

from math import exp, log
from typing import Final

from forgehall import Chance

from ...model.board import MAIN_STEP, OVER, Board
from ..running.leases import take_apart
from ..running.runner import step_in_place
from .model import Model
from .policy import Part, QuickPolicy
from .value import Estimate

MOST_STEPS: Final = 600
VALUE_LAMBDA: Final = 0.93
POLICY_LAMBDA: Final = 0.8
USUAL_SURPRISE: Final = 0.08
"""About how far an estimate is from the later ones. Dividing by it makes the two gradients alike in size."""
CORRECTED_ONE_IN: Final = 4
NEGLIGIBLE: Final = 0.002


class Decision:
    def __init__(self, seat: int, parts: list[list[Part]], shares: list[float], taken: int) -> None:
        self.seat = seat
        self.parts = parts
        self.shares = shares
        self.taken = taken

    def reinforce(self, model: Model, advantage: float, variety: float) -> None:
        entropy = -sum([share * log(share) for share in self.shares if share > 0.0])
        for place, share in enumerate(self.shares):
            step = advantage * ((1.0 if place == self.taken else 0.0) - share)
            if share > 0.0:
                step -= variety * share * (log(share) + entropy)
            if abs(step) > NEGLIGIBLE:
                for part in self.parts[place]:
                    model.nudge(part.row, part.column, part.features, step)


class ExploringPolicy(QuickPolicy):
    """Draws each option by how much it likes it, and keeps its decisions."""

    def __init__(self, model: Model, chance: Chance) -> None:
        super().__init__(model)
        self.chance = chance
        self.parts = []
        self.decisions: list[Decision] = []

    def pick(self, board: Board, scores: list[float]) -> int:
        best = max(scores)
        odds = [exp(score - best) for score in scores]
        total = sum(odds)
        shares = [each / total for each in odds]
        draw, taken = self.chance.below(1 << 30) / (1 << 30), 0
        while taken < len(shares) - 1 and draw >= shares[taken]:
            draw -= shares[taken]
            taken += 1
        self.decisions.append(Decision(board.active.seat, self.parts or [], shares, taken))
        self.parts = []
        return taken


def learn_from_game(model: Model, board: Board, chance: Chance, variety: float) -> float:
    """Play a game out and note what it teaches. Return the mean squared error of its estimates against the result.

    `variety` is the weight of the policy's entropy, which keeps it trying other options.
    """
    policy = ExploringPolicy(model, chance)
    steps: list[tuple[Estimate, list[Decision]]] = []
    while board.phase != OVER and len(steps) < MOST_STEPS:
        is_corrected = board.phase != MAIN_STEP or chance.below(CORRECTED_ONE_IN) == 0
        estimate = Estimate(model, board, is_corrected)
        policy.decisions = []
        step_in_place(board, policy)
        steps.append((estimate, policy.decisions))
    result = 1.0 - board.winner if board.phase == OVER else 0.5
    take_apart(board)
    value_target = policy_target = result
    error = 0.0
    for estimate, decisions in reversed(steps):
        expected = estimate.chance(0)
        if estimate.to_correct:
            estimate.correct((value_target - expected) * (1 if estimate.seat == 0 else -1))
        for decision in decisions:
            advantage = (policy_target - expected) / USUAL_SURPRISE
            decision.reinforce(model, advantage if decision.seat == 0 else -advantage, variety)
        value_target = VALUE_LAMBDA * value_target + (1 - VALUE_LAMBDA) * expected
        policy_target = POLICY_LAMBDA * policy_target + (1 - POLICY_LAMBDA) * expected
        error += (result - expected) ** 2
    return error / len(steps)
