"""A process of dealers. It holds nothing that the store lacks, so if it dies its tables are simply read again."""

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
from .dealer import Dealer
from .pauses import short_pauses

T = TypeVar("T")


class AnnexFault(Exception):
    """An exception in an annex, as text, or the annex's end."""


class Annex:
    """The server's side: a `Hall` whose calls travel, pickled, over a socket pair that no client can reach."""

    def __init__(self) -> None:
        self.is_lost = False
        self._dealers: set[int] = set()
        self._awaited: dict[int, asyncio.Future[Any]] = {}
        self._tickets = count()
        near, far = socket.socketpair()
        with far:
            self.process = multiprocessing.get_context("spawn").Process(target=_serve, args=(far,), daemon=True)
            self.process.start()
        self._unsent: list[bytes] = []
        self._writer: asyncio.StreamWriter | None = None
        self._listening = asyncio.create_task(self._listen(near))

    def __len__(self) -> int:
        return len(self._dealers)

    def hire(self, dealer: int) -> None:
        self._dealers.add(dealer)

    def dismiss(self, dealer: int) -> None:
        self._dealers.remove(dealer)
        self._send((None, dealer, None, (), False))

    async def call(self, dealer: int, work: Callable[..., T], arguments: tuple[object, ...], *, slow: bool) -> T:
        if self.is_lost:
            raise AnnexFault("The table's process has ended.")
        self._send((ticket := next(self._tickets), dealer, work, arguments, slow))
        reply: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._awaited[ticket] = reply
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
            with suppress(EOFError, OSError, Refused):  # An annex may die in the middle of a frame.
                while True:
                    self._take(*pickle.loads(await read_frame(reader, sys.maxsize)))
        finally:
            self._writer.transport.abort()
            self._end()

    def _take(self, ticket: int, result: object) -> None:
        if (reply := self._awaited.pop(ticket)).cancelled():
            return
        if isinstance(result, Exception):
            reply.set_exception(result)
        else:
            reply.set_result(result)

    def _end(self) -> None:
        self.is_lost = True
        self.process.kill()
        self.process.join()
        for ticket in list(self._awaited):
            self._take(ticket, AnnexFault(f"The table's process ended with status {self.process.exitcode}."))


def _framed(value: object) -> bytes:
    return with_length(pickle.dumps(value, pickle.HIGHEST_PROTOCOL))


def _serve(line: socket.socket) -> None:
    """The annex's side. It ends when the server does, however that ends."""

    def carry_out(ticket: int, dealer: Dealer, work: Callable[..., object], arguments: tuple[object, ...]) -> None:
        try:
            reply = _framed((ticket, work(dealer, *arguments)))
        except Exception as error:
            reply = _framed((ticket, _portable(error)))
        with sending:
            line.sendall(reply)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    registry, threads, sending = Registry(), ThreadPoolExecutor(2, "replay"), Lock()
    dealers: dict[int, Dealer] = {}
    with short_pauses(), line.makefile("rb") as orders, suppress(OSError):
        while header := orders.read(HEADER):
            size = int.from_bytes(header)
            if len(body := orders.read(size)) < size:
                break
            ticket, number, work, arguments, slow = pickle.loads(body)
            if work is None:
                dealers.pop(number, None)
                continue
            dealer = dealers[number] = dealers.get(number) or Dealer(registry)
            if slow:
                threads.submit(carry_out, ticket, dealer, work, arguments)
            else:
                carry_out(ticket, dealer, work, arguments)
    sys.stderr.flush()
    os._exit(0)  # Without waiting for a replay that nobody wants now.


def _portable(error: Exception) -> Exception:
    """A plugin's own exception might not survive pickling."""
    portable = ForgehallError(error.cause, error.remedy) if isinstance(error, ForgehallError) else AnnexFault()
    portable.add_note("".join(traceback.format_exception(error)))
    return portable
