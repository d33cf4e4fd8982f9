"""Puts a frontend at a remote table: as its host, or as a guest."""

import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from time import time

import click

from forgehall import ForgehallError, Frontend, Launch, Record, Registry, user_folder

from .client import unfinished
from .client.connection import RemoteConnection
from .client.continued import keep_finished
from .client.dialling import Dialler
from .client.settings import read_settings
from .client.tickets import HOME_REMEDY, Ticket, database_path, listening_address, save_ticket, tickets_for, using
from .server.listener import Server, serving
from .server.seating import PERSON
from .server.store import DatabaseInUse, UnusableDatabase
from .wire.address import Address, reach_advice
from .wire.keys import new_token
from .wire.limits import LIMITS
from .wire.messages import Join, Open, Opened, Refused


@dataclass(frozen=True, slots=True)
class _Table:
    """A table's address as players write it, and the way to it from here."""

    address: Address
    dialler: Dialler
    hosted_here: bool = False


def opening(launch: Launch, *, listed: bool = False, clock: int = 0) -> Open:
    setup, seats = launch.setup, tuple(PERSON if seat == "me" else seat for seat in launch.seats)
    return Open(setup.game, seats, setup.names, setup.expansions, setup.settings, listed, clock)


async def host_here(
    registry: Registry,
    launch: Launch,
    frontend: Frontend,
    listen: Address,
    save: Path | None,
    request: Open | None = None,
) -> None:
    """Open a table on a server in this process. Joining it later starts that server again."""
    _remove_old_databases()
    database = f"{secrets.token_hex(8)}.sqlite3"
    async with _own_server(registry, listen, database) as server:
        dialler = await _open_table(Dialler(server.address.from_here()), request or opening(launch))
        table = replace(server.address.from_elsewhere(), code=dialler.address.code)
        save_ticket(table, Ticket(database=database, listen=server.address.endpoint), hosted_here=True)
        await _sit_as_host(_Table(table, dialler, hosted_here=True), launch, frontend, save, reach_advice(listen))


async def host_there(
    dialler: Dialler, launch: Launch, frontend: Frontend, save: Path | None, request: Open | None = None
) -> None:
    dialler = await _open_table(dialler, request or opening(launch))
    await _sit_as_host(_Table(dialler.address, dialler), launch, frontend, save)


async def join_table(
    registry: Registry,
    dialler: Dialler,
    frontend: Frontend,
    join: Join,
    typed: Mapping[str, str],
    save: Path | None,
    greeting: str = "",
) -> bool:
    """Sit at a table until the player leaves, and return whether its game is over."""
    address, notes = dialler.address, [greeting] if greeting else []
    tickets = tickets_for(address)
    table = _Table(address, replace(dialler, authority=dialler.authority or unfinished.remembered_authority(address)))
    async with AsyncExitStack() as stack:
        for ticket in (ticket for ticket in tickets if ticket.database):
            listen = listening_address(ticket)
            table = _Table(address, Dialler(replace(listen.from_here(), code=address.code)), hosted_here=True)
            with suppress(DatabaseInUse):
                await stack.enter_async_context(_own_server(registry, listen, ticket.database))
                notes.append(f"Hosting this table again on {listen.endpoint}.")
        former = tuple(ticket.token for ticket in tickets if ticket.token and join.name in ("", ticket.name))
        join = replace(join, former=former, settings=await read_settings(registry, table.dialler, typed))
        try:
            return await _sit(table, [join], frontend, save, notes)
        except Refused as error:
            if error.code == "no-table":
                unfinished.forget(address)
            raise


async def _open_table(dialler: Dialler, request: Open) -> Dialler:
    opened = await dialler.ask(request, Opened)
    if (opened.listed, opened.clock) != (request.listed, request.clock):
        raise ForgehallError("That server is of a release with no lobby or clocks.", "Leave out --listed and --clock.")
    return replace(dialler, address=dialler.address.with_code(opened.code))


async def _sit_as_host(table: _Table, launch: Launch, frontend: Frontend, save: Path | None, advice: str = "") -> None:
    own = [index for index, seat in enumerate(launch.seats) if seat == "me"]
    joins = [Join(table.address.code, name=launch.setup.names[index], seat=index) for index in own]
    invitation = [
        "Send this line to the others. It also brings you back to your seat.",
        f"forgehall join {table.address}",
    ]
    notes = [advice, *invitation] if advice else invitation
    await _sit(table, joins or [Join(table.address.code, watch=True)], frontend, save, notes)


async def _sit(
    table: _Table, joins: Sequence[Join], frontend: Frontend, save: Path | None, notes: Sequence[str]
) -> bool:
    def keep(record: Record) -> Path:
        seeds.append(record.setup.seed)
        return keep_finished(
            table.address.code, record, save if seeds[-1] == seeds[0] else None
        )  # A rematch must not replace that file.

    seeds: list[int] = []
    connections = [RemoteConnection(table.dialler, keep) for _ in joins]
    for note in notes:
        await connections[0].tell(note)
    async with AsyncExitStack() as stack:
        for connection, join in zip(connections, joins, strict=True):
            stack.push_async_callback(connection.close)
            if join.watch:
                await connection.open(join)
            else:
                stack.enter_context(using(await _take_seat(connection, table, join)))
        is_ours = table.hosted_here or not joins[0].watch
        if is_ours:
            unfinished.remember(table.address, table.dialler.authority)
            stack.callback(_note_leaving, table, connections[0])
        await frontend.sit(connections)
    if is_ours and not connections[0].is_over:
        click.echo(f"The table is kept. To go back to it, run `forgehall resume`, or:\nforgehall join {table.address}")
    return connections[0].is_over


def _note_leaving(table: _Table, connection: RemoteConnection) -> None:
    if connection.is_over:
        unfinished.forget(table.address)
    else:
        unfinished.remember(table.address, table.dialler.authority, connection.latest)


async def _take_seat(connection: RemoteConnection, table: _Table, join: Join) -> str:
    """Return the token that holds the seat."""
    token = new_token()
    # First, so that no seat is ever taken without its ticket.
    ticket = save_ticket(table.address, Ticket(token, join.name), hosted_here=table.hosted_here)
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
    path = database_path(database)
    async with AsyncExitStack() as stack:
        try:
            server = await stack.enter_async_context(serving(registry, listen, path, limits=replace(LIMITS, tables=1)))
        except UnusableDatabase as error:
            raise ForgehallError(error.cause, HOME_REMEDY) from error
        yield server


def _remove_old_databases() -> None:
    for path in user_folder("hosted").glob("*.sqlite3*"):
        with suppress(OSError):
            if time() - path.stat().st_mtime > LIMITS.keep_unfinished:
                path.unlink()
