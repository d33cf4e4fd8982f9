"""Tables in SQLite: each is a whole record, plus the steps made since that was written."""

import asyncio
import sqlite3
from collections.abc import Callable, Container
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from time import time
from typing import Any, TypeVar

from forgehall import Choice, Data, ForgehallError, Record, build, pack, unpack

from ..wire.limits import Limits
from .seating import Seat

T = TypeVar("T")
Statement = tuple[str, tuple[object, ...]]

APPLICATION_ID = int.from_bytes(b"Frgh")
SCHEMA_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (
    key TEXT PRIMARY KEY, number INTEGER NOT NULL, expires REAL NOT NULL, seats BLOB NOT NULL, record BLOB NOT NULL
);
CREATE TABLE steps (
    key TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, number INTEGER NOT NULL, expires REAL NOT NULL,
    step BLOB NOT NULL
);
CREATE INDEX steps_by_table ON steps (key, number);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_ADD_STEPS = "INSERT INTO steps VALUES "
_STEPS_AT_ONCE = 200
_GATHERING = 0.015
"""Seconds. A commit costs as much as a move, so a busy server lets several moves gather for each."""


class DatabaseInUse(ForgehallError):
    """Another server has the database open."""


@dataclass(frozen=True, slots=True)
class Step:
    """An answer and the forced choices after it, with the record's new snapshot if a turn began."""

    choices: tuple[Choice, ...]
    snapshot: Data = None


@dataclass(frozen=True, slots=True)
class StoredTable:
    """The record and the steps after it stay packed, as decoding them is slow."""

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


class Store:
    """A write returns once it is on the disk. Writes that wait together share one commit, in a thread of its own."""

    def __init__(self, path: Path, limits: Limits) -> None:
        self._database = _connect(path)
        self._limits = limits
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[Statement] = []
        self._next_commit: asyncio.Task[None] | None = None
        self._committing = asyncio.Lock()
        self._crowded = False

    async def save(self, key: str, table: StoredTable, *, is_over: bool) -> None:
        in_play = all(seat.taken for seat in table.seats) and not is_over
        expires = time() + (self._limits.keep_unfinished if in_play else self._limits.keep_others)
        row = (key, table.number, expires, pack(table.seats), table.record)
        await self._write(
            ("DELETE FROM tables WHERE key = ?", (key,)), ("INSERT INTO tables VALUES (?, ?, ?, ?, ?)", row)
        )

    async def append(self, key: str, number: int, step: bytes) -> None:
        row = (key, number, time() + self._limits.keep_unfinished, step)
        await self._write((_ADD_STEPS, row))

    async def read(self, key: str) -> StoredTable | None:
        rows = await self._query("SELECT number, seats, record FROM tables WHERE key = ?", key)
        steps = await self._query("SELECT number, step FROM steps WHERE key = ? ORDER BY number", key)
        if not rows:
            return None
        number, seats, record = rows[0]
        seats = build(tuple[Seat, ...], unpack(seats), "seats")
        return StoredTable(seats, steps[-1][0] if steps else number, record, tuple(step for _, step in steps))

    async def count(self) -> int:
        return int((await self._query("SELECT count(*) FROM tables"))[0][0])

    async def expire(self, spared: Container[str]) -> None:
        overdue = await self._query(
            "SELECT key FROM tables WHERE expires < ?1"
            " AND NOT EXISTS (SELECT 1 FROM steps WHERE steps.key = tables.key AND steps.expires >= ?1)",
            time(),
        )
        await self._write(*(("DELETE FROM tables WHERE key = ?", row) for row in overdue if row[0] not in spared))

    async def close(self) -> None:
        async with self._committing:
            await self._in_thread(self._database.close)
        self._thread.shutdown()

    async def _write(self, *statements: Statement) -> None:
        self._waiting += statements
        self._next_commit = self._next_commit or asyncio.create_task(self._commit())
        await asyncio.shield(self._next_commit)

    async def _commit(self) -> None:
        async with self._committing:
            if self._crowded:
                await asyncio.sleep(_GATHERING)
            batch, self._waiting, self._next_commit = self._waiting, [], None
            self._crowded = sum(sql is _ADD_STEPS for sql, _ in batch) > 1
            await self._in_thread(lambda: self._execute(batch))

    def _execute(self, batch: list[Statement]) -> None:
        """Each statement must win the interpreter lock from a busy event loop, so many steps share one."""
        steps = [row for sql, row in batch if sql is _ADD_STEPS]
        with self._database:
            for sql, values in batch:
                if sql is not _ADD_STEPS:
                    self._database.execute(sql, values)
            for start in range(0, len(steps), _STEPS_AT_ONCE):
                rows = steps[start : start + _STEPS_AT_ONCE]
                self._database.execute(_ADD_STEPS + ", ".join(["(?, ?, ?, ?)"] * len(rows)), [*chain(*rows)])

    async def _query(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        return await self._in_thread(lambda: self._database.execute(sql, values).fetchall())

    async def _in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)


def _connect(path: Path) -> sqlite3.Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)  # It holds every seed and hand.
        database = sqlite3.connect(path, timeout=0, check_same_thread=False)
        try:
            _prepare(database, path)
        except BaseException:
            database.close()
            raise
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise DatabaseInUse(f"Another server is using {path}.", "Stop it, or give another --db.") from error
        raise ForgehallError(f"The database {path} cannot be opened ({error}).", "Give another --db.") from error
    return database


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    database.execute("PRAGMA locking_mode = EXCLUSIVE")
    if not database.execute("SELECT 1 FROM sqlite_master").fetchall():
        database.executescript(_SCHEMA)
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise ForgehallError(f"{path} is another program's database.", "Give another --db.")
    if database.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
        raise ForgehallError(f"{path} was written by a newer forgehall.", "Upgrade forgehall, or give another --db.")
    database.execute("PRAGMA wal_autocheckpoint = 250")  # Answers wait for a checkpoint, so keep each short.
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; BEGIN EXCLUSIVE; COMMIT"
    )
