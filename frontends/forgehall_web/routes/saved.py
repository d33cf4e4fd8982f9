"""The owner's records folder, which the terminal shares."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from forgehall import Data, ForgehallError, Record, user_folder
from forgehall_cli.hosting.tables import opening, rules_for
from forgehall_cli.launch import default_bot
from forgehall_cli.records import SUFFIX, keep_record, read_record
from forgehall_net.server.seating import PERSON

from .context import Context

MOST_LISTED = 30


@dataclass(frozen=True, slots=True)
class Named:
    file: str


@dataclass(frozen=True, slots=True)
class Finished:
    record: bytes


async def latest(_: Context, __: object) -> dict[str, Data]:
    return {"games": await asyncio.to_thread(_summaries)}


async def read(_: Context, named: Named) -> dict[str, Data]:
    record = await asyncio.to_thread(read_record, _path(named))
    return {"record": record.to_bytes(), "seat": _own_seat(record)}


async def resume(context: Context, named: Named) -> dict[str, Data]:
    """Go on with the game at a new table. Its file stays as it is."""
    registry, path = context.server.registry, _path(named)
    record = await asyncio.to_thread(read_record, path)
    with opening(path, record):
        await asyncio.to_thread(rules_for, registry, record)
    players = {**{bot: bot for bot in registry.bots()}, "me": PERSON, PERSON: PERSON}
    seats = [players.get(who) or default_bot(registry) for who in record.seats]
    return {"code": await context.server.open_record(record, seats), "seat": _own_seat(record)}


async def keep(_: Context, finished: Finished) -> dict[str, Data]:
    path = await asyncio.to_thread(lambda: keep_record(Record.from_bytes(finished.record)))
    return {"file": path.name}


def _paths() -> list[Path]:
    return [path for path in user_folder("records").glob(f"*{SUFFIX}") if path.is_file()]


def _path(named: Named) -> Path:
    """Pick among the files that are there, so that no name leads out of the folder."""
    for path in _paths():
        if path.name == named.file:
            return path
    raise ForgehallError(f"There is no saved game called {named.file[:80]!r}.", "Pick one on the first screen.")


def _summaries() -> list[dict[str, Data]]:
    times: dict[Path, float] = {}
    for path in _paths():
        with suppress(OSError):
            times[path] = path.stat().st_mtime
    return [_summary(path, times[path]) for path in sorted(times, key=times.__getitem__, reverse=True)[:MOST_LISTED]]


def _summary(path: Path, time: float) -> dict[str, Data]:
    known = {"file": path.name.encode(errors="replace").decode(), "time": time}
    try:
        record = read_record(path)
    except ForgehallError:
        return known | {"game": "", "names": [], "result": "It cannot be read."}
    result = record.result.text if record.result else ""
    return known | {"game": record.setup.game, "names": record.setup.names, "result": result}


def _own_seat(record: Record) -> int | None:
    return next((record.seats.index(who) for who in ("me", PERSON) if who in record.seats), None)
