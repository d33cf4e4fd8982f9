"""A `Store` in one SQLite file."""

import asyncio
import sqlite3
from collections.abc import Callable, Container
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from forgehall import build, pack, unpack

from .seating import Seat
from .store import DatabaseInUse, StoredTable, StoreError, UnusableDatabase

T = TypeVar("T")
Statement = tuple[str, tuple[object, ...]]

APPLICATION_ID = int.from_bytes(b"Frgh")
_MIGRATIONS = (
    f"""
    CREATE TABLE tables (
        key TEXT PRIMARY KEY, number INTEGER NOT NULL, expires REAL NOT NULL, seats BLOB NOT NULL, record BLOB NOT NULL
    );
    CREATE TABLE steps (
        key TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, number INTEGER NOT NULL, expires REAL NOT NULL,
        step BLOB NOT NULL
    );
    CREATE INDEX steps_by_table ON steps (key, number);
    PRAGMA application_id = {APPLICATION_ID};
    """,
    """
    DROP INDEX steps_by_table;
    CREATE UNIQUE INDEX steps_by_table ON steps (key, number);
    """,
)
"""Each takes a database from the schema version that is its index to the next. Only ever add to them."""
SCHEMA_VERSION = len(_MIGRATIONS)
_ADD_STEPS = "INSERT INTO steps VALUES "
_STEPS_AT_ONCE = 200
_GATHERING = 0.015
"""Seconds. A commit costs as much as a move, so a busy server lets several moves gather for each."""


class SqliteStore:
    """Writes that wait together share one commit, in a thread of its own."""

    def __init__(self, path: Path) -> None:
        self._database = _connect(path)
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[Statement] = []
        self._next_commit: asyncio.Task[None] | None = None
        self._committing = asyncio.Lock()
        self._crowded = False

    async def save(self, key: str, table: StoredTable, expires: float) -> None:
        row = (key, table.number, expires, pack(table.seats), table.record)
        await self._write(
            ("DELETE FROM tables WHERE key = ?", (key,)), ("INSERT INTO tables VALUES (?, ?, ?, ?, ?)", row)
        )

    async def append(self, key: str, number: int, step: bytes, expires: float) -> None:
        await self._write((_ADD_STEPS, (key, number, expires, step)))

    async def renew(self, key: str, expires: float) -> None:
        await self._write(("UPDATE tables SET expires = max(expires, ?) WHERE key = ?", (expires, key)))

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

    async def expire(self, now: float, spared: Container[str]) -> None:
        overdue = await self._query(
            "SELECT key FROM tables WHERE expires < ?1"
            " AND NOT EXISTS (SELECT 1 FROM steps WHERE steps.key = tables.key AND steps.expires >= ?1)",
            now,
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
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            cause = f"The server cannot store the game ({error})."
            raise StoreError(cause, "Tell its host, then try again.") from error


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
        raise UnusableDatabase(f"The database {path} cannot be opened ({error}).", "Give another --db.") from error
    return database


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    database.execute("PRAGMA locking_mode = EXCLUSIVE")
    version = 0
    if database.execute("SELECT 1 FROM sqlite_master").fetchall():
        if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise StoreError(f"{path} is another program's database.", "Give another --db.")
        version = database.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise StoreError(f"{path} was written by a newer forgehall.", "Upgrade forgehall, or give another --db.")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync leaves the data in the drive's cache.
    database.execute("PRAGMA wal_autocheckpoint = 250")  # Answers wait for a checkpoint, so keep each short.
    for number, script in enumerate(_MIGRATIONS[version:], version + 1):
        database.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT")
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; BEGIN EXCLUSIVE; COMMIT")
