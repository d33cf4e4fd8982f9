"""A game as it is stored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields, replace

from .codec import build, pack, unpack
from .contract import Setup
from .errors import MalformedData
from .view import Data, Event, Result

FORMAT = "forgehall record"
FORMAT_VERSION = 1

_DEALT = "as dealt"
"""`Record.dealt` is stored as this setting. Release 1.0.0's client rewrites a server's record, and drops new fields."""


@dataclass(frozen=True, slots=True)
class Choice:
    """An option's stable name, the seat that chose it, and what that seat and the others were then told.

    A choice with a `base` was made from that snapshot, because the choices before it no longer replayed.
    """

    seat: int
    option: str
    events: tuple[Event, ...] = ()
    base: Data = field(default=None, hash=False)


@dataclass(frozen=True, slots=True)
class _Amendment:
    """What follows the first `kept` choices now. A `snapshot` of None leaves the earlier one."""

    kept: int
    choices: tuple[Choice, ...]
    snapshot: Data
    result: Result | None


@dataclass(slots=True)
class Record:
    """Enough to replay a game, and to open it even when a later release would replay it differently.

    The game starts from `base` (a snapshot, after the events of `past`), else from `position`, else from the set-up.
    `snapshot` is the start of the latest turn. `seats` and `plugins` are the host's notes on who played, with what.
    `dealt` has the settings that `Rules.as_dealt` wrote out. A `legacy` record was stored without them, by 1.0.0.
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
    dealt: dict[str, Data] | None = None
    legacy: bool = False

    def log(self) -> list[Event]:
        return [*self.past, *self.opening, *(event for choice in self.choices for event in choice.events)]

    def to_bytes(self) -> bytes:
        stored = {each.name: getattr(self, each.name) for each in fields(self) if each.name not in ("dealt", "legacy")}
        if not self.legacy:
            stored["setup"] = replace(self.setup, settings=self.setup.settings | {_DEALT: self.dealt})
        return pack({"format": FORMAT, "version": FORMAT_VERSION, "record": stored})

    def amendment(self, kept: int, *, with_snapshot: bool) -> bytes:
        """Return bytes to append to an earlier `to_bytes`, of which the first `kept` choices still stand."""
        snapshot = self.snapshot if with_snapshot else None
        return pack(_Amendment(kept, tuple(self.choices[kept:]), snapshot, self.result))

    @staticmethod
    def from_bytes(packed: bytes) -> "Record":
        """Read a record and any amendments. If the last of those is cut off, it was never saved, and is left out."""
        if pack("format") + pack(FORMAT) not in packed:
            raise MalformedData("This is not a forgehall record.", "Give a file that forgehall saved.")
        try:
            parts = map(unpack, _split(packed))
            first = next(parts)
            version = build(dict[str, Data], first, "record").get("version")
            if build(int, version, "version") <= FORMAT_VERSION:
                return _assemble(first.get("record"), parts)
        except MalformedData as error:
            raise MalformedData(f"This record is cut off or damaged. {error.cause}", "Use another copy.") from error
        raise MalformedData("This record was saved by a newer forgehall.", "Upgrade forgehall to open it.")


def _assemble(stored: Data, amendments: Iterable[Data]) -> Record:
    record = build(Record, stored, "record")
    record.legacy = _DEALT not in record.setup.settings
    dealt = record.setup.settings.pop(_DEALT, None)
    record.dealt = None if dealt is None else build(dict[str, Data], dealt, _DEALT)
    for data in amendments:
        amendment = build(_Amendment, data, "amendment")
        if not 0 <= amendment.kept <= len(record.choices):
            raise MalformedData("Some of its choices are missing.")
        record.choices[amendment.kept :] = amendment.choices
        record.result = amendment.result
        if amendment.snapshot is not None:
            record.snapshot = amendment.snapshot
    return record


def _split(packed: bytes) -> Iterator[bytes]:
    """Cut the bytes into msgpack values. What is not valid is left for `unpack` to refuse."""
    import msgpack  # Late, to keep start-up quick.

    reader, start = msgpack.Unpacker(max_buffer_size=len(packed)), 0
    reader.feed(packed)
    while start < len(packed):
        try:
            reader.skip()
        except (ValueError, msgpack.UnpackException) as error:
            if not (start and isinstance(error, msgpack.OutOfData)):
                yield packed[start:]
            return
        yield packed[start : reader.tell()]
        start = reader.tell()
