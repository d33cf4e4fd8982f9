"""Spreads games over processes or a cluster. Outcomes come back in order, so the spreading never shows in a result."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, partial
from importlib import import_module
from itertools import islice
from time import perf_counter
from typing import TYPE_CHECKING

from forgehall import ForgehallError, Registry, UsageError

from .games import Fixture, Outcome, play

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Runner = Callable[[Iterable[Fixture]], Iterator[Outcome]]

SECONDS_FOR_A_BATCH = 0.1
BATCHES_AHEAD = 4
CLUSTER_PATIENCE = 15


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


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

    others = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_become_worker) as pool:
        try:
            yield partial(_in_batches, pool, jobs)
        except BrokenProcessPool as error:
            raise ForgehallError("A worker process was killed.", "If memory ran out, give fewer --jobs.") from error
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
    try:
        dask = import_module("distributed")
    except ImportError as error:
        raise UsageError("--cluster needs Dask.", "In the checkout, run: pip install '.[cluster]'") from error
    from concurrent.futures import CancelledError

    try:
        client = dask.Client(address, timeout=CLUSTER_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        remedy = "Start one with `dask scheduler`, and give the address it prints."
        raise ForgehallError(f"No Dask scheduler answers at {address[:80]!r}.", remedy) from error
    with client:
        try:
            client.wait_for_workers(1, CLUSTER_PATIENCE)
        except TimeoutError as error:
            raise ForgehallError("The cluster has no worker.", f"Start some with `dask worker {address}`.") from error
        threads = sum(client.nthreads().values())
        try:
            yield partial(_in_batches, client.get_executor(pure=False), threads)
        except (CancelledError, dask.KilledWorker, ModuleNotFoundError) as error:
            remedy = "See that the scheduler is up and that every worker has this release of forgehall."
            raise ForgehallError(f"The cluster gave up ({type(error).__name__}).", remedy) from error


def _in_batches(executor: "Executor", workers: int, fixtures: Iterable[Fixture]) -> Iterator[Outcome]:
    """Keep a few batches ahead of each worker, so that memory stays flat however many games there are."""
    fixtures, size = iter(fixtures), 1
    pending: deque[Future[tuple[list[Outcome], float]]] = deque()
    while True:
        while len(pending) < BATCHES_AHEAD * workers and (batch := list(islice(fixtures, size))):
            pending.append(executor.submit(_play_batch, batch))
        if not pending:
            return
        outcomes, seconds = pending.popleft().result()
        size = max(1, min(4 * len(outcomes), int(len(outcomes) * SECONDS_FOR_A_BATCH / (seconds + 1e-6))))
        yield from outcomes


_installed = cache(Registry)


def _play_batch(batch: list[Fixture]) -> tuple[list[Outcome], float]:
    start = perf_counter()
    return [play(_installed(), *fixture) for fixture in batch], perf_counter() - start
