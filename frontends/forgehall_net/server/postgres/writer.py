"""Writes tables, and only those that this session owns."""

import asyncio
from typing import NamedTuple

from ..store import GATHERING, StoreError, Unavailable
from .session import Session

# FOR SHARE makes a takeover wait for a write under way, and a write that follows a takeover finds no row.
_WRITE = """
    WITH owned AS (
        SELECT key FROM forgehall_owners WHERE key = ANY(%(keys)b::text[]) AND server = %(server)s FOR SHARE
    ), writes AS (
        SELECT * FROM unnest(
            %(keys)b::text[], %(numbers)b::bigint[], %(expiries)b::float8[], %(seats)b::bytea[], %(bodies)b::bytea[]
        ) AS given (key, number, expires, seats, body) WHERE key IN (SELECT key FROM owned)
    ), saved AS (
        INSERT INTO forgehall_tables SELECT * FROM writes WHERE seats <> ''
        ON CONFLICT (key) DO UPDATE
        SET number = excluded.number, expires = excluded.expires, seats = excluded.seats, record = excluded.record
        RETURNING key
    ), cleared AS (
        DELETE FROM forgehall_steps WHERE key = ANY(ARRAY(SELECT key FROM saved))
    ), appended AS (
        INSERT INTO forgehall_steps SELECT key, number, expires, body FROM writes
        WHERE seats = '' AND EXISTS (SELECT FROM forgehall_tables WHERE key = writes.key)
        ON CONFLICT DO NOTHING RETURNING key
    )
    SELECT key, key IN (SELECT key FROM saved UNION ALL SELECT key FROM appended) FROM owned
"""


class Write(NamedTuple):
    """A whole record if it has `seats`, and else a step."""

    key: str
    number: int
    expires: float
    seats: bytes
    body: bytes


class Writer:
    """Writes that wait together share one statement. A table has one write under way at most."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._waiting: dict[str, Write] = {}
        self._next_commit: asyncio.Task[dict[str, bool]] | None = None
        self._committing = asyncio.Lock()
        self._crowded = False

    async def write(self, write: Write) -> None:
        while write.key in self._waiting and self._next_commit:
            await asyncio.wait([self._next_commit])
        self._waiting[write.key] = write
        self._next_commit = self._next_commit or asyncio.create_task(self._commit())
        stored = await asyncio.shield(self._next_commit)
        if write.key not in stored:
            self._session.end("another server has taken over one of this server's tables")
            raise Unavailable
        if not stored[write.key]:
            raise StoreError("The move does not follow the stored game.", "Try again.")

    async def _commit(self) -> dict[str, bool]:
        """Return, for each table that the session still owns, whether its write was stored."""
        async with self._committing:
            if self._crowded:
                await asyncio.sleep(GATHERING)
            batch, self._waiting, self._next_commit = self._waiting.values(), {}, None
            self._crowded = len(batch) > 1
            columns = map(list, zip(*batch, strict=True))
            values = dict(zip(("keys", "numbers", "expiries", "seats", "bodies"), columns, strict=True))
            session = self._session
            return dict(await session.run(_WRITE, {**values, "server": session.number}, session.writing))
