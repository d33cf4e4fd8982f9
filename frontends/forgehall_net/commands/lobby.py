"""`forgehall join HOST:PORT`, with no code: picks a table from the server's lobby."""

import asyncio
import sys

import click

from forgehall_repl.clocks import minutes

from ..client.club import ask
from ..client.dialling import Dialler
from ..wire.address import Address
from ..wire.club import Browse, Listing, Listings


def pick_table(dialler: Dialler) -> tuple[Address, Listing] | None:
    """Print the listed tables. At a terminal, ask for one of them."""
    server, tables = dialler.address, asyncio.run(ask(dialler, Browse(), Listings)).tables
    if not tables:
        click.echo(
            f"No table is listed. To open one: forgehall play --seat me --seat remote --server {server} --listed"
        )
        return None
    addresses = [server.with_code(table.code) for table in tables]
    for number, (table, address) in enumerate(zip(tables, addresses, strict=True), 1):
        click.echo(f"{number:3}  {_describe(table)}")
        click.echo(f"     forgehall join {address}{'' if table.free_seats else ' --watch'}")
    if not sys.stdin.isatty():
        return None
    number = click.prompt("Which table (0 for none)", type=click.IntRange(0, len(tables)), default=1)
    return (addresses[number - 1], tables[number - 1]) if number else None


def _describe(table: Listing) -> str:
    parts = [f"{table.game}: {', '.join(table.names) or 'nobody yet'}"]
    parts.append(f"free seats: {table.free_seats}" if table.free_seats else "in play")
    if table.clock:
        parts.append(f"{minutes(table.clock)} each")
    return "; ".join(parts)
