"""Search for a game that has a quick policy: each likely move is played on by that policy, in guess after guess."""

from collections.abc import Sequence
from typing import NamedTuple

from forgehall import Chance, Move, Sight

MOST_CANDIDATES = 7
TURNS_AHEAD = 2
PREFERENCE_WORTH = 0.002
"""What a point of the policy's preference adds to a chance to win. It decides where the guesses cannot."""
USUAL_DECISIONS = 6
"""A turn with more decisions gets less thought for each further one, so that no turn takes very long."""
FEWEST_ROUNDS = 4
CLEAR_LEAD = 2.2
"""In standard errors. A move that is so far behind the best is not tried again."""


class Appraisal(NamedTuple):
    """A move, and the mover's mean chance to win after it."""

    move: Move
    chance: float


class _Trials:
    def __init__(self, move: Move, preference: float) -> None:
        self.move = move
        self.bonus = PREFERENCE_WORTH * max(preference, -8.0)
        self.chances: list[float] = []

    def mean(self) -> float:
        return sum(self.chances) / len(self.chances)

    def merit(self) -> float:
        return self.mean() + self.bonus

    def trails(self, leader: "_Trials") -> bool:
        """Whether it is surely no better. The same guesses served both, so their differences are what counts."""
        gaps = [best - own for best, own in zip(leader.chances, self.chances, strict=True)]
        mean = sum(gaps) / len(gaps)
        variance = sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) * (len(gaps) - 1))
        return bool(mean + leader.bonus - self.bonus >= CLEAR_LEAD * variance**0.5)


def appraise(sight: Sight, chance: Chance, preferences: Sequence[float], work: int) -> list[Appraisal]:
    """Return the likely moves, best first. Work is counted as `Outlook` does, and never by the clock."""
    best = max(preferences)
    ranked = sorted(zip(sight.moves(), preferences, strict=True), key=lambda each: -each[1])
    running = [_Trials(move, preference - best) for move, preference in ranked[:MOST_CANDIDATES]]
    dropped: list[_Trials] = []
    guess = sight.guess(chance)
    budget = work * min(1.0, (USUAL_DECISIONS / (guess.decisions_this_turn + 1)) ** 3)
    spent = 0
    while True:
        for trials in running:
            outlook = guess.outlook(trials.move, TURNS_AHEAD)
            trials.chances.append(outlook.chance)
            spent += outlook.work
        running.sort(key=lambda trials: -trials.merit())
        if len(running[0].chances) >= FEWEST_ROUNDS:
            kept = [each for each in running[1:] if not each.trails(running[0])]
            kept = kept[: max(1, round(MOST_CANDIDATES * (1 - spent / budget)) - 1)]
            dropped = [each for each in running[1:] if each not in kept] + dropped
            running = [running[0], *kept]
        if len(running) == 1 or spent >= budget:
            return [Appraisal(each.move, each.mean()) for each in running + dropped]
        guess = sight.guess(chance)
