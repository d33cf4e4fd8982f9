"""Writes tables, and only those that this session owns."""

import asyncio
from typing import NamedTuple

from ..batches import Batches
from ..store import StoreError, Unavailable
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
        self._batches = Batches(self._commit, lambda batch: len(batch) > 1)

    async def write(self, write: Write) -> None:
        batches = self._batches
        while batches.next_commit and any(each.key == write.key for each in batches.waiting):
            await asyncio.wait([batches.next_commit])
        stored = await batches.write(write)
        if write.key not in stored:
            self._session.end("another server has taken over one of this server's tables")
            raise Unavailable
        if not stored[write.key]:
            raise StoreError("The move does not follow the stored game.", "Try again.")

    async def _commit(self, batch: list[Write]) -> dict[str, bool]:
        """Return, for each table that the session still owns, whether its write was stored."""
        columns, session = map(list, zip(*batch, strict=True)), self._session
        values = dict(zip(("keys", "numbers", "expiries", "seats", "bodies"), columns, strict=True))
        return dict(await session.run(_WRITE, {**values, "server": session.number}, session.writing))
