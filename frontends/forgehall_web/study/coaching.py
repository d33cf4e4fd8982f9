"""Shares one process of low priority among all reviews, second tries and hints in replays."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from itertools import count
from typing import TypeVar

from forgehall import Data
from forgehall_net.wire.address import is_loopback
from forgehall_net.wire.limits import Rate
from forgehall_net.wire.messages import Refused

from ..routes.rates import RateByClient
from . import coach_process
from .messages import Progress

T = TypeVar("T")

CPU_PER_ADDRESS = Rate(120, 0.1)
MOST_CPU_SECONDS = 120
MOST_RUNNING, MOST_REVIEWS, MOST_FROM_AN_ADDRESS = 2, 20, 4
MOST_REMEMBERED = 50
IDLE_SECONDS = 600
_AT_HOME = "Download the record, and use `forgehall review`."


class Coaching:
    """Work goes in short slices, so a hint never waits for a whole review. Loopback has no limit by address."""

    def __init__(self) -> None:
        self._watched_end, self._lifeline = multiprocessing.Pipe(duplex=False)
        self._executor: ProcessPoolExecutor | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self._cpu = RateByClient(CPU_PER_ADDRESS)
        self._running = asyncio.Semaphore(MOST_RUNNING)
        self._clients: list[str] = []
        self._numbers = count()
        self._summaries: dict[bytes, dict[str, Data]] = {}

    async def think(self, client: str, work: Callable[[], T]) -> T:
        """Do one short piece of work."""
        self._check_share(client)
        return (await self._run(client, work))[0]

    async def review(self, client: str, packed: bytes, tell: Callable[[Progress], None]) -> dict[str, Data]:
        """Return the summary of a record's review. Cancelling abandons it."""
        key = blake2b(packed).digest()
        if key in self._summaries:
            return self._summaries[key]
        self._check_share(client)
        if len(self._clients) >= MOST_REVIEWS:
            raise Refused("busy", f"The server has its limit of {MOST_REVIEWS} reviews.", "Try again in a minute.")
        if not is_loopback(client) and self._clients.count(client) >= MOST_FROM_AN_ADDRESS:
            raise Refused("busy", f"Your address has {MOST_FROM_AN_ADDRESS} reviews under way.", "Wait for one to end.")
        self._clients.append(client)
        try:
            tell(Progress(0, waits=self._running.locked()))
            async with self._running:
                summary = self._summaries.get(key) or await self._review(client, packed, tell)
        finally:
            self._clients.remove(client)
        self._summaries[key] = summary
        if len(self._summaries) > MOST_REMEMBERED:
            del self._summaries[next(iter(self._summaries))]
        return summary

    def close(self) -> None:
        self._lifeline.close()
        self._end_process(wait=True)
        self._watched_end.close()

    def _check_share(self, client: str) -> None:
        if self._cpu.is_in_debt(client):
            raise Refused("busy", "Your address has had its share of the bot's time.", "Try again in a few minutes.")

    async def _review(self, client: str, packed: bytes, tell: Callable[[Progress], None]) -> dict[str, Data]:
        self._check_share(client)  # It may have been spent during the wait.
        number = next(self._numbers)
        try:
            _, spent = await self._run(client, partial(coach_process.begin_review, number, packed))
            executor = self._executor
            while spent < MOST_CPU_SECONDS:
                if self._executor is not executor:
                    raise _stopped()
                step, seconds = await self._run(client, partial(coach_process.go_on_reviewing, number))
                if isinstance(step, dict):
                    return step
                spent += seconds
                tell(Progress(step))
        finally:
            if self._executor:
                with suppress(BrokenExecutor):
                    self._executor.submit(coach_process.end_review, number)
        raise Refused("too-long", f"The game takes over {MOST_CPU_SECONDS} seconds to review.", _AT_HOME)

    async def _run(self, client: str, work: Callable[[], T]) -> tuple[T, float]:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(1, context, coach_process.begin, (self._watched_end,))
        if self._idle_timer:
            self._idle_timer.cancel()
        loop, executor = asyncio.get_running_loop(), self._executor
        self._idle_timer = loop.call_later(IDLE_SECONDS, self._end_process)

        def charge(done: asyncio.Future[tuple[T, float]]) -> None:
            if not done.cancelled() and not done.exception():
                self._cpu.charge(client, done.result()[1])

        try:
            outcome = loop.run_in_executor(executor, coach_process.timed, work)
            outcome.add_done_callback(charge)
            return await asyncio.shield(outcome)  # A client that hangs up still pays.
        except BrokenExecutor as error:
            if self._executor is executor:
                self._end_process()
            raise _stopped() from error

    def _end_process(self, *, wait: bool = False) -> None:
        if self._executor:
            self._executor.shutdown(wait, cancel_futures=True)
        self._executor = None


def _stopped() -> Refused:
    return Refused("fault", "The bot's process on the server stopped.", "Try again.")
