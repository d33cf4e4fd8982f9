"""A process of table runners. It holds nothing that the store lacks, so if it dies its tables are simply read again."""

import asyncio
import multiprocessing
import os
import pickle
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Lock
from typing import Any, TypeVar

from forgehall import ForgehallError, Registry

from ..wire.frames import HEADER, read_frame, with_length
from ..wire.messages import Refused
from .garbage import deferred_gc
from .runner import TableRunner
from .threads import THREADS

T = TypeVar("T")


class WorkerFault(Exception):
    """An exception in a worker process, as text, or that process's end."""


class WorkerProcess:
    """The server's side: a `Worker` whose calls travel, pickled, over a socket pair that no client can reach."""

    def __init__(self) -> None:
        self.is_lost = False
        self._runners: set[int] = set()
        self._awaited: dict[int, asyncio.Future[Any]] = {}
        self._call_ids = count()
        near, far = socket.socketpair()
        with far:
            self.process = multiprocessing.get_context("spawn").Process(target=_serve, args=(far,), daemon=True)
            self.process.start()
        self._unsent: list[bytes] = []
        self._writer: asyncio.StreamWriter | None = None
        self._listening = asyncio.create_task(self._listen(near))

    def __len__(self) -> int:
        return len(self._runners)

    def add(self, runner: int) -> None:
        self._runners.add(runner)

    def remove(self, runner: int) -> None:
        self._runners.remove(runner)
        self._send((None, runner, None, (), False))

    async def call(self, runner: int, work: Callable[..., T], arguments: tuple[object, ...], *, slow: bool) -> T:
        if self.is_lost:
            raise WorkerFault("The table's process has ended.")
        self._send((call_id := next(self._call_ids), runner, work, arguments, slow))
        reply: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._awaited[call_id] = reply
        return await reply

    async def close(self) -> None:
        self._listening.cancel()
        await asyncio.wait([self._listening])
        self._end()

    def _send(self, order: object) -> None:
        if self._writer is None:
            self._unsent.append(_framed(order))
        elif not self._writer.is_closing():
            self._writer.write(_framed(order))

    async def _listen(self, line: socket.socket) -> None:
        reader, self._writer = await asyncio.open_connection(sock=line)
        self._writer.writelines(self._unsent)
        try:
            with suppress(EOFError, OSError, Refused):  # The process may die in the middle of a frame.
                while True:
                    self._take(*pickle.loads(await read_frame(reader, sys.maxsize)))
        finally:
            self._writer.transport.abort()
            self._end()

    def _take(self, call_id: int, result: object) -> None:
        if (reply := self._awaited.pop(call_id)).cancelled():
            return
        if isinstance(result, Exception):
            reply.set_exception(result)
        else:
            reply.set_result(result)

    def _end(self) -> None:
        self.is_lost = True
        self.process.kill()
        self.process.join()
        for call_id in list(self._awaited):
            self._take(call_id, WorkerFault(f"The table's process ended with status {self.process.exitcode}."))


def _framed(value: object) -> bytes:
    return with_length(pickle.dumps(value, pickle.HIGHEST_PROTOCOL))


def _serve(line: socket.socket) -> None:
    """The process's own side. It ends when the server does, however that ends."""

    def carry_out(
        call_id: int, runner: TableRunner, work: Callable[..., object], arguments: tuple[object, ...]
    ) -> None:
        try:
            reply = _framed((call_id, work(runner, *arguments)))
        except Exception as error:
            reply = _framed((call_id, _portable(error)))
        with sending:
            line.sendall(reply)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    registry, threads, sending = Registry(), ThreadPoolExecutor(THREADS, "replay"), Lock()
    runners: dict[int, TableRunner] = {}
    with deferred_gc(), line.makefile("rb") as orders, suppress(OSError):
        while header := orders.read(HEADER):
            size = int.from_bytes(header)
            if len(body := orders.read(size)) < size:
                break
            call_id, number, work, arguments, slow = pickle.loads(body)
            if work is None:
                runners.pop(number, None)
                continue
            runner = runners[number] = runners.get(number) or TableRunner(registry)
            if slow:
                threads.submit(carry_out, call_id, runner, work, arguments)
            else:
                carry_out(call_id, runner, work, arguments)
    sys.stderr.flush()
    os._exit(0)  # Without waiting for a replay that nobody wants now.


def _portable(error: Exception) -> Exception:
    """A plugin's own exception might not survive pickling."""
    portable = ForgehallError(error.cause, error.remedy) if isinstance(error, ForgehallError) else WorkerFault()
    portable.add_note("".join(traceback.format_exception(error)))
    return portable
