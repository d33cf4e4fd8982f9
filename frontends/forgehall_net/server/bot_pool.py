"""The processes in which bots and hints think. They start when they are needed, and end when they are not."""

import asyncio
import multiprocessing
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic

from forgehall import Setup, usable_cores
from forgehall.protocol import Message

from . import bot_process
from .bot_process import ReplayRecipe
from .bot_queue import BotQueue, Job, Lane

_REST_SECONDS = 0.02
_KEPT_SECONDS = 60
_IDLE_SECONDS = 600


@dataclass(eq=False, slots=True)
class _Process:
    executor: ProcessPoolExecutor
    lane: Lane | None = None
    used: float = field(default_factory=monotonic)

    def is_kept_from(self, lane: Lane) -> bool:
        """Say whether it waits for other players' next move, who should not have to start a new process for it."""
        if self.lane is None or monotonic() - self.used > _KEPT_SECONDS:
            return False
        return (self.lane.client, self.lane.is_played) != (lane.client, lane.is_played)


class BotPool:
    def __init__(self) -> None:
        self.queue = BotQueue(usable_cores())
        self._watched_end, self._lifeline = multiprocessing.Pipe(duplex=False)
        self._orders: dict[Job, tuple[ReplayRecipe, asyncio.Future[Message]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._processes: set[_Process] = set()
        self._idle: list[_Process] = []

    async def think(self, recipe: ReplayRecipe, bot: str, client: str, *, is_played: bool) -> Message:
        """Return the answer of `bot`, or with none the reply to a hint. Cancelling gives up the place in the queue."""
        job = Job(client, is_played, recipe.start.setup.game, bot)
        thought: asyncio.Future[Message] = asyncio.get_running_loop().create_future()
        self._orders[job] = recipe, thought
        self.queue.waiting.append(job)
        try:
            self._start_jobs()
            return await thought
        finally:
            del self._orders[job]
            if job in self.queue.waiting:
                self.queue.waiting.remove(job)

    def end_idle_processes(self) -> None:
        for process in [each for each in self._idle if monotonic() - each.used > _IDLE_SECONDS]:
            self._idle.remove(process)
            self._end(process)

    async def close(self) -> None:
        self.queue.waiting.clear()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._lifeline.close()
        for process in self._processes:
            process.executor.shutdown(cancel_futures=True)
        self._watched_end.close()

    def _start_jobs(self) -> None:
        while job := self.queue.start_next():
            task = asyncio.create_task(self._run(job, *self._orders[job]))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _run(self, job: Job, recipe: ReplayRecipe, thought: asyncio.Future[Message]) -> None:
        """Hold the job's place until its process is done, even if nobody wants the result by then."""
        try:
            message, cpu_seconds = await self._think_with_retry(job, recipe)
        except Exception as error:
            if not thought.done():
                thought.set_exception(error)
        else:
            if not thought.done():
                thought.set_result(message)
            self.queue.note_cost(job, cpu_seconds)
            if self.queue.should_rest_after(job):
                await asyncio.sleep(_REST_SECONDS)
        self.queue.running.remove(job)
        self._start_jobs()

    async def _think_with_retry(self, job: Job, recipe: ReplayRecipe) -> tuple[Message, float]:
        with suppress(BrokenExecutor):  # The process may have died while it was idle.
            return await self._think_in(self._take_process(job.lane, recipe.start.setup), job, recipe)
        return await self._think_in(self._new_process(), job, recipe)

    async def _think_in(self, process: _Process, job: Job, recipe: ReplayRecipe) -> tuple[Message, float]:
        try:
            return await asyncio.wrap_future(process.executor.submit(bot_process.think, recipe, job.bot))
        except BrokenExecutor:
            self._end(process)
            raise
        finally:
            if process in self._processes:
                process.lane, process.used = job.lane, monotonic()
                self._idle.append(process)

    def _take_process(self, lane: Lane, setup: Setup) -> _Process:
        """Prefer the one that served this lane last, which need not replay its games from their start."""
        may_grow = len(self._processes) < self.queue.most_running
        if free := [each for each in self._idle if not (may_grow and each.is_kept_from(lane))]:
            process = max(free, key=lambda each: (each.lane == lane, not each.is_kept_from(lane), each.used))
            self._idle.remove(process)
        else:
            process = self._new_process()
        if not self._idle and len(self._orders) > 1 and len(self._processes) < self.queue.most_running:
            self._idle.append(spare := self._new_process())  # So that a newcomer to a busy server waits for no start.
            spare.executor.submit(bot_process.load_rules, setup.game, setup.expansions)
        return process

    def _new_process(self) -> _Process:
        context = multiprocessing.get_context("spawn")
        process = _Process(ProcessPoolExecutor(1, context, bot_process.begin, (self._watched_end,)))
        self._processes.add(process)
        return process

    def _end(self, process: _Process) -> None:
        self._processes.remove(process)
        process.executor.shutdown(wait=False)
