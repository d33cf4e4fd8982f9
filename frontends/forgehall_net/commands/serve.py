"""`forgehall serve`."""

import asyncio
import logging
import signal
import sys
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from dataclasses import replace
from pathlib import Path

import click

from forgehall import Registry, UsageError

from ..extension import installed_extensions
from ..server.databases import Database, database_named, shown
from ..server.garbage import deferred_gc
from ..server.listener import Server, serving
from ..server.tcp import server_tls
from ..wire.address import DEFAULT_PORT, Address, reach_advice
from ..wire.limits import LIMITS, LOBBY_LISTINGS
from .options import FILE

_SPARE_FILES = 256
_EXTENSIONS = installed_extensions()


@click.command(context_settings={"show_default": True})
@click.option("--listen", default=f"127.0.0.1:{DEFAULT_PORT}", metavar="HOST:PORT", help="Port 0 picks a free one.")
@click.option("--db", metavar="FILE|URL", help="Where the tables are kept: a SQLite file, or postgresql://…")
@click.option("--status", metavar="HOST:PORT", help="Answer /health and /metrics over HTTP, here.")
@click.option("--cert", type=FILE, help="Use TLS, with this PEM certificate chain.")
@click.option("--key", type=FILE, help="The certificate's private key, if it is in a file of its own.")
@click.option("--max-tables", type=click.IntRange(1), default=LIMITS.tables, metavar="N", help="Stored tables.")
@click.option("--max-connections", type=click.IntRange(1), default=LIMITS.connections, metavar="N", help="Clients.")
@click.option("--lobby", is_flag=True, help="Show anyone the tables that choose to be listed.")
@click.pass_obj
def serve(
    registry: Registry,
    /,
    listen: str,
    db: str | None,
    status: str | None,
    cert: Path | None,
    key: Path | None,
    max_tables: int,
    max_connections: int,
    lobby: bool,
    **extras: object,
) -> None:
    """Host many tables of any installed game, until Ctrl-C. Players open one with `play --server`."""
    if key and not cert:
        raise UsageError("--key needs --cert.", "Give the certificate too.")
    limits = replace(LIMITS, tables=max_tables, connections=_allow_connections(max_connections))
    if lobby:
        limits = replace(limits, listings=LOBBY_LISTINGS)
    database, tls = database_named(db), server_tls(cert, key) if cert else None
    running = serving(registry, Address.to_listen_on(listen), database, tls, limits)
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(running, database, Address.to_listen_on(status) if status else None, extras))


serve.params += [option for extension in _EXTENSIONS for option in extension.options]


async def _run(
    running: AbstractAsyncContextManager[Server],
    database: Database,
    status: Address | None,
    extras: Mapping[str, object],
) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has Ctrl-C only.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with running as server, AsyncExitStack() as extensions:
        lines: list[str] = []
        for extension in _EXTENSIONS:
            values = {option.name: extras[option.name] for option in extension.options if option.name}
            lines += await extensions.enter_async_context(extension.running(server, **values))
        if status:
            from ..server.status import serving_status  # Late, as aiohttp is slow to load.

            root = f"http://{(await extensions.enter_async_context(serving_status(server, status))).endpoint}"
            lines.append(f"For monitoring: {root}/health and {root}/metrics")
        logging.basicConfig(format="%(asctime)s %(message)s")
        click.echo(f"listening on {server.address.endpoint}")
        click.echo(f"Games: {', '.join(server.registry.games())}. Tables are kept in {shown(database)}.")
        click.echo(f"To open one: forgehall play --seat me --seat remote --server {server.address.from_elsewhere()}")
        for line in lines:
            click.echo(line)
        if advice := reach_advice(server.address):
            click.echo(advice)
        with deferred_gc():
            await stop.wait()


def _allow_connections(wanted: int) -> int:
    """Ask the system for enough open files, and return how many connections fit."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = wanted + _SPARE_FILES
    if 0 <= soft < needed:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (needed if hard < 0 else min(needed, hard), hard))
        return max(1, resource.getrlimit(resource.RLIMIT_NOFILE)[0] - _SPARE_FILES)
    return wanted
