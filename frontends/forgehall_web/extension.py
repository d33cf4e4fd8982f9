"""What `forgehall serve` gains: --web and its options."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import click

from forgehall import UsageError
from forgehall_net.extension import ServeExtension
from forgehall_net.server.listener import Server

from .config import read_config


@asynccontextmanager
async def _running(
    server: Server, *, web: str | None, fetch_decks: bool, proxy: Sequence[str], web_url: str | None
) -> AsyncIterator[Sequence[str]]:
    if web is None:
        if fetch_decks or proxy or web_url:
            raise UsageError("--fetch-decks, --proxy and --web-url are for the browser table.", "Give --web too.")
        yield ()
        return
    from .site import serving_page  # Late, as aiohttp is slow to load.

    config = read_config(web, proxies=proxy, public_url=web_url, fetches_decks=fetch_decks)
    async with serving_page(server, config) as site:
        yield [f"The browser table is at {site.link or site.own_url}"]


EXTENSION = ServeExtension(
    options=[
        click.Option(["--web"], metavar="HOST:PORT", help="Also serve the browser table to guests, here."),
        click.Option(["--fetch-decks"], is_flag=True, help="Fetch the deck links that guests give in the browser."),
        click.Option(["--web-url"], metavar="URL", help="The address that guests use, if it is not that of --web."),
        click.Option(["--proxy"], metavar="IP", multiple=True, help="A reverse proxy whose X-Forwarded-For to trust."),
    ],
    running=_running,
)
