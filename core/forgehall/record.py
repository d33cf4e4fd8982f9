"""A game as it is stored."""

from dataclasses import dataclass, field

from .codec import build, pack, unpack
from .contract import Setup
from .errors import MalformedData
from .view import Data, Event, Result

FORMAT = "forgehall record"
FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class Choice:
    """An option's stable name, the seat that chose it, and what that seat and the others were then told."""

    seat: int
    option: str
    events: tuple[Event, ...] = ()


@dataclass(slots=True)
class Record:
    """Enough to replay a game, and to open it even when a later release would replay it differently.

    The game starts from `base` (a snapshot, after the events of `past`), else from `position`, else from the set-up.
    `snapshot` is the start of the latest turn. `seats` and `plugins` are the host's notes on who played, with what.
    """

    setup: Setup
    seats: tuple[str, ...] = ()
    plugins: dict[str, str] = field(default_factory=dict)
    position: dict[str, Data] | None = None
    past: tuple[Event, ...] = ()
    base: Data = None
    opening: tuple[Event, ...] = ()
    choices: list[Choice] = field(default_factory=list)
    snapshot: Data = None
    result: Result | None = None

    def log(self) -> list[Event]:
        return [*self.past, *self.opening, *(event for choice in self.choices for event in choice.events)]

    def to_bytes(self) -> bytes:
        return pack({"format": FORMAT, "version": FORMAT_VERSION, "record": self})

    @staticmethod
    def from_bytes(packed: bytes) -> "Record":
        if pack("format") + pack(FORMAT) not in packed:
            raise MalformedData("This is not a forgehall record.", "Give a file that forgehall saved.")
        try:
            data = unpack(packed)
            version = build(dict[str, Data], data, "record").get("version")
            if build(int, version, "version") <= FORMAT_VERSION:
                return build(Record, data.get("record"), "record")
        except MalformedData as error:
            raise MalformedData(f"This record is cut off or damaged. {error.cause}", "Use another copy.") from error
        raise MalformedData("This record was saved by a newer forgehall.", "Upgrade forgehall to open it.")
