"""A `Store` in PostgreSQL."""

import asyncio
from collections.abc import Container
from contextlib import suppress
from functools import partial
from typing import Any, LiteralString, NamedTuple, Self

import psycopg

from forgehall import build, pack, unpack

from ...wire.limits import Limits
from ..seating import Seat
from ..services import log
from ..store import Conflict, Document, Forward, Host, StoredTable, StoreError, Unavailable
from ..transport import Transport
from .forwarding import Forwarding
from .schema import summary, unusable
from .session import Session, Values
from .writer import Write, Writer

# A server is gone if the lock on its number can be had.
_CLAIM = """
    INSERT INTO forgehall_owners AS owners VALUES (%s, %s) ON CONFLICT (key) DO UPDATE
    SET server = CASE WHEN pg_try_advisory_xact_lock_shared(owners.server) THEN excluded.server ELSE owners.server END
    RETURNING server
"""
_GONE = "SELECT server FROM unnest(%s::bigint[]) AS server WHERE pg_try_advisory_xact_lock_shared(server)"
_READ = """
    SELECT seats, coalesce((SELECT max(number) FROM forgehall_steps WHERE key = tables.key), number), record,
        ARRAY(SELECT step FROM forgehall_steps WHERE key = tables.key ORDER BY number)
    FROM forgehall_tables AS tables WHERE key = %s
"""
_OVERDUE = """
    FROM forgehall_tables AS tables WHERE expires < %(now)s
    AND NOT EXISTS (SELECT FROM forgehall_steps WHERE key = tables.key AND expires >= %(now)s)
    AND NOT EXISTS (SELECT FROM forgehall_owners WHERE key = tables.key AND server <> %(server)s)
"""
_WITH_PREFIX = "FROM forgehall_documents WHERE kind = %(kind)s AND key >= %(prefix)s AND starts_with(key, %(prefix)s)"


class _Connected(NamedTuple):
    session: Session
    writer: Writer
    forwarding: Forwarding


class PostgresStore:
    """Use `open` to make one. It reconnects by itself, and raises `Unavailable` meanwhile."""

    def __init__(self, url: str, limits: Limits) -> None:
        self.host: Host | None = None
        self._url, self._limits = url, limits
        self._latest: _Connected
        self._reconnecting: asyncio.Task[None]

    @classmethod
    async def open(cls, url: str, limits: Limits) -> Self:
        store = cls(url, limits)
        try:
            await store._connect()
        except psycopg.Error as error:
            raise unusable(error) from error
        store._reconnecting = asyncio.create_task(store._stay_connected())
        return store

    @property
    def forwarded(self) -> int:
        return len(self._latest.forwarding)

    async def claim(self, key: str) -> Forward | None:
        session, _, forwarding = self._connected()
        [(owner,)] = await session.run(_CLAIM, [key, session.number])
        return None if owner == session.number else partial(forwarding.forward, owner)

    async def release(self, key: str) -> None:
        with suppress(Unavailable):  # The end of a session releases all.
            await self._run("DELETE FROM forgehall_owners WHERE key = %s AND server = %s", [key, self._number])

    async def save(self, key: str, table: StoredTable, expires: float) -> None:
        await self._connected().writer.write(Write(key, table.number, float(expires), pack(table.seats), table.record))

    async def append(self, key: str, number: int, step: bytes, expires: float) -> None:
        await self._connected().writer.write(Write(key, number, float(expires), b"", step))

    async def renew(self, key: str, expires: float) -> None:
        await self._run("UPDATE forgehall_tables SET expires = greatest(expires, %s) WHERE key = %s", [expires, key])

    async def read(self, key: str) -> StoredTable | None:
        if not (rows := await self._run(_READ, [key])):
            return None
        seats, number, record, steps = rows[0]
        return StoredTable(build(tuple[Seat, ...], unpack(seats), "seats"), number, record, tuple(steps))

    async def count(self) -> int:
        return int((await self._run("SELECT count(*) FROM forgehall_tables"))[0][0])

    async def expire(self, now: float, spared: Container[str]) -> None:
        """The tables that other servers have in memory are spared too."""
        await self._run("DELETE FROM forgehall_owners WHERE pg_try_advisory_xact_lock_shared(server)")
        values = {"now": now, "server": self._number}
        keys = [key for (key,) in await self._run(f"SELECT key {_OVERDUE}", values) if key not in spared]
        await self._run(f"DELETE {_OVERDUE} AND key = ANY(%(keys)s::text[])", {**values, "keys": keys})
        await self._run("DELETE FROM forgehall_documents WHERE expires < %s", [now])

    async def read_document(self, kind: str, key: str) -> Document | None:
        rows = await self._run("SELECT * FROM forgehall_documents WHERE kind = %s AND key = %s", [kind, key])
        return Document(*rows[0]) if rows else None

    async def write_document(self, kind: str, key: str, version: int, body: bytes, expires: float) -> Document:
        if version:
            sql = (
                "UPDATE forgehall_documents SET version = version + 1, expires = %s, body = %s"
                " WHERE kind = %s AND key = %s AND version = %s RETURNING 1"
            )
        else:
            sql = (
                "INSERT INTO forgehall_documents (expires, body, kind, key, version) VALUES (%s, %s, %s, %s, %s + 1)"
                " ON CONFLICT DO NOTHING RETURNING 1"
            )
        if not await self._run(sql, [expires, body, kind, key, version]):
            raise Conflict
        return Document(kind, key, version + 1, expires, body)

    async def delete_document(self, kind: str, key: str, version: int | None = None) -> None:
        sql = "DELETE FROM forgehall_documents WHERE (kind, key, version) = (%s, %s, coalesce(%s, version)) RETURNING 1"
        if not await self._run(sql, [kind, key, version]) and version is not None:
            raise Conflict

    async def documents(self, kind: str, prefix: str = "", limit: int = 10_000) -> list[Document]:
        values = {"kind": kind, "prefix": prefix, "limit": limit}
        rows = await self._run(f"SELECT * {_WITH_PREFIX} ORDER BY key LIMIT %(limit)s", values)
        return [Document(*row) for row in rows]

    async def count_documents(self, kind: str, prefix: str = "") -> int:
        return int((await self._run(f"SELECT count(*) {_WITH_PREFIX}", {"kind": kind, "prefix": prefix}))[0][0])

    async def close(self) -> None:
        self._reconnecting.cancel()
        await asyncio.wait([self._reconnecting])
        await self._latest.session.close()

    @property
    def _number(self) -> int:
        return self._latest.session.number

    def _connected(self) -> _Connected:
        if self._latest.session.has_ended.is_set():
            raise Unavailable
        return self._latest

    async def _run(self, sql: LiteralString, values: Values = ()) -> list[Any]:
        return await self._connected().session.run(sql, values)

    async def _connect(self) -> None:
        session = await Session.begin(self._url, self._limits.server_silence, self._give_up_tables)
        self._latest = _Connected(session, Writer(session), Forwarding(session, self._limits, self._accept))
        session.keep_running(self._check_pulses(session, self._latest.forwarding))

    async def _stay_connected(self) -> None:
        while await self._latest.session.has_ended.wait():
            await self._latest.session.close()
            reported = ""
            while self._latest.session.has_ended.is_set():
                await asyncio.sleep(self._limits.server_pulse / 2)
                try:
                    await self._connect()
                except (psycopg.Error, StoreError) as error:
                    why = summary(error) if isinstance(error, psycopg.Error) else error.cause
                    if why != reported:
                        log.error("The database is still away (%s).", reported := why)
            log.warning("The database is back.")

    async def _check_pulses(self, session: Session, forwarding: Forwarding) -> None:
        """Show PostgreSQL that this server lives, by asking which of those that it deals with do not.

        The session ends no later than PostgreSQL would end it, so a server that wakes from a pause shows no old game.
        """
        loop, silence = asyncio.get_running_loop(), self._limits.server_silence
        give_up = partial(session.end, f"no word has passed for {silence:g} seconds")
        deadline = loop.call_later(silence, give_up)
        while True:
            asked = loop.time()
            for (server,) in await session.run(_GONE, [list(forwarding.servers())], session.lock):
                forwarding.drop(server)
            deadline.cancel()
            deadline = loop.call_at(asked + silence, give_up)
            await asyncio.sleep(self._limits.server_pulse)

    def _accept(self, transport: Transport) -> None:
        if self.host:
            self.host.accept_forwarded(transport)
        else:
            transport.abort()

    def _give_up_tables(self) -> None:
        if self.host:
            self.host.give_up_tables()
        forwarding = self._latest.forwarding
        for server in forwarding.servers():
            forwarding.drop(server)
