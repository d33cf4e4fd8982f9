"""Keeps any one client from using up the server."""

import ipaddress
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from ..wire.address import is_loopback
from ..wire.limits import Limits, Rate
from ..wire.messages import Refused


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = rate.burst
        self._counted = monotonic()

    def take(self) -> bool:
        allowed = self._refill() >= 1
        self._left -= allowed
        return allowed

    def give(self, amount: int) -> None:
        self._left += amount

    def is_full(self) -> bool:
        return self._refill() == self._rate.burst

    def _refill(self) -> float:
        now = monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._counted) * self._rate.per_second)
        self._counted = now
        return self._left


class Gate:
    """Counts connections and new tables by address. Loopback has no share of its own: tunnels and proxies use it."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._connections: Counter[str] = Counter()
        self._arrivals: dict[str, Allowance] = defaultdict(lambda: Allowance(limits.arrivals_per_address))
        self._openings: dict[str, Allowance] = defaultdict(lambda: Allowance(limits.openings_per_address))

    @contextmanager
    def admit(self, host: str) -> Iterator[None]:
        limits, source = self._limits, _source(host)
        if self._connections.total() >= limits.connections:
            raise Refused("busy", f"The server has its limit of {limits.connections} connections.", "Try again later.")
        if not is_loopback(host) and (
            self._connections[source] >= limits.connections_per_address or not self._arrivals[source].take()
        ):
            raise Refused("busy", "Your address has made too many connections.", "Close some, and wait a minute.")
        self._connections[source] += 1
        try:
            yield
        finally:
            self._connections[source] -= 1

    def allow_opening(self, host: str) -> None:
        if not is_loopback(host) and not self._openings[_source(host)].take():
            raise Refused("busy", "Your address has opened too many tables.", "Wait a minute.")

    def forget_the_quiet(self) -> None:
        self._connections = +self._connections
        for allowances in (self._arrivals, self._openings):
            for source in [source for source, allowance in allowances.items() if allowance.is_full()]:
                del allowances[source]


def _source(host: str) -> str:
    """One IPv6 customer has a whole /64."""
    return str(ipaddress.ip_network((host.partition("%")[0], 64), strict=False)) if ":" in host else host
