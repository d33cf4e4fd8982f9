"""Lets the writes that wait together share one commit."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

W = TypeVar("W")
R = TypeVar("R")

GATHERING = 0.015
"""Seconds. A commit costs as much as a move, so a busy server lets several moves gather for each."""


class Batches(Generic[W, R]):
    """Commits one batch at a time, holding `committing`. A write goes ahead even if its caller is cancelled."""

    def __init__(self, commit: Callable[[list[W]], Awaitable[R]], is_crowded: Callable[[list[W]], bool]) -> None:
        self.committing = asyncio.Lock()
        self.waiting: list[W] = []
        self.next_commit: asyncio.Task[R] | None = None
        self._commit, self._is_crowded = commit, is_crowded
        self._was_crowded = False

    async def write(self, *writes: W) -> R:
        """Return what the commit of their whole batch does."""
        self.waiting += writes
        self.next_commit = self.next_commit or asyncio.create_task(self._commit_next())
        return await asyncio.shield(self.next_commit)

    async def _commit_next(self) -> R:
        async with self.committing:
            if self._was_crowded:
                await asyncio.sleep(GATHERING)
            batch, self.waiting, self.next_commit = self.waiting, [], None
            self._was_crowded = self._is_crowded(batch)
            return await self._commit(batch)
