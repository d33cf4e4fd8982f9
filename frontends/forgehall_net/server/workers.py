"""Where table runners live: in the server's own process while it has few tables, and then in further processes."""

from collections.abc import Callable
from itertools import count
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from forgehall import Registry, usable_cores

from ..wire.limits import Limits
from .runner import TableRunner
from .threads import Threads
from .worker_process import WorkerProcess

P = ParamSpec("P")
T = TypeVar("T")

_MOST_PROCESSES = 8


class Worker(Protocol):
    """Holds table runners by number."""

    is_lost: bool

    def __len__(self) -> int: ...

    def add(self, runner: int) -> None: ...

    def remove(self, runner: int) -> None: ...

    async def call(self, runner: int, work: Callable[..., T], arguments: tuple[object, ...], *, slow: bool) -> T: ...


class RunnerHandle:
    """Calls one table runner's methods, wherever that is."""

    def __init__(self, worker: Worker, number: int) -> None:
        self._worker, self._number = worker, number
        worker.add(number)

    @property
    def is_lost(self) -> bool:
        return self._worker.is_lost

    async def call(self, work: Callable[Concatenate[TableRunner, P], T], *arguments: P.args, **_: P.kwargs) -> T:
        return await self._worker.call(self._number, work, arguments, slow=False)

    async def call_in_thread(
        self, work: Callable[Concatenate[TableRunner, P], T], *arguments: P.args, **_: P.kwargs
    ) -> T:
        """Do slow work while the worker's other tables go on."""
        return await self._worker.call(self._number, work, arguments, slow=True)

    def close(self) -> None:
        self._worker.remove(self._number)


class _MainWorker(dict[int, TableRunner]):
    is_lost = False

    def __init__(self, registry: Registry, threads: Threads) -> None:
        self._registry, self._threads = registry, threads

    def add(self, runner: int) -> None:
        self[runner] = TableRunner(self._registry)

    def remove(self, runner: int) -> None:
        del self[runner]

    async def call(self, runner: int, work: Callable[..., T], arguments: tuple[Any, ...], *, slow: bool) -> T:
        return await self._threads.run(work, self[runner], *arguments) if slow else work(self[runner], *arguments)


class Workers:
    def __init__(self, registry: Registry, threads: Threads, limits: Limits) -> None:
        self.main: Worker = _MainWorker(registry, threads)
        self.processes: list[WorkerProcess] = []
        self._limits = limits
        self._numbers = count()

    def new_runner(self) -> RunnerHandle:
        return RunnerHandle(self._worker_with_room(), next(self._numbers))

    async def close(self) -> None:
        for process in self.processes:
            await process.close()

    def _worker_with_room(self) -> Worker:
        if len(self.main) < self._limits.tables_in_main_process:
            return self.main
        self.processes = [process for process in self.processes if not process.is_lost]
        all_full = all(len(process) >= self._limits.tables_in_worker_process for process in self.processes)
        if all_full and len(self.processes) < min(max(2, usable_cores()), _MOST_PROCESSES):
            self.processes.append(WorkerProcess())
        return min(self.processes, key=len)
