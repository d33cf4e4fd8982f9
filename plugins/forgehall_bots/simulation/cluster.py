"""Workers on a Dask cluster."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager, suppress
from importlib import import_module
from time import monotonic
from typing import Any, TypeVar

from forgehall import ForgehallError, UsageError

T = TypeVar("T")

PATIENCE = 15
_SECONDS_BETWEEN_CHECKS = 1


class Cluster:
    def __init__(self, dask: Any, client: Any) -> None:
        self._executor = client.get_executor(pure=False)
        self.threads = sum(client.nthreads().values())
        self._dask, self._client = dask, client

    def submit(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        try:
            future: Future[T] = self._executor.submit(work, *arguments)
        except Exception as error:  # Each release of Dask reports a lost scheduler in its own way.
            raise ForgehallError(
                "The cluster's scheduler is gone.", "Start it again, and run the games again."
            ) from error
        return future

    def result(self, future: Future[T]) -> T:
        """Wait for as long as the cluster has a worker. Dask itself would wait for ever for a new one."""
        last_seen = monotonic()
        while not wait([future], _SECONDS_BETWEEN_CHECKS).done and not future.cancelled():
            if self._has_workers():
                last_seen = monotonic()
            elif monotonic() - last_seen > PATIENCE:
                cause = f"The cluster has had no worker or no scheduler for {PATIENCE} seconds."
                raise ForgehallError(cause, "Start them again, and run the games again.")
        try:
            return future.result()
        except (CancelledError, OSError, ImportError, self._dask.KilledWorker) as error:
            remedy = "See that the scheduler is up and that every worker has this release of forgehall."
            raise ForgehallError(f"The cluster gave up ({type(error).__name__}).", remedy) from error

    def _has_workers(self) -> bool:
        try:
            return bool(self._client.sync(self._client.scheduler.ncores, callback_timeout=PATIENCE))
        except Exception:
            return False


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    try:
        dask = import_module("distributed")
    except ImportError as error:
        raise UsageError("--cluster needs Dask.", "In the checkout, run: pip install '.[cluster]'") from error
    for name in ("distributed", "distributed.client", "tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # They log a traceback for each lost connection.
    try:
        client = dask.Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        remedy = "Start one with `dask scheduler`, and give the address it prints."
        raise ForgehallError(f"No Dask scheduler answers at {address[:80]!r}.", remedy) from error
    try:
        try:
            client.wait_for_workers(1, PATIENCE)
        except TimeoutError as error:
            raise ForgehallError("The cluster has no worker.", f"Start some with `dask worker {address}`.") from error
        yield Cluster(dask, client)
    finally:
        with suppress(OSError):
            client.close(timeout=PATIENCE)
