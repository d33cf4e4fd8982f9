"""Spreads games over processes or a cluster. Outcomes come back in order, so the spreading never shows in a result."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, partial
from itertools import islice
from time import perf_counter
from typing import TYPE_CHECKING

from forgehall import ForgehallError, Registry

from .games import Fixture, Outcome, play

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

    from .cluster import Cluster

Runner = Callable[[Iterable[Fixture]], Iterator[Outcome]]
"""It raises a `ForgehallError` if its workers are lost."""

Batch = tuple[list[Outcome], float]

SECONDS_FOR_A_BATCH = 0.1
BATCHES_AHEAD = 4


def open_runner(registry: Registry, jobs: int, cluster: str | None = None) -> AbstractContextManager[Runner]:
    """Start `jobs` workers, or connect to a Dask scheduler. Workers see only the plugins that are installed."""
    if cluster is not None:
        return _on_cluster(cluster)
    if jobs > 1:
        return _in_processes(jobs)
    return nullcontext(lambda fixtures: (play(registry, *fixture) for fixture in fixtures))


@contextmanager
def _in_processes(jobs: int) -> Iterator[Runner]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    def run(fixtures: Iterable[Fixture]) -> Iterator[Outcome]:
        try:
            yield from _in_batches(pool, jobs, lambda future: future.result(), fixtures)
        except BrokenProcessPool as error:
            raise ForgehallError("A worker process was killed.", "If memory ran out, give fewer --jobs.") from error

    others = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_become_worker) as pool:
        try:
            yield run
        finally:
            for worker in set(active_children()) - others:  # After Ctrl-C, nobody waits for a slow game to end.
                worker.terminate()


def _become_worker() -> None:
    from multiprocessing import parent_process
    from threading import Thread

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=leave_with_parent, daemon=True).start()


@contextmanager
def _on_cluster(address: str) -> Iterator[Runner]:
    from .cluster import connect

    with connect(address) as cluster:
        yield partial(_in_batches, cluster, cluster.threads, cluster.result)


def _in_batches(
    executor: "Executor | Cluster",
    workers: int,
    result: "Callable[[Future[Batch]], Batch]",
    fixtures: Iterable[Fixture],
) -> Iterator[Outcome]:
    """Keep a few batches ahead of each worker, so that memory stays flat however many games there are."""
    fixtures, size = iter(fixtures), 1
    pending: deque[Future[Batch]] = deque()
    while True:
        while len(pending) < BATCHES_AHEAD * workers and (batch := list(islice(fixtures, size))):
            pending.append(executor.submit(_play_batch, batch))
        if not pending:
            return
        outcomes, seconds = result(pending.popleft())
        size = max(1, min(4 * len(outcomes), int(len(outcomes) * SECONDS_FOR_A_BATCH / (seconds + 1e-6))))
        yield from outcomes


_installed = cache(Registry)


def _play_batch(batch: list[Fixture]) -> Batch:
    start = perf_counter()
    return [play(_installed(), *fixture) for fixture in batch], perf_counter() - start
