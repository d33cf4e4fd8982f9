"""`forgehall join`."""

import asyncio
from pathlib import Path

import click

from forgehall import Frontend, Registry, UsageError, printable
from forgehall_cli.options import frontend_option
from forgehall_cli.records import new_record_path
from forgehall_cli.reviewing.offer import offers_review

from ..client.club import is_event
from ..client.dialling import Dialler
from ..client.tickets import tickets_for
from ..remote_play import join_table
from ..wire.address import Address
from ..wire.messages import Join, Refused
from .lobby import pick_table
from .options import ca_option, deck_option, set_option, typed_settings


@click.command()
@click.argument("table", metavar="HOST:PORT[/CODE]")
@click.option("--name", default="", metavar="NAME", help="What the others call you.")
@deck_option
@set_option
@click.option("--watch", is_flag=True, help="Look on without taking a seat.")
@click.option("--bot", default="", metavar="NAME", help="Give the seat to one of the server's bots, and watch.")
@click.option("--save", type=click.Path(path_type=Path), metavar="FILE", help="Where the finished game's record goes.")
@ca_option
@frontend_option
@click.pass_obj
@offers_review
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
    """Take a seat at a friend's table, or watch. Run the same line again to get your seat back.

    With no code, choose from the tables in the server's lobby.
    """
    place = table.rpartition("://")[2]
    # A bare word is more likely a code without its address than a lobby's host.
    address = Address.parse(table, with_code="/" in place or ":" not in place, tls=bool(ca))
    typed = typed_settings(settings, deck=deck)
    if watch and (bot or typed):
        raise UsageError("A watcher takes no seat, so brings no bot or deck.", "Leave out --watch, or those.")
    if save and (watch or bot):
        raise UsageError("Only players get the record, because it shows every hand.", "Leave out --save.")
    if not address.code:
        if not (picked := pick_table(Dialler(address, ca))):
            return
        address, listing = picked
        watch |= not listing.free_seats and not tickets_for(address)
    request = Join(address.code, name=printable(name), bot=printable(bot), watch=watch)
    dialler = Dialler(address, ca)
    try:
        asyncio.run(join_table(registry, dialler, frontend, request, typed, save and new_record_path("", save)))
    except Refused as error:
        if error.code == "no-table" and asyncio.run(is_event(dialler)):
            raise UsageError(
                "That is an event's link.", f"Run `forgehall event join {address} --name NAME`."
            ) from error
        raise
