"""Rate limits, on a count of things or on their cost."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

from ..wire.limits import Rate


class TokenBucket:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = rate.burst
        self._counted = monotonic()

    def take(self, count: int = 1) -> bool:
        """Take tokens, if there are that many."""
        if self._refill() < count:
            return False
        self._left -= count
        return True

    def give(self, amount: float) -> None:
        self._left += amount

    def charge(self, amount: float) -> None:
        """Take tokens, going into debt if need be."""
        self._left = self._refill() - amount

    async def pay_off(self) -> None:
        """Wait for as long as the present debt takes to pay."""
        if (left := self._refill()) < 0:
            await asyncio.sleep(-left / self._rate.per_second)

    def is_full(self) -> bool:
        return self._refill() == self._rate.burst

    def _refill(self) -> float:
        now = monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._counted) * self._rate.per_second)
        self._counted = now
        return self._left


class CpuBudget(TokenBucket):
    """Seconds of CPU time. Work is charged once its cost is known, so it goes one piece at a time."""

    def __init__(self, rate: Rate) -> None:
        super().__init__(rate)
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._lock:
            await self.pay_off()
            yield
