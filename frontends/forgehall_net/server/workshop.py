"""Slow work, kept off the event loop: replays in threads, and bots in processes, which share no interpreter lock."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from forgehall import Choice, Mail, Record, Registry, Table
from forgehall.protocol import Ask

T = TypeVar("T")

_MOST_PROCESSES = 8
_TABLES_REMEMBERED = 64


class Outline(NamedTuple):
    """Just enough to replay a game in another process: its record without a story, and the options chosen."""

    start: Record
    options: list[str]


class Workshop:
    """Its threads and processes start when they are first needed."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "replay")
        self._watched_end, self._lifeline = multiprocessing.Pipe(duplex=False)
        self._processes: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)

    async def choose(self, outline: Outline, bot: str) -> str:
        """Return the name of the option that `bot` picks."""
        return await self._think(_choose, outline, bot)

    async def hint(self, outline: Outline, seat: int | None, question: Ask) -> Mail:
        return await self._think(_hint, outline, seat, question)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._lifeline.close()
        if self._processes:
            self._processes.shutdown(cancel_futures=True)
        self._watched_end.close()

    async def _think(self, work: Callable[..., T], *arguments: object) -> T:
        with suppress(BrokenExecutor):  # A process died, perhaps over another table's work.
            return await self._submit(work, *arguments)
        return await self._submit(work, *arguments)

    async def _submit(self, work: Callable[..., T], *arguments: object) -> T:
        count = min(max(2, os.cpu_count() or 1), _MOST_PROCESSES)
        processes = self._processes = self._processes or ProcessPoolExecutor(
            count, multiprocessing.get_context("spawn"), _begin_work, (self._watched_end,)
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(processes, work, *arguments)
        except BrokenExecutor:
            if self._processes is processes:
                self._processes = None
            raise


def outline(record: Record) -> Outline:
    start = replace(record, choices=[], past=(), opening=(), snapshot=None)
    return Outline(start, [choice.option for choice in record.choices])


# The rest runs in the bots' processes.

_tables: dict[int, Table] = {}
_registry = cache(Registry)


def _begin_work(lifeline: "Connection[Any, Any]") -> None:
    def end_with_the_server() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=end_with_the_server, daemon=True).start()


def _choose(outline: Outline, bot: str) -> str:
    return _caught_up(outline).consult(_registry().bot(bot)).option


def _hint(outline: Outline, seat: int | None, question: Ask) -> Mail:
    return _caught_up(outline).handle(seat, question)


def _caught_up(outline: Outline) -> Table:
    """Return a table at the outline's end, replaying only what this process has not seen."""
    (record, options), setup = outline, outline.start.setup
    table = _tables.pop(setup.seed, None)
    made = [choice.option for choice in table.record.choices] if table else []
    if table and (table.record.setup, table.record.base, made) == (setup, record.base, options[: len(made)]):
        for option in options[len(made) :]:
            table.game.choose(option)
    else:
        record.choices = [Choice(0, option) for option in options]  # A replay finds out who chose.
        adviser = next(iter(_registry().bots().values()), None)
        table = Table(_registry().rules(setup.game, setup.expansions), record, (), adviser)
    _tables[setup.seed] = table
    if len(_tables) > _TABLES_REMEMBERED:
        del _tables[next(iter(_tables))]
    return table
