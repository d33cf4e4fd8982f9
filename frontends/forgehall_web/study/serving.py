"""Runs a lesson, or a replay and its review, on one connection, within the table server's limits."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import thread_time
from typing import TypeVar

from forgehall import ForgehallError, MalformedData, decode
from forgehall.protocol import TO_TABLE, Message, Refusal
from forgehall_cli.launch import default_bot
from forgehall_cli.reviewing import retry
from forgehall_net.server.listener import Server
from forgehall_net.server.peer import Peer
from forgehall_net.server.seating import PERSON
from forgehall_net.wire.address import is_loopback
from forgehall_net.wire.messages import Opened, Ping, Pong, Refused, Welcome

from .coaching import Coaching
from .lesson import LessonTable
from .messages import MOST_RECORD_BYTES, Learn, Proceed, Replay, Retry, Reviewed, Unreviewed
from .replay import ReplayTable

T = TypeVar("T")

MOST_AT_ONCE = 100

_log = logging.getLogger("forgehall.web")


class Studies:
    def __init__(self, server: Server) -> None:
        self._server, self._limits = server, server.limits
        self._count = 0
        self._coaching = Coaching()
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE, "study")  # Each may have to wait for the coach.

    async def serve(self, peer: Peer) -> None:
        if self._count >= MOST_AT_ONCE:
            raise Refused("busy", f"The server has its limit of {MOST_AT_ONCE} lessons and replays.", "Try later.")
        peer.share.count_opening()
        self._count += 1
        tasks = [asyncio.create_task(self._beat(peer))]
        try:
            table = await self._begin(peer)
            if isinstance(table, ReplayTable) and table.wants_review:
                tasks.append(asyncio.create_task(self._review(peer, table)))
            await self._converse(peer, table)
        finally:
            for task in tasks:
                task.cancel()
            self._count -= 1

    async def close(self) -> None:
        self._coaching.close()
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)

    async def _begin(self, peer: Peer) -> LessonTable | ReplayTable:
        def think(work: Callable[[], T]) -> T:
            return asyncio.run_coroutine_threadsafe(self._coaching.think(peer.share.client, work), loop).result()

        def make_table() -> LessonTable | ReplayTable:
            request, registry = decode(body, [Learn, Replay]), self._server.registry
            if isinstance(request, Learn):
                return LessonTable(registry, request)
            assert isinstance(request, Replay)
            return ReplayTable(registry, request, self._limits.choices, think)

        body, loop = await peer.read(MOST_RECORD_BYTES), asyncio.get_running_loop()
        try:
            table = await self._work(peer, make_table)
        except ForgehallError as error:
            raise Refused("setup", error.cause, error.remedy) from error
        for message in (Welcome(0 if isinstance(table, LessonTable) else None), *await self._work(peer, table.start)):
            peer.send(message)
        return table

    async def _review(self, peer: Peer, table: ReplayTable) -> None:
        if not table.is_finished:  # A review tells of every hand.
            peer.send(Unreviewed("The game is not finished, and a review would show hidden cards.", "Finish it first."))
            return
        try:
            summary = await self._coaching.review(peer.share.client, table.packed, peer.send)
        except ForgehallError as error:
            peer.send(Unreviewed(error.cause, error.remedy))
        except Exception:
            _log.exception("A review failed.")
            peer.send(Unreviewed("The review hit a fault.", "Tell the server's host, whose log has the details."))
        else:
            table.note_review(summary)
            peer.send(Reviewed(summary))

    async def _converse(self, peer: Peer, table: LessonTable | ReplayTable) -> None:
        kinds = (*TO_TABLE, Proceed if isinstance(table, LessonTable) else Retry, Ping, Pong)
        while True:
            try:
                message = decode(await peer.read(self._limits.frame), kinds)
            except MalformedData as error:
                peer.send(Refusal("malformed", error.cause, error.remedy))
                continue
            for answer in await self._answers(peer, table, message):
                peer.send(answer)

    async def _answers(self, peer: Peer, table: LessonTable | ReplayTable, message: Message) -> list[Message]:
        if isinstance(message, Ping | Pong):
            return [Pong()] if isinstance(message, Ping) else []
        answers = await self._work(peer, lambda: table.handle(message))
        if isinstance(table, ReplayTable) and table.retry and table.retry.taken_over:
            answers.append(await self._play_on(peer, table.retry))
        return answers

    async def _play_on(self, peer: Peer, attempt: retry.Retry) -> Message:
        """Open a table for the game as it stands after a second try, with bots in the other seats."""
        attempt.is_over = attempt.taken_over = False
        registry, record = self._server.registry, attempt.record
        if len(await self._work(peer, record.to_bytes)) > self._limits.request_frame:
            return Refusal("too-large", "The game is too long for a new table.", "Use `forgehall review` to play on.")
        known = dict(enumerate(record.seats))
        bots = [known.get(seat, "") for seat in range(len(record.setup.names))]
        seats = [bot if bot in registry.bots() else default_bot(registry) for bot in bots]
        seats[attempt.side] = PERSON
        try:
            peer.share.count_opening()
            return Opened(await self._server.open_record(record, seats))
        except Refused as error:
            return error.refusal

    async def _beat(self, peer: Peer) -> None:
        while True:
            await asyncio.sleep(self._limits.heartbeat)
            peer.check_pulse()

    async def _work(self, peer: Peer, work: Callable[[], T]) -> T:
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
                return await asyncio.get_running_loop().run_in_executor(self._threads, charged)
            finally:
                if not is_loopback(peer.share.client):
                    peer.share.watching.charge(sum(spent))
