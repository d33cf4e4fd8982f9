"""Puts a frontend at a remote table: as its host, or as a guest."""

import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from time import time

import click

from forgehall import Frontend, Launch, Record, Registry, user_folder
from forgehall_cli.records import keep_record

from .client.connection import RemoteConnection
from .client.dialling import Dialler
from .client.settings import read_settings
from .client.tickets import Ticket, save_ticket, tickets_for, using
from .server.listener import Server, serving
from .server.seating import PERSON
from .server.store import DatabaseInUse
from .wire.address import Address, reach_advice
from .wire.keys import new_token
from .wire.limits import LIMITS
from .wire.messages import Join, Open, Opened, Refused


async def host_here(registry: Registry, launch: Launch, frontend: Frontend, listen: Address, save: Path | None) -> None:
    """Open a table on a server in this process. Joining it later starts that server again."""
    _remove_old_databases()
    database = f"{secrets.token_hex(8)}.sqlite3"
    async with _own_server(registry, listen, database) as server:
        dialler = await _open_table(Dialler(server.address.from_here()), launch)
        table = replace(server.address.from_elsewhere(), code=dialler.address.code)
        save_ticket(table, Ticket(database=database, listen=server.address.endpoint))
        await _sit_as_host(dialler, table, launch, frontend, save, reach_advice(listen))


async def host_there(dialler: Dialler, launch: Launch, frontend: Frontend, save: Path | None) -> None:
    dialler = await _open_table(dialler, launch)
    await _sit_as_host(dialler, dialler.address, launch, frontend, save)


async def join_table(
    registry: Registry, dialler: Dialler, frontend: Frontend, join: Join, typed: Mapping[str, str], save: Path | None
) -> None:
    table, notes = dialler.address, []
    tickets = tickets_for(table)
    async with AsyncExitStack() as stack:
        for ticket in (ticket for ticket in tickets if ticket.database):
            listen = Address.parse(ticket.listen)
            dialler = Dialler(replace(listen.from_here(), code=table.code))
            with suppress(DatabaseInUse):
                await stack.enter_async_context(_own_server(registry, listen, ticket.database))
                notes.append(f"Hosting this table again on {listen.endpoint}.")
        former = tuple(ticket.token for ticket in tickets if ticket.token and join.name in ("", ticket.name))
        join = replace(join, former=former, settings=await read_settings(registry, dialler, typed))
        await _sit(dialler, table, [join], frontend, save, notes)


async def _open_table(dialler: Dialler, launch: Launch) -> Dialler:
    setup, seats = launch.setup, tuple(PERSON if seat == "me" else seat for seat in launch.seats)
    opened = await dialler.ask(Open(setup.game, seats, setup.names, setup.expansions, setup.settings), Opened)
    table = Address.parse(f"{dialler.address}/{opened.code}", with_code=True)  # A stranger's code goes into a command.
    return replace(dialler, address=table)


async def _sit_as_host(
    dialler: Dialler, table: Address, launch: Launch, frontend: Frontend, save: Path | None, advice: str = ""
) -> None:
    own = [index for index, seat in enumerate(launch.seats) if seat == "me"]
    joins = [Join(table.code, name=launch.setup.names[index], seat=index) for index in own]
    invitation = ["Send this line to the others. It also brings you back to your seat.", f"forgehall join {table}"]
    notes = [advice, *invitation] if advice else invitation
    await _sit(dialler, table, joins or [Join(table.code, watch=True)], frontend, save, notes)


async def _sit(
    dialler: Dialler, table: Address, joins: Sequence[Join], frontend: Frontend, save: Path | None, notes: Sequence[str]
) -> None:
    def keep(record: Record) -> Path:
        seeds.append(record.setup.seed)
        return keep_record(record, save if seeds[-1] == seeds[0] else None)  # A rematch must not replace that file.

    seeds: list[int] = []
    connections = [RemoteConnection(dialler, keep) for _ in joins]
    for note in notes:
        await connections[0].tell(note)
    async with AsyncExitStack() as stack:
        for connection, join in zip(connections, joins, strict=True):
            stack.push_async_callback(connection.close)
            if join.watch:
                await connection.open(join)
            else:
                stack.enter_context(using(await _take_seat(connection, table, join)))
        await frontend.sit(connections)
    if not connections[0].is_over and not joins[0].watch:
        click.echo(f"The table is kept. To go back to it:\nforgehall join {table}")


async def _take_seat(connection: RemoteConnection, table: Address, join: Join) -> str:
    """Return the token that holds the seat."""
    token = new_token()
    ticket = save_ticket(table, Ticket(token, join.name))  # First, so that no seat is ever taken without its ticket.
    try:
        welcome = await connection.open(replace(join, token=token))
    except Refused:
        ticket.unlink()
        raise
    if welcome.token != token:
        ticket.unlink()
    return welcome.token


@asynccontextmanager
async def _own_server(registry: Registry, listen: Address, database: str) -> AsyncIterator[Server]:
    path = user_folder("hosted") / database
    async with serving(registry, listen, path, limits=replace(LIMITS, tables=1)) as server:
        yield server


def _remove_old_databases() -> None:
    for path in user_folder("hosted").glob("*.sqlite3*"):
        with suppress(OSError):
            if time() - path.stat().st_mtime > LIMITS.keep_unfinished:
                path.unlink()
