"""Threads for slow calls, such as replays, so that the event loop goes on."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

THREADS = 3
"""One client's questions take two at most: one for its players, and one for its watchers."""


class Threads:
    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(THREADS, "replay")

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, work, *arguments)

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)
