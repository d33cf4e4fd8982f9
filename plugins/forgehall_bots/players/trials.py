"""The moves that a search compares, and what each has brought so far."""

from collections.abc import Sequence
from typing import Final

from forgehall import Move, Outlook

CLEAR_LEAD: Final = 2.2
"""In standard errors. A move that is so far behind the best is not tried again."""
PREFERENCE_WORTH: Final = 0.0015
"""What a point of the policy's preference adds to an even chance. It decides where the guesses cannot."""
LEAST_PREFERENCE: Final = -8.0
RULED_OUT: Final = -500.0
"""A policy rules a move out by scoring it so far below its best."""
SAME: Final = 1e-9


class Trials:
    """A move, and the mover's chance after it in each guess so far."""

    def __init__(self, move: Move, preference: float) -> None:
        self.move = move
        self.preference = max(preference, LEAST_PREFERENCE)
        self.chances: list[float] = []

    def add(self, outlook: Outlook) -> int:
        """Note one more result, and return the work that it took."""
        self.chances.append(outlook.chance)
        return outlook.work

    def merit(self) -> float:
        """In a game all but decided, small differences of chance are all there is, so a preference counts less."""
        mean = sum(self.chances) / len(self.chances)
        return mean + PREFERENCE_WORTH * self.preference * (4 * mean * (1 - mean) + SAME)

    def repeats(self, other: "Trials") -> bool:
        """Whether both lead to the same place, as the same moves in another order do."""
        return max(map(abs, self._gaps(other))) < SAME

    def trails(self, leader: "Trials") -> bool:
        gaps = self._gaps(leader)
        mean = sum(gaps) / len(gaps)
        variance = sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) * (len(gaps) - 1))
        return bool(leader.merit() - self.merit() >= CLEAR_LEAD * variance**0.5)

    def _gaps(self, other: "Trials") -> list[float]:
        return [theirs - own for theirs, own in zip(other.chances, self.chances, strict=True)]


def likeliest(moves: Sequence[Move], preferences: Sequence[float], count: int) -> list[Trials]:
    """Return the moves that the policy likes best, in its order."""
    best = max(preferences)
    ranked = sorted(zip(moves, preferences, strict=True), key=lambda each: -each[1])
    return [Trials(move, score - best) for move, score in ranked[:count] if score - best > RULED_OUT]
