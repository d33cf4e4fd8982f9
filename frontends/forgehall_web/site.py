"""Puts the page, its routes and its sockets on a port, in front of a table server."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError

from forgehall_net.server.listener import Server
from forgehall_net.wire.address import binding

from .config import Config
from .http.assets import Assets
from .http.connections import Connections
from .http.guard import Guard, add_safety_headers
from .http.websocket import serve_socket
from .links import Links
from .owner import Owner
from .routes.api import Api
from .study.messages import MOST_RECORD_BYTES
from .study.serving import Studies


def _is_our_fault(entry: logging.LogRecord) -> bool:
    """A client that sends nonsense or hangs up must not be able to fill the host's log."""
    return not (entry.exc_info and isinstance(entry.exc_info[1], HttpProcessingError | ConnectionError))


_log = logging.getLogger("forgehall.web")
_log.addFilter(_is_our_fault)


@asynccontextmanager
async def serving_page(server: Server, config: Config, owner: Owner | None = None) -> AsyncIterator[Links]:
    """Serve while the block lasts. With no `owner`, everyone is a guest."""
    links, guard = Links(server, config), Guard(config)
    connections = Connections(server.limits, guard)
    socket = partial(serve_socket, server, guard, connections)
    app = web.Application(middlewares=[guard.middleware, connections.middleware], client_max_size=MOST_RECORD_BYTES)
    app.on_response_prepare.append(add_safety_headers)
    app.router.add_get("/socket", partial(socket, None, server.limits.request_frame))
    studies = Studies(server)
    app.router.add_get("/study", partial(socket, studies.serve, MOST_RECORD_BYTES))
    app.router.add_post("/api/{route:.+}", Api(server, config, links, guard, connections, owner).handle)
    app.router.add_get("/{path:.*}", Assets().handle)
    runner = web.AppRunner(
        app, access_log=None, logger=_log, shutdown_timeout=server.limits.linger, auto_decompress=False
    )
    async with AsyncExitStack() as stack:
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        stack.push_async_callback(studies.close)
        stack.push_async_callback(server.close)  # First, so that each socket hears why it is closed.
        await _listen(runner, server, config)
        links.port = runner.addresses[0][1]
        server.page = links.link or links.own_url
        assert runner.server
        stack.callback(asyncio.create_task(connections.close_idle_ones(runner.server)).cancel)
        yield links


async def _listen(runner: web.AppRunner, server: Server, config: Config) -> None:
    with binding(config.listen, "--web or --listen") as host:
        await web.TCPSite(runner, host, config.listen.port, ssl_context=server.tls, backlog=1024).start()
