"""Keeps any one client from using up the server."""

import ipaddress
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from time import monotonic

from ..wire.address import is_loopback
from ..wire.limits import Limits
from ..wire.messages import Refused
from .rates import CpuBudget, TokenBucket


class Share:
    """What one client, which is to say one address, may still use.

    Tunnels and unnamed proxies arrive from loopback, so it has no limit on counts. Its CPU time is shared out too.
    """

    def __init__(self, client: str, limits: Limits) -> None:
        self.client = client
        self.connections = 0
        self.playing, self.watching = CpuBudget(limits.cpu_per_address), CpuBudget(limits.cpu_per_address)
        self._limits = limits
        self._is_counted = not is_loopback(client)
        self._arrivals = TokenBucket(limits.arrivals_per_address)
        self._openings = TokenBucket(limits.openings_per_address)
        self._events = TokenBucket(limits.events_per_address)
        self._entries = TokenBucket(limits.entries_per_address)
        self._event_tables = TokenBucket(limits.event_tables_per_address)
        self._messages = TokenBucket(limits.messages_per_address)
        self._settings = CpuBudget(limits.settings_per_address)

    def count_arrival(self) -> None:
        if self._is_counted and (self.connections >= self._limits.connections_per_address or not self._arrivals.take()):
            raise Refused("busy", "Your address has made too many connections.", "Close some, and wait a minute.")

    def count_opening(self) -> None:
        if self._is_counted and not self._openings.take():
            raise Refused("busy", "Your address has opened too many tables.", "Wait a minute.")

    def count_event(self) -> None:
        if self._is_counted and not self._events.take():
            raise Refused("busy", "Your address has made too many events.", "Wait ten minutes.")

    def count_entry(self) -> None:
        if self._is_counted and not self._entries.take():
            raise Refused("busy", "Your address has signed up too many players.", "Wait a minute.")

    def count_event_tables(self, count: int) -> None:
        if self._is_counted and not self._event_tables.take(count):
            raise Refused("busy", "Your address has started events with too many tables.", "Try again later.")

    async def count_message(self) -> None:
        """Slow the client down, rather than drop one of its connections for what the others sent."""
        if self._is_counted:
            self._messages.charge(1)
            await self._messages.pay_off()

    @asynccontextmanager
    async def reading(self, settings: object) -> AsyncIterator[None]:
        """Charge for the time that any settings take, as a deck file can be slow to read even if it is refused."""
        if not settings or not self._is_counted:
            yield
            return
        async with self._settings.turn():
            start = monotonic()
            try:
                yield
            finally:
                self._settings.charge(monotonic() - start)

    def refund_messages(self, count: int) -> None:
        self._messages.give(count)

    def is_unused(self) -> bool:
        buckets = self._arrivals, self._openings, self._messages, self._settings, self.playing, self.watching
        for_events = self._events, self._entries, self._event_tables
        return not self.connections and all(bucket.is_full() for bucket in (*buckets, *for_events))


class Gate:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._connections = 0
        self._shares: dict[str, Share] = {}

    def share_of(self, address: str) -> Share:
        if (client := client_of(address)) not in self._shares:
            self._shares[client] = Share(client, self._limits)
        return self._shares[client]

    @contextmanager
    def admit(self, share: Share) -> Iterator[None]:
        if self._connections >= self._limits.connections:
            cause = f"The server has its limit of {self._limits.connections} connections."
            raise Refused("busy", cause, "Try again later.")
        share.count_arrival()
        share.connections += 1
        self._connections += 1
        try:
            yield
        finally:
            share.connections -= 1
            self._connections -= 1

    def drop_idle_addresses(self) -> None:
        self._shares = {client: share for client, share in self._shares.items() if not share.is_unused()}


def client_of(address: str) -> str:
    """Return one name for all the addresses of a client: an IPv6 customer has a whole /64."""
    try:
        parsed = ipaddress.ip_address(address.partition("%")[0])
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv4Address) or parsed.is_loopback:
        return str(parsed)
    return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))
