"""One server's time in the database, from connecting until any of its connections fails.

A session holds an advisory lock on its own random number. PostgreSQL frees that lock when the server dies or falls
silent, and so alone decides which servers are alive. A server that comes back does so with a new session.
"""

import asyncio
import os
import secrets
import socket
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from typing import Any, LiteralString, Self

import psycopg
from psycopg import AsyncConnection

from ..services import log
from ..store import StoreError, Unavailable
from .schema import connect, migrate, summary

Values = Sequence[object] | Mapping[str, object]


class Session:
    """Each job has a connection of its own, so that none waits behind another's work."""

    def __init__(self, connections: Sequence[AsyncConnection], secret: str, ended: Callable[[], None]) -> None:
        self.number = secrets.randbits(63)
        self.has_ended = asyncio.Event()
        self.lock, self.general, self.writing, self.sending, self.listening = self._connections = connections
        self._secret, self._ended = secret, ended
        self._tasks: list[asyncio.Task[None]] = []

    @classmethod
    async def begin(cls, url: str, silence: float, ended: Callable[[], None]) -> Self:
        """`ended` is called as the session ends, before any caller hears that a statement failed."""
        async with AsyncExitStack() as on_failure:
            connections = []
            for _ in range(5):
                connections.append(await connect(url))
                on_failure.push_async_callback(connections[-1].close)
            session = cls(connections, await migrate(connections[0]), ended)
            await session.listening.execute(f"LISTEN {session.channel_of(session.number)}")
            await session.lock.execute(
                "SELECT pg_advisory_lock(%s), set_config('idle_session_timeout', %s, false)",
                [session.number, str(round(1000 * silence))],
            )
            on_failure.pop_all()
        return session

    def channel_of(self, server: int) -> str:
        """Any user of a database may listen on any channel, so the names are secret."""
        return f"forgehall_{self._secret}_{server:x}"

    async def run(self, sql: LiteralString, values: Values = (), on: AsyncConnection | None = None) -> list[Any]:
        """Run one statement as a transaction, and return its rows."""
        connection = on or self.general
        try:
            # Cancelling a statement is a request to the database, which might strike the next one instead.
            cursor = await asyncio.shield(connection.execute(sql, values, binary=True))
            rows = await cursor.fetchall() if cursor.description else []
        except psycopg.Error as error:
            if connection.closed:
                self.end(summary(error))
            if self.has_ended.is_set():
                raise Unavailable from error
            cause = f"The server cannot store the game ({summary(error)})."
            raise StoreError(cause, "Tell its host, then try again.") from error
        if self.has_ended.is_set():
            raise Unavailable
        return rows

    def keep_running(self, work: Coroutine[Any, Any, None]) -> None:
        """Do work that the session cannot go on without."""

        def stopped(task: asyncio.Task[None]) -> None:
            self.end("" if task.cancelled() else repr(task.exception()))

        self._tasks.append(task := asyncio.create_task(work))
        task.add_done_callback(stopped)

    def end(self, fault: str = "") -> None:
        if self.has_ended.is_set():
            return
        if fault:
            log.error("The database is lost (%s). Clients are told to reconnect.", fault)
        self.has_ended.set()
        for connection in self._connections:
            _hang_up(connection)
        self._ended()

    async def close(self) -> None:
        self.end()
        for connection in self._connections:
            async with connection.lock:
                await connection.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


def _hang_up(connection: AsyncConnection) -> None:
    """Fail any statement under way, at once. Closing would free a file number that the event loop still watches."""
    with suppress(OSError, psycopg.Error), socket.socket(fileno=os.dup(connection.fileno())) as line:
        line.shutdown(socket.SHUT_RDWR)
