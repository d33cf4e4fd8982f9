"""Runs a lesson or a replay on one connection, within the table server's limits."""

import asyncio
from collections.abc import Callable
from time import thread_time
from typing import TypeVar

from forgehall import ForgehallError, MalformedData, decode
from forgehall.protocol import TO_TABLE, Message, Refusal
from forgehall_net.server.listener import Server
from forgehall_net.server.peer import Peer
from forgehall_net.wire.address import is_loopback
from forgehall_net.wire.messages import Ping, Pong, Refused, Welcome

from .lesson import LessonTable
from .messages import MOST_RECORD_BYTES, Learn, Proceed, Replay
from .replay import ReplayTable

T = TypeVar("T")

MOST_AT_ONCE = 100


class Studies:
    def __init__(self, server: Server) -> None:
        self._server, self._limits = server, server.limits
        self._count = 0

    async def serve(self, peer: Peer) -> None:
        if self._count >= MOST_AT_ONCE:
            raise Refused("busy", f"The server has its limit of {MOST_AT_ONCE} lessons and replays.", "Try later.")
        peer.share.count_opening()
        self._count += 1
        heartbeat = asyncio.create_task(self._beat(peer))
        try:
            await self._converse(peer, await self._begin(peer))
        finally:
            heartbeat.cancel()
            self._count -= 1

    async def _begin(self, peer: Peer) -> LessonTable | ReplayTable:
        def make_table() -> LessonTable | ReplayTable:
            request, registry = decode(body, [Learn, Replay]), self._server.registry
            if isinstance(request, Learn):
                return LessonTable(registry, request)
            assert isinstance(request, Replay)
            return ReplayTable(registry, request, self._limits.choices)

        body = await peer.read(MOST_RECORD_BYTES)
        try:
            table = await _work(peer, make_table)
        except ForgehallError as error:
            raise Refused("setup", error.cause, error.remedy) from error
        for message in (Welcome(0 if isinstance(table, LessonTable) else None), *await _work(peer, table.start)):
            peer.send(message)
        return table

    async def _converse(self, peer: Peer, table: LessonTable | ReplayTable) -> None:
        while True:
            try:
                message = decode(await peer.read(self._limits.frame), (*TO_TABLE, Proceed, Ping, Pong))
            except MalformedData as error:
                peer.send(Refusal("malformed", error.cause, error.remedy))
                continue
            for answer in await _answers(peer, table, message):
                peer.send(answer)

    async def _beat(self, peer: Peer) -> None:
        while True:
            await asyncio.sleep(self._limits.heartbeat)
            peer.check_pulse()


async def _answers(peer: Peer, table: LessonTable | ReplayTable, message: Message) -> list[Message]:
    if isinstance(message, Ping | Pong):
        return [Pong()] if isinstance(message, Ping) else []
    return await _work(peer, lambda: table.handle(message))


async def _work(peer: Peer, work: Callable[[], T]) -> T:
    """Work in a thread. A client from elsewhere pays for the time, and waits if it has used too much."""

    def charged() -> T:
        start = thread_time()
        try:
            return work()
        finally:
            spent.append(thread_time() - start)

    spent: list[float] = []
    async with peer.share.watching.turn():
        try:
            return await asyncio.to_thread(charged)
        finally:
            if not is_loopback(peer.share.client):
                peer.share.watching.charge(sum(spent))
