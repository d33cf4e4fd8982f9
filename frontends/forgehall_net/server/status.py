"""The routes for a server's host: /health for a load balancer, and /metrics for Prometheus."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import accumulate

from aiohttp import hdrs, web
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from ..wire.address import Address, binding
from .counts import WRITE_BOUNDS
from .listener import Server
from .store import StoreError

_PATIENCE = 3
_TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"


class _Figures(Collector):
    def __init__(self, server: Server, stored: int | None) -> None:
        self._server, self._stored = server, stored

    def collect(self) -> Iterator[Metric]:
        server, services = self._server, self._server.services
        gauges = (
            ("database_up", "Whether the database answers.", int(self._stored is not None)),
            ("tables_stored", "Tables in the database.", self._stored),
            ("tables_in_memory", "Tables that this server owns.", len(server.rooms)),
            ("connections", "Open connections, with those that other servers forward.", server.connections),
            ("connections_forwarded", "Clients whose tables are on other servers.", services.store.forwarded),
            ("worker_processes", "Worker processes.", sum(not each.is_lost for each in services.workers.processes)),
        )
        for name, meaning, value in gauges:
            if value is not None:
                yield GaugeMetricFamily(f"forgehall_{name}", meaning, value)
        counts = services.counts
        yield CounterMetricFamily("forgehall_faults", "Failures of a game's code or of the database.", counts.faults)
        buckets = list(zip((*map(str, WRITE_BOUNDS), "+Inf"), accumulate(counts.writes), strict=True))
        meaning = "Time to store a move or a deal."
        yield HistogramMetricFamily("forgehall_write_seconds", meaning, buckets, counts.write_seconds)


@asynccontextmanager
async def serving_status(server: Server, listen: Address) -> AsyncIterator[Address]:
    """Answer on a port of its own while the block lasts, so that the figures need not be open to players."""

    async def stored_tables() -> int | None:
        try:
            return await asyncio.wait_for(server.services.store.count(), _PATIENCE)
        except (StoreError, TimeoutError):
            return None

    async def health(_: web.Request) -> web.Response:
        if await stored_tables() is None:
            return web.Response(status=503, text="The database does not answer.\n")
        return web.Response(text="ok\n")

    async def metrics(_: web.Request) -> web.Response:
        registry = CollectorRegistry()
        registry.register(_Figures(server, await stored_tables()))
        ProcessCollector(registry=registry)
        return web.Response(body=generate_latest(registry), headers={hdrs.CONTENT_TYPE: _TEXT_FORMAT})

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        with binding(listen, "--status") as host:
            await web.TCPSite(runner, host, listen.port).start()
        yield replace(listen, port=runner.addresses[0][1])
    finally:
        await runner.cleanup()
