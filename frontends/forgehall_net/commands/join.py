"""`forgehall join`."""

import asyncio
from pathlib import Path

import click

from forgehall import Frontend, Registry, UsageError, printable
from forgehall_cli.options import frontend_option
from forgehall_cli.records import new_record_path

from ..client.dialling import Dialler
from ..remote_play import join_table
from ..wire.address import Address
from ..wire.messages import Join
from .options import ca_option


@click.command()
@click.argument("table", metavar="HOST:PORT/CODE")
@click.option("--name", default="", metavar="NAME", help="What the others call you.")
@click.option("--deck", metavar="D", help="Your deck, in a game that has decks. Short for --set deck=D.")
@click.option("--set", "settings", metavar="NAME=TEXT", multiple=True, help="Another setting for your seat.")
@click.option("--watch", is_flag=True, help="Look on without taking a seat.")
@click.option("--bot", default="", metavar="NAME", help="Give the seat to one of the server's bots, and watch.")
@click.option("--save", type=click.Path(path_type=Path), metavar="FILE", help="Where the finished game's record goes.")
@ca_option
@frontend_option
@click.pass_obj
def join(
    registry: Registry,
    table: str,
    name: str,
    deck: str | None,
    settings: tuple[str, ...],
    watch: bool,
    bot: str,
    save: Path | None,
    ca: Path | None,
    frontend: Frontend,
) -> None:
    """Take a seat at a friend's table, or watch. Run the same line again to get your seat back."""
    address = Address.parse(table, with_code=True, tls=bool(ca))
    if not all("=" in setting for setting in settings):
        raise UsageError("A --set has no equals sign.", "Write --set NAME=TEXT.")
    typed = dict(setting.split("=", 1) for setting in settings) | ({"deck": deck} if deck else {})
    if watch and (bot or typed):
        raise UsageError("A watcher takes no seat, so brings no bot or deck.", "Leave out --watch, or those.")
    if save and (watch or bot):
        raise UsageError("Only players get the record, because it shows every hand.", "Leave out --save.")
    request = Join(address.code, name=printable(name), bot=printable(bot), watch=watch)
    asyncio.run(
        join_table(registry, Dialler(address, ca), frontend, request, typed, save and new_record_path("", save))
    )
