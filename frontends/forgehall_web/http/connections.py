"""Closes HTTP connections that are open and doing nothing. The table server's limits begin only with a WebSocket."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from aiohttp import web
from aiohttp.typedefs import Handler

from forgehall_net.server.gate import client_of
from forgehall_net.wire.address import is_loopback
from forgehall_net.wire.limits import Limits

from .guard import Guard

_SWEEPS_IN_A_WAIT = 10


class Connections:
    def __init__(self, limits: Limits, guard: Guard) -> None:
        self._limits, self._guard = limits, guard
        self._idle_since: dict[object, float] = {}
        self._in_use: set[object] = set()

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._idle_since[request.protocol] = monotonic()
        return await handler(request)

    @contextmanager
    def in_use(self, request: web.Request) -> Iterator[None]:
        """Spare a connection while the server, and not its client, is the one to be waited for."""
        self._in_use.add(request.protocol)
        try:
            yield
        finally:
            self._in_use.discard(request.protocol)

    async def close_idle_ones(self, server: web.Server) -> None:
        while True:
            await asyncio.sleep(self._limits.greeting / _SWEEPS_IN_A_WAIT)
            self._sweep(server)

    def _sweep(self, server: web.Server) -> None:
        now, counts = monotonic(), Counter[str]()
        idle = [each for each in server.connections if each not in self._in_use]
        self._idle_since = {each: self._idle_since.get(each, now) for each in idle}
        for connection in idle:
            if transport := connection.transport:
                address = (transport.get_extra_info("peername") or [""])[0]
                if not (is_loopback(address) or self._guard.is_proxy(address)):
                    counts[client_of(address)] += 1
                is_one_too_many = counts[client_of(address)] > self._limits.connections_per_address
                if is_one_too_many or now - self._idle_since[connection] > self._limits.greeting:
                    transport.abort()
