"""`forgehall web`."""

import asyncio
import logging
import signal
import webbrowser
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from threading import Thread

import click

from forgehall import ForgehallError, Registry, user_folder
from forgehall_net.client.own_tables import keep_ended_games
from forgehall_net.client.tickets import BROWSERS_DATABASE, database_path, note_browsers_address
from forgehall_net.server.listener import Server, serving
from forgehall_net.server.store import DatabaseInUse
from forgehall_net.server.tcp import listen_on
from forgehall_net.wire.address import Address

from .config import Config, read_config
from .owner import Owner
from .site import serving_page

DEFAULT_LISTEN = "127.0.0.1:7480"


@click.command(context_settings={"show_default": True})
@click.option("--listen", default=DEFAULT_LISTEN, metavar="HOST:PORT", help="With 0.0.0.0, friends can reach it.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.pass_obj
def web(registry: Registry, listen: str, no_browser: bool) -> None:
    """Play in a browser, with this computer's decks and saved games, until Ctrl-C."""
    config = read_config(listen)
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(registry, config, opens_browser=not no_browser))


async def _run(registry: Registry, config: Config, *, opens_browser: bool) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has Ctrl-C only.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    logging.basicConfig(format="%(asctime)s %(message)s")
    folder = user_folder("web")
    owner = Owner(folder / "key")
    keep_ended_games()  # Before the server drops any that are overdue.
    async with AsyncExitStack() as stack:
        stack.callback(asyncio.create_task(_keep_ended_games_hourly()).cancel)
        try:
            server = await stack.enter_async_context(serving(registry, None, database_path(BROWSERS_DATABASE)))
        except DatabaseInUse as error:
            cause = "`forgehall web` is running already, or a terminal is playing one of its games."
            raise ForgehallError(cause, "Use the address that it printed, or leave that one first.") from error
        site = await stack.enter_async_context(serving_page(server, config, owner))
        stack.callback((await _listen_for_terminals(server, replace(config.listen, port=site.port))).close)
        click.echo(f"Your table is at {site.own_url}#/unlock/{owner.key}")
        click.echo("That address opens your decks and saved games, so keep it to yourself. Ctrl-C stops the server.")
        if opens_browser:
            # Other users can read a browser's command line, so it gets a secret that works only once.
            address = f"{site.own_url}#/unlock/{owner.new_single_use_secret()}"
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await stop.wait()


async def _keep_ended_games_hourly() -> None:
    while True:
        await asyncio.sleep(3600)
        await asyncio.to_thread(keep_ended_games)


async def _listen_for_terminals(server: Server, page: Address) -> asyncio.Server:
    """Take the port after the page's, so that a join line outlasts a restart; failing that, any."""
    try:
        listener = await listen_on(replace(page, port=(page.port + 1) % 2**16), server.accept, None, server.limits)
    except ForgehallError:
        listener = await listen_on(replace(page, port=0), server.accept, None, server.limits)
    server.address = replace(page, port=listener.sockets[0].getsockname()[1])
    note_browsers_address(server.address)
    return listener
