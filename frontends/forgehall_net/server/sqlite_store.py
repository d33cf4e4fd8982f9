"""A `Store` in one SQLite file."""

import asyncio
import sqlite3
from collections.abc import Callable, Container, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from filelock import BaseFileLock, FileLock, Timeout

from forgehall import build, pack, unpack

from .batches import Batches
from .seating import Seat
from .store import Conflict, DatabaseInUse, Document, Host, StoredTable, StoreError, UnusableDatabase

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
    """
    CREATE TABLE documents (
        kind TEXT NOT NULL, key TEXT NOT NULL, version INTEGER NOT NULL, expires REAL NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (kind, key)
    );
    """,
)
"""Each takes a database from the schema version that is its index to the next. Only ever add to them."""
SCHEMA_VERSION = len(_MIGRATIONS)
_ADD_STEPS = "INSERT INTO steps VALUES "
_WITH_PREFIX = "FROM documents WHERE kind = ?1 AND key >= ?2 AND substr(key, 1, length(?2)) = ?2"
_STEPS_AT_ONCE = 200


class SqliteStore:
    """One server has the file, and so owns every table. Writes that wait together share one commit, in a thread."""

    forwarded = 0

    def __init__(self, path: Path) -> None:
        self.host: Host | None = None
        self._lock = lock_out_servers(path)
        try:
            self._database = connect(path)
        except BaseException:
            self._lock.release()
            raise
        self._thread = ThreadPoolExecutor(1, "store")
        self._batches = Batches(self._commit, _has_several_steps)

    async def claim(self, key: str) -> None:
        pass

    async def release(self, key: str) -> None:
        pass

    async def save(self, key: str, table: StoredTable, expires: float) -> None:
        row = (key, table.number, expires, pack(table.seats), table.record)
        await self._batches.write(
            ("DELETE FROM tables WHERE key = ?", (key,)), ("INSERT INTO tables VALUES (?, ?, ?, ?, ?)", row)
        )

    async def append(self, key: str, number: int, step: bytes, expires: float) -> None:
        await self._batches.write((_ADD_STEPS, (key, number, expires, step)))

    async def renew(self, key: str, expires: float) -> None:
        await self._batches.write(("UPDATE tables SET expires = max(expires, ?) WHERE key = ?", (expires, key)))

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
        deletions = [("DELETE FROM tables WHERE key = ?", row) for row in overdue if row[0] not in spared]
        await self._batches.write(*deletions, ("DELETE FROM documents WHERE expires < ?", (now,)))

    async def read_document(self, kind: str, key: str) -> Document | None:
        rows = await self._query("SELECT * FROM documents WHERE kind = ? AND key = ?", kind, key)
        return Document(*rows[0]) if rows else None

    async def write_document(self, kind: str, key: str, version: int, body: bytes, expires: float) -> Document:
        if version:
            sql = (
                "UPDATE documents SET version = ?3 + 1, expires = ?4, body = ?5"
                " WHERE kind = ?1 AND key = ?2 AND version = ?3"
            )
        else:
            sql = "INSERT INTO documents VALUES (?1, ?2, ?3 + 1, ?4, ?5) ON CONFLICT DO NOTHING"
        if not await self._change(sql, kind, key, version, expires, body):
            raise Conflict
        return Document(kind, key, version + 1, expires, body)

    async def delete_document(self, kind: str, key: str, version: int | None = None) -> None:
        sql = "DELETE FROM documents WHERE kind = ? AND key = ? AND version = coalesce(?, version)"
        if not await self._change(sql, kind, key, version) and version is not None:
            raise Conflict

    async def documents(self, kind: str, prefix: str = "", limit: int = 10_000) -> list[Document]:
        rows = await self._query(f"SELECT * {_WITH_PREFIX} ORDER BY key LIMIT ?3", kind, prefix, limit)
        return [Document(*row) for row in rows]

    async def count_documents(self, kind: str, prefix: str = "") -> int:
        return int((await self._query(f"SELECT count(*) {_WITH_PREFIX}", kind, prefix))[0][0])

    async def close(self) -> None:
        async with self._batches.committing:
            await self._in_thread(self._database.close)
        self._thread.shutdown()
        self._lock.release()

    async def _commit(self, batch: list[Statement]) -> None:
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

    async def _change(self, sql: str, *values: object) -> int:
        """Commit one statement by itself, and return how many rows it changed."""

        def change() -> int:
            with self._database:
                return self._database.execute(sql, values).rowcount

        return await self._in_thread(change)

    async def _query(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        return await self._in_thread(lambda: self._database.execute(sql, values).fetchall())

    async def _in_thread(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            cause = f"The server cannot store the game ({error})."
            raise StoreError(cause, "Tell its host, then try again.") from error


def _has_several_steps(batch: list[Statement]) -> bool:
    return sum(sql is _ADD_STEPS for sql, _ in batch) > 1


def lock_out_servers(path: Path) -> BaseFileLock:
    """Take the lock that a server holds. It is a file of its own, so that a backup can read the database meanwhile."""
    with opening(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{path.resolve()}.lock", thread_local=False, mode=0o600)
        lock.acquire(blocking=False)
    return lock


def connect(path: Path) -> sqlite3.Connection:
    """Open a database for writing, making or upgrading it first."""
    with opening(path):
        if not path.exists():
            path.touch(0o600)  # It holds every seed and hand.
        database = sqlite3.connect(path, timeout=1, check_same_thread=False)
        try:
            _prepare(database, schema_version(database, path))
        except BaseException:
            database.close()
            raise
    return database


@contextmanager
def opening(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        # A server of release 1.0.0 holds SQLite's own lock.
        if isinstance(error, Timeout) or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise DatabaseInUse(f"Another server is using {path}.", "Stop it, or give another --db.") from error
        raise UnusableDatabase(f"The database {path} cannot be opened ({error}).", "Give another --db.") from error


def schema_version(database: sqlite3.Connection, path: Path) -> int:
    """Return 0 for an empty database, and refuse one that this release cannot use."""
    if not database.execute("SELECT 1 FROM sqlite_master").fetchall():
        return 0
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise StoreError(f"{path} is another program's database.", "Give another --db.")
    if (version := int(database.execute("PRAGMA user_version").fetchone()[0])) > SCHEMA_VERSION:
        raise StoreError(f"{path} was written by a newer forgehall.", "Upgrade forgehall, or give another --db.")
    return version


def _prepare(database: sqlite3.Connection, version: int) -> None:
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync leaves the data in the drive's cache.
    database.execute("PRAGMA wal_autocheckpoint = 250")  # Answers wait for a checkpoint, so keep each short.
    for number, script in enumerate(_MIGRATIONS[version:], version + 1):
        database.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT")
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON")
