"""What a table was opened with besides its game: its clock, its place in the lobby, and its event."""

from dataclasses import dataclass

from ..wire.limits import Limits
from ..wire.messages import Refused


@dataclass(frozen=True, slots=True)
class Terms:
    """Only a listed table keeps its code, in `listed_as`. Each person has `clock` seconds, and has `used` some.

    A table of an `event`, which is that event's key, is drawn when its round `ends`, in seconds since the epoch.
    """

    listed_as: str = ""
    clock: int = 0
    used: tuple[float, ...] = ()
    event: str = ""
    ends: float | None = None

    @property
    def is_timed(self) -> bool:
        return bool(self.clock) or self.ends is not None

    @property
    def allows_claims(self) -> bool:
        """A private table with no clock is among friends, who may take days over a game."""
        return bool(self.clock or self.listed_as or self.event)


NO_TERMS = Terms()


def check_time(seconds: int, limits: Limits) -> None:
    if not 0 <= seconds <= limits.longest_clock:
        raise Refused("setup", "That time is out of range.", f"Give at most {limits.longest_clock // 60:,} minutes.")
