"""What lets a player say how often an endless loop goes round (T39).

A loop shows itself only by running into the engine's limits. The move is then run again from its start, and this time
asks for a number of rounds where the loop begins.
"""

from typing import Final

from mypy_extensions import mypyc_attr

MOST_ROUNDS: Final = 100


class EndlessLoop(Exception):
    """Leaves a move that is to be run again, now that one of its loops is known."""


@mypyc_attr(acyclic=True)
class LoopWatch:
    """A loop is known by how many answers came before it, and by the key of the ability that repeats."""

    def __init__(self) -> None:
        self.known: dict[tuple[int, int], int] = {}
        self.answers = 0
        self.resolved: list[int] = []
        self.rounds_left: dict[int, int] = {}

    def restart(self) -> None:
        self.answers = 0
        self.resolved = []
        self.rounds_left = {}

    def note_answer(self) -> None:
        self.answers += 1
        self.resolved = []

    def most_rounds(self, key: int) -> int:
        """Return how often an ability may repeat if a known loop begins here, or else 0."""
        return self.known.get((self.answers, key), 0)

    def found(self, key: int) -> None:
        """Learn of a loop and leave the move, unless the player has had their say in it already."""
        rounds = self.resolved.count(key) // 2  # The rest is room for what follows the loop.
        if rounds > 1 and key not in self.rounds_left:
            self.known[self.answers, key] = min(rounds, MOST_ROUNDS)
            raise EndlessLoop
