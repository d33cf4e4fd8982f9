"""The two messages about time that a network table adds to the protocol, and how a terminal words them."""

from dataclasses import dataclass, field
from math import ceil
from time import monotonic

from forgehall.protocol import Message


@dataclass(frozen=True, slots=True)
class Clock(Message):
    """Table to seat, in milliseconds: what each seat has `left`, if it is timed, and what the round has.

    The seat that is `running` is using its time. The game can be claimed from the seats that are `away` in `claim_in`.
    """

    left: tuple[int | None, ...] = ()
    running: int | None = None
    round_left: int | None = None
    away: tuple[int, ...] = ()
    claim_in: int | None = None


@dataclass(frozen=True, slots=True)
class Claim(Message):
    """Seat to table: end the game as lost by whoever has been away too long."""


@dataclass(frozen=True, slots=True)
class Countdown:
    """A `Clock` that goes on from the moment it was received."""

    clock: Clock = field(default_factory=Clock)
    received: float = field(default_factory=monotonic)

    def describe(self, names: tuple[str, ...]) -> list[str]:
        clock, passed = self.clock, monotonic() - self.received
        parts = [
            f"{name} {minutes(left / 1000 - (passed if seat == clock.running else 0))}"
            for seat, (name, left) in enumerate(zip(names, clock.left, strict=False))
            if left is not None
        ]
        if clock.round_left is not None:
            parts.append(f"Round {minutes(clock.round_left / 1000 - passed)}")
        if clock.claim_in is not None:
            away = " and ".join(name for seat, name in enumerate(names) if seat in clock.away)
            wait = clock.claim_in / 1000 - passed
            parts.append(f"{away} away: claim-win" + (f" in {minutes(wait)}" if wait > 0 else " now"))
        return parts


def minutes(seconds: float) -> str:
    """Write a time as a clock shows it, such as 24:05."""
    whole, rest = divmod(max(0, ceil(seconds)), 60)
    return f"{whole}:{rest:02}"
