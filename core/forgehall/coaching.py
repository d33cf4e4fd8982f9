"""What a bot that explains itself offers: hints with reasons, and reviews. docs/coach.md describes each field."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from .chance import Chance
from .contract import Rules, Sight
from .protocol import Reply
from .record import Record
from .view import Data


@dataclass(frozen=True, slots=True)
class Verdict:
    """On choice number `place`: the seat's `chance` to win with its `option`, and the `loss` against the `best`."""

    place: int
    seat: int
    turn: int
    option: str
    best: str
    chance: float
    loss: float
    mark: str = ""
    missed_win: bool = False
    text: str = ""
    better: dict[str, Data] = field(default_factory=dict, hash=False)


class Review(NamedTuple):
    """A verdict on each decision, the standing at each turn, and the marked verdicts with the worst first."""

    moves: tuple[Verdict, ...]
    turns: tuple[dict[str, Data], ...]
    worst: tuple[Verdict, ...]


class Coach(Protocol):
    def hint(self, sight: Sight, chance: Chance) -> Reply: ...

    def review(self, rules: Rules, record: Record, jobs: int = 1) -> Generator[float | Review, None, None]:
        """Yield the share of the work that is done, after each small step, and at last the review."""

    def retry(self, sight: Sight, verdict: Verdict, attempt: Sequence[str]) -> Verdict:
        """Judge another go at a marked decision: the names of an option and of the answers to its questions."""
