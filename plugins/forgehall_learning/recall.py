"""All that each seat has seen and done in a game, as a digest. It is worked out only when it is asked for."""

from hashlib import blake2b
from typing import Any

from .position import Position, Step, replayed


class Trail:
    """A position, and the trail that led to it. It never changes: a step gives a new one."""

    def __init__(self, position: Position, before: "Trail | None" = None) -> None:
        self.position, self.before = position, before
        self._recalled: dict[int, tuple[bytes, bytes]] = {}

    def following(self, step: Step) -> "Trail":
        return Trail(self.position.following(step), self)

    def recall(self, seat: int) -> str:
        """Two trails give the same text if the seat saw the same, had the same options and took the same actions."""
        unknown = []
        trail: Trail | None = self
        while trail is not None and seat not in trail._recalled:
            unknown.append(trail)
            trail = trail.before
        for each in reversed(unknown):
            each._recalled[seat] = each._work_out(seat)
        return self._recalled[seat][0].hex()

    def _work_out(self, seat: int) -> tuple[bytes, bytes]:
        """Return the digests of all so far, and of what the seat sees now."""
        position, before = self.position, self.before
        options = list(position.legal) if position.seat == seat else []
        sight = _digest(*(part.tobytes() for part in position.sparse(seat)), str(options).encode())
        if before is None:
            return sight, sight
        so_far, last_sight = before._recalled[seat]
        step = position.history[-1]
        own = str(step).encode() if before.position.seat == seat and isinstance(step, int) else b""
        # How many steps the others took, with nothing to show for them, is not for this seat to know.
        return _digest(so_far, own, sight) if own or sight != last_sight else so_far, sight

    def __deepcopy__(self, memo: object) -> "Trail":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _retraced, (replayed(self.position.task, self.position.seed), self.position.history)


def _retraced(start: Position, history: tuple[Step, ...]) -> Trail:
    trail = Trail(start)
    for step in history:
        trail = trail.following(step)
    return trail


def _digest(*parts: bytes) -> bytes:
    return blake2b(b"\0".join(parts), digest_size=16).digest()
