"""What a server asks of its storage. A table is a whole record, plus the steps made since that was written."""

from collections.abc import Awaitable, Callable, Container
from dataclasses import dataclass
from typing import Protocol

from forgehall import Choice, Data, ForgehallError, Record, build, unpack

from .peer import Peer
from .seating import Seat
from .transport import Transport

Forward = Callable[[Peer, bytes], Awaitable[bool]]
"""Serves a client's request through another server. Returns False if that one was gone before it answered."""


class StoreError(ForgehallError):
    """The storage failed, and nothing was changed. No other error leaves a store."""


class UnusableDatabase(StoreError):
    """The database cannot be made or opened."""


class DatabaseInUse(StoreError):
    """Another server has the database open."""


class Unavailable(StoreError):
    """The database is out of reach for now. Unlike other errors, this leaves open whether a write was stored."""

    def __init__(self) -> None:
        super().__init__("The server has lost its database.", "Try again in a moment.")


class Conflict(StoreError):
    """The document is not at the version given. Read it again, and make the change to that."""

    def __init__(self) -> None:
        super().__init__("Someone else changed that at the same moment.", "Try again.")


@dataclass(frozen=True, slots=True)
class Document:
    """Anything but a table that servers share, such as an event. Its `version` counts its writes, from 1."""

    kind: str
    key: str
    version: int
    expires: float
    body: bytes


@dataclass(frozen=True, slots=True)
class Step:
    """An answer and the forced choices after it, with the record's new snapshot if a turn began."""

    choices: tuple[Choice, ...]
    snapshot: Data = None


@dataclass(frozen=True, slots=True)
class StoredTable:
    """The record and the steps after it stay packed, as decoding them is slow. `number` is the open decision's."""

    seats: tuple[Seat, ...]
    number: int
    record: bytes
    steps: tuple[bytes, ...] = ()

    def whole_record(self) -> Record:
        record = Record.from_bytes(self.record)
        for packed in self.steps:
            step = build(Step, unpack(packed), "step")
            record.choices += step.choices
            if step.snapshot is not None:
                record.snapshot = step.snapshot
        return record


class Host(Protocol):
    """What a store that is shared with other servers asks of its own."""

    def accept_forwarded(self, transport: Transport) -> None:
        """Serve another server's client, which has been greeted."""

    def give_up_tables(self) -> None:
        """Every claim has lapsed, so what is in memory may be out of date."""


class Store(Protocol):
    """A write returns once it would survive a power cut. Times are seconds since the epoch.

    A server must claim a table before it writes to it. Any server may write any document.
    """

    host: Host | None

    @property
    def forwarded(self) -> int:
        """How many of this server's clients are being served through another."""

    async def claim(self, key: str) -> Forward | None:
        """Own a table, which need not be stored yet. If a living server does already, return the way to it."""

    async def release(self, key: str) -> None: ...

    async def save(self, key: str, table: StoredTable, expires: float) -> None:
        """Store a table in place of any with that key, and of its steps."""

    async def append(self, key: str, number: int, step: bytes, expires: float) -> None:
        """Add the step that leads to decision `number`. A second one with that number is an error."""

    async def renew(self, key: str, expires: float) -> None:
        """Keep a table at least until then."""

    async def read(self, key: str) -> StoredTable | None: ...

    async def count(self) -> int: ...

    async def expire(self, now: float, spared: Container[str]) -> None:
        """Delete the overdue documents, and the overdue tables whose keys are not `spared`."""

    async def read_document(self, kind: str, key: str) -> Document | None: ...

    async def write_document(self, kind: str, key: str, version: int, body: bytes, expires: float) -> Document:
        """Replace the document if it is at `version`, or make it if that is 0 and there is none. Else `Conflict`."""

    async def delete_document(self, kind: str, key: str, version: int | None = None) -> None:
        """Delete the document. With a `version`, raise `Conflict` unless it is there and at that version."""

    async def documents(self, kind: str, prefix: str = "", limit: int = 10_000) -> list[Document]:
        """Return the first documents of a kind whose keys begin with `prefix`, in the order of their keys."""

    async def count_documents(self, kind: str, prefix: str = "") -> int: ...

    async def close(self) -> None: ...
