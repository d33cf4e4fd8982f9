"""Search for a game that has a quick policy: each likely move is played on by that policy, in guess after guess.

A few short looks, to the end of the turn, find the moves worth more thought. Those are then played some turns further,
and dropped as they fall behind. All moves of a round meet the same guess, so that luck cancels between them.
"""

from collections.abc import Sequence
from typing import Final

from forgehall import Chance, Move, Sight, State

MOST_CANDIDATES: Final = 16
MOST_FINALISTS: Final = 5
SHORT_ROUNDS: Final = 3
TURNS_AHEAD: Final = 3
FEWEST_LONG_ROUNDS: Final = 4
CLEAR_LEAD: Final = 2.2
"""In standard errors. A move that is so far behind the best is not tried again."""
PREFERENCE_WORTH: Final = 0.0015
"""What a point of the policy's preference adds to an even chance. It decides where the guesses cannot."""
LEAST_PREFERENCE: Final = -8.0
RULED_OUT: Final = -500.0
"""A policy rules a move out by scoring it so far below its best."""
EARLY_DECISIONS: Final = 6
"""A turn's later decisions get less thought, by a square law, so that even an endless turn has a bounded sum."""
LEAST_SHARE: Final = 0.01
"""With less than this share of a first decision's thought, the policy alone decides."""
SAME: Final = 1e-9


class _Trials:
    """A move, and the mover's chance after it in each guess so far."""

    def __init__(self, move: Move, preference: float) -> None:
        self.move = move
        self.preference = max(preference, LEAST_PREFERENCE)
        self.chances: list[float] = []

    def add(self, guess: State, turns: int) -> int:
        outlook = guess.outlook(self.move, turns)
        self.chances.append(outlook.chance)
        return outlook.work

    def merit(self) -> float:
        """In a game all but decided, small differences of chance are all there is, so a preference counts less."""
        mean = sum(self.chances) / len(self.chances)
        return mean + PREFERENCE_WORTH * self.preference * (4 * mean * (1 - mean) + SAME)

    def gaps(self, other: "_Trials") -> list[float]:
        return [theirs - own for theirs, own in zip(other.chances, self.chances, strict=True)]

    def repeats(self, other: "_Trials") -> bool:
        """Whether both lead to the same place, as the same moves in another order do."""
        return max(map(abs, self.gaps(other))) < SAME

    def trails(self, leader: "_Trials") -> bool:
        gaps = self.gaps(leader)
        mean = sum(gaps) / len(gaps)
        variance = sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) * (len(gaps) - 1))
        return bool(leader.merit() - self.merit() >= CLEAR_LEAD * variance**0.5)


def best_move(sight: Sight, chance: Chance, preferences: Sequence[float], work: int) -> Move:
    """Spend about so much `work` on a turn's first decision. It is counted as `Outlook` does, never by the clock."""
    best = max(preferences)
    ranked = sorted(zip(sight.moves(), preferences, strict=True), key=lambda each: -each[1])
    guess = sight.guess(chance)
    share = min(1.0, (EARLY_DECISIONS / (guess.decisions_this_turn + EARLY_DECISIONS - 1)) ** 2)
    if share < LEAST_SHARE:
        return ranked[0][0]
    budget = work * share
    guesses = [guess, *[sight.guess(chance) for _ in range(SHORT_ROUNDS - 1)]]
    candidates = [_Trials(move, score - best) for move, score in ranked[:MOST_CANDIDATES] if score - best > RULED_OUT]
    running, spent = _finalists(candidates, guesses, budget / 2)
    while len(running) > 1 and spent < budget:
        guess = sight.guess(chance)
        spent += sum(each.add(guess, TURNS_AHEAD) for each in running)
        leader, *others = running = sorted(running, key=_Trials.merit, reverse=True)
        if len(leader.chances) >= SHORT_ROUNDS + FEWEST_LONG_ROUNDS:
            room = max(1, round(MOST_FINALISTS * (1 - spent / budget)))
            running = [leader, *[each for each in others if not each.trails(leader)][:room]]
    return running[0].move


def _finalists(candidates: list[_Trials], guesses: list[State], budget: float) -> tuple[list[_Trials], int]:
    """Take short looks in the policy's order while the budget lasts. Return the best that differ, and the work."""
    distinct: list[_Trials] = []
    spent = 0
    for place, trials in enumerate(candidates):
        if place >= 2 and spent >= budget:
            break
        spent += sum(trials.add(guess, 1) for guess in guesses)
        if not any(trials.repeats(other) for other in distinct):
            distinct.append(trials)
    return sorted(distinct, key=_Trials.merit, reverse=True)[:MOST_FINALISTS], spent
