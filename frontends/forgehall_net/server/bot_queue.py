"""Decides whose bot or hint thinks next.

Thinking cannot be interrupted, so fairness comes from lanes. Each client has its own: for quick bots and for slow
ones, at tables where a person sits and at tables that are only watched. A lane runs few jobs at once, and there are
more processes than cores, so another lane's job starts at once and the system shares the cores between them.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

_QUICK_SECONDS = 0.1
_COST_DECAY = 0.9
_KEPT_FOR_QUICK_JOBS = 2


class Lane(NamedTuple):
    """`speed` is "quick" or "slow". A bot that has not been timed yet has a lane to itself."""

    client: str
    is_played: bool
    speed: str


@dataclass(eq=False, slots=True)
class Job:
    """An empty `bot` stands for a hint. `is_played` says that a person sits at the table."""

    client: str
    is_played: bool
    game: str
    bot: str
    lane: Lane = field(init=False)


class BotQueue:
    def __init__(self, cores: int) -> None:
        self.most_running = min(2 * cores + 4, 20)
        self.waiting: list[Job] = []
        self.running: list[Job] = []
        self._lane_width = min(max(1, cores // 2), 4)
        self._costs: dict[tuple[str, str], float] = {}

    def start_next(self) -> Job | None:
        """Move a job from `waiting` to `running`, if one may start: the oldest of the client that has fewest."""
        lanes = Counter(job.lane for job in self.running)
        clients = Counter(job.client for job in self.running)
        free = self.most_running - len(self.running)
        ready = []
        for job in self.waiting:
            job.lane = self._lane_for(job)
            needed = 1 if job.lane.speed == "quick" else 1 + _KEPT_FOR_QUICK_JOBS
            if free >= needed and lanes[job.lane] < (self._lane_width if job.is_played else 1):
                ready.append(job)
        if not ready:
            return None
        chosen = min(ready, key=lambda job: (clients[job.client], not job.is_played))
        self.waiting.remove(chosen)
        self.running.append(chosen)
        return chosen

    def note_cost(self, job: Job, cpu_seconds: float) -> None:
        """Remember the recent worst, as a slow bot is quick when the choice is easy."""
        kind = job.game, job.bot
        self._costs[kind] = max(cpu_seconds, _COST_DECAY * self._costs.get(kind, 0))

    def should_rest_after(self, job: Job) -> bool:
        """Say whether quick bots are playing many of a client's tables, whose moves would fill the server's time."""
        crowded = any(self._lane_for(other) == job.lane for other in self.waiting)
        return crowded and not job.is_played

    def _lane_for(self, job: Job) -> Lane:
        if (cost := self._costs.get((job.game, job.bot))) is None:
            return Lane(job.client, job.is_played, f"untimed {job.bot}")
        return Lane(job.client, job.is_played, "quick" if cost < _QUICK_SECONDS else "slow")
