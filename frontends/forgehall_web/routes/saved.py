"""The owner's games, which the terminal shares: their list and results, their records, and going on with one."""

import asyncio
import os
from contextlib import closing
from dataclasses import dataclass, replace
from hashlib import blake2b
from pathlib import Path

from forgehall import Data, ForgehallError, Record, Registry, UsageError, user_folder
from forgehall_cli.history.finding import find_games, own_files
from forgehall_cli.history.results import count_results
from forgehall_cli.history.viewpoint import Selection, Viewed
from forgehall_cli.hosting.saving import RecordFile
from forgehall_cli.hosting.tables import opening, rules_for
from forgehall_cli.launch import default_bot
from forgehall_cli.records import read_record
from forgehall_net.client import continued, unfinished
from forgehall_net.client.own_tables import OwnTable, own_tables
from forgehall_net.client.tickets import BROWSERS_DATABASE, Ticket, save_ticket, tickets_for
from forgehall_net.server.seating import PERSON, check_token
from forgehall_net.wire.address import Address

from .context import Context

MOST_LISTED = 500


@dataclass(frozen=True, slots=True)
class Search:
    """Which games are meant, and of a list which part."""

    game: str = ""
    words: str = ""
    name: str = ""
    outcome: str = ""
    start: int = 0
    count: int = 30


@dataclass(frozen=True, slots=True)
class Named:
    """A record by the `file` that the list gave, or one of this server's tables by its `code`."""

    file: str = ""
    code: str = ""


@dataclass(frozen=True, slots=True)
class Held:
    code: str
    token: str


@dataclass(frozen=True, slots=True)
class Finished:
    record: bytes
    code: str = ""


async def listing(context: Context, search: Search) -> dict[str, Data]:
    found, problems = await asyncio.to_thread(_select, context.server.registry, search)
    shown = found[max(0, search.start) :][: max(0, min(search.count, MOST_LISTED))]
    return {"games": [_row(each) for each in shown], "total": len(found), "problems": problems}


async def results(context: Context, search: Search) -> dict[str, Data]:
    def count() -> dict[str, Data]:
        found, problems = _select(context.server.registry, search)
        counted = count_results(found)
        sizes = {id: {kind: len(scores) for kind, scores in each.by.items()} for id, each in counted.games.items()}
        usual = {id: each.usual for id, each in counted.games.items()}
        return counted.as_data(MOST_LISTED) | {"sizes": sizes, "usual": usual, "problems": problems}

    return await asyncio.to_thread(count)


async def spreadsheet(context: Context, search: Search) -> dict[str, Data]:
    registry = context.server.registry
    return {"csv": await asyncio.to_thread(lambda: count_results(_select(registry, search)[0]).as_csv())}


async def read(_: Context, named: Named) -> dict[str, Data]:
    record = await asyncio.to_thread(lambda: read_record(_path(named)))
    return {"record": record.to_bytes(), "seat": _own_seat(record)}


async def resume(context: Context, named: Named) -> dict[str, Data]:
    """Return the table that has the game, with the key to its seat. For a file with none yet, open one."""
    path = None if named.code else await asyncio.to_thread(_path, named)
    for table in await asyncio.to_thread(own_tables):
        if table.in_browser and (table.file == path if path else table.code == named.code):
            return await asyncio.to_thread(_way_to, table)
    if path is None:
        raise ForgehallError("That table is no longer here.", "Pick a game from the list.")
    registry = context.server.registry
    record = await asyncio.to_thread(_open, registry, path)
    players = {**{bot: bot for bot in registry.bots()}, "me": PERSON, PERSON: PERSON}
    seats = [players.get(who) or default_bot(registry) for who in record.seats]
    code = await context.server.open_record(record, seats)
    if not record.result:
        continued.link(code, path)
        _note_table(_address(context, code))
    return {"code": code, "seat": _own_seat(record)}


async def hold(context: Context, held: Held) -> dict[str, Data]:
    """Note the owner's seat as the terminal notes its own, so that either can go back to it."""
    check_token(held.token)
    _note_table(_address(context, held.code), held.token)
    return {}


async def keep(context: Context, finished: Finished) -> dict[str, Data]:
    path = await asyncio.to_thread(lambda: continued.keep_finished(finished.code, Record.from_bytes(finished.record)))
    if finished.code:
        unfinished.forget(_address(context, finished.code))
    return {"file": _name_of(str(path.resolve()))}


def _select(registry: Registry, search: Search) -> tuple[list[Viewed], list[str]]:
    history, words = find_games(registry), [search.words] if search.words.strip() else []
    found = Selection(search.game, search.name, words, outcome=search.outcome).apply(history.games)
    return found, [_as_utf8(problem) for problem in sorted(history.problems)]


def _row(viewed: Viewed) -> dict[str, Data]:
    game, table = viewed.game, viewed.game.table
    own = {"file": game.file and _name_of(game.file), "code": table.code if table and table.in_browser else ""}
    return viewed.as_data() | own


def _name_of(file: str) -> str:
    """The page gets a record's name in the records folder, or else a name that stands for its path."""
    folder, name = os.path.split(file)
    if folder == os.path.realpath(user_folder("records")) and name == _as_utf8(name):
        return name
    return f"elsewhere-{blake2b(os.fsencode(file), digest_size=8).hexdigest()}"


def _path(named: Named) -> Path:
    """Pick among the owner's records, so that no name leads to another file."""
    for file in own_files():
        could_be = named.file.startswith("elsewhere-") or os.path.basename(file) == named.file
        if could_be and _name_of(file) == named.file and os.path.isfile(file):
            return Path(file)
    raise ForgehallError(f"There is no saved game called {named.file[:80]!r}.", "Pick one on the first screen.")


def _open(registry: Registry, path: Path) -> Record:
    record = read_record(path)
    with opening(path, record):
        rules_for(registry, record)
    with closing(RecordFile(record, path)) as file:
        file.open()  # It refuses a game that a terminal is playing.
    return record


def _way_to(table: OwnTable) -> dict[str, Data]:
    seat = _own_seat(table.record())
    return {"code": table.code, "seat": seat} | ({"token": table.tokens[seat]} if seat in table.tokens else {})


def _address(context: Context, code: str) -> Address:
    if not (code.isascii() and code.isalnum() and len(code) <= 64):
        raise UsageError("That is no table's code.", "Check the link.")
    return replace(context.server.address.from_here(), code=code.lower())


def _note_table(address: Address, token: str = "") -> None:
    known = tickets_for(address)
    if not any(ticket.database for ticket in known):
        save_ticket(address, Ticket(database=BROWSERS_DATABASE, listen=address.endpoint), hosted_here=True)
    if token and all(ticket.token != token for ticket in known):
        save_ticket(address, Ticket(token), hosted_here=True)
    unfinished.remember(address, None)


def _own_seat(record: Record) -> int | None:
    return next((record.seats.index(who) for who in ("me", PERSON) if who in record.seats), None)


def _as_utf8(text: str) -> str:
    return text.encode(errors="replace").decode()
