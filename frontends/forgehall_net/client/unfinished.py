"""The network games that this computer has left unfinished, for `forgehall resume` and `forgehall games`."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from time import time

from forgehall import MalformedData, build, pack, unpack, user_folder
from forgehall.protocol import Update

from ..wire.address import Address
from ..wire.keys import digest
from ..wire.limits import LIMITS
from .tickets import write_privately


@dataclass(frozen=True, slots=True)
class Entry:
    """A table's join line, any file that was given as `--ca`, and what is known of its game."""

    line: str
    authority: str = ""
    begun: float = 0.0
    names: tuple[str, ...] = ()
    seat: int | None = None


def remember(table: Address, authority: Path | None, latest: Update | None = None) -> None:
    entry = _read(_path(table)) or Entry("")
    entry = replace(
        entry, line=str(table), authority=str(authority.resolve()) if authority else "", begun=entry.begun or time()
    )
    with suppress(OSError):  # The join line still works.
        write_privately(_path(table), pack(replace(entry, names=latest.names, seat=latest.seat) if latest else entry))


def forget(table: Address) -> None:
    with suppress(OSError):
        _path(table).unlink()


def remembered_authority(table: Address) -> Path | None:
    entry = _read(_path(table))
    return Path(entry.authority) if entry and entry.authority and entry.line == str(table) else None


def entries() -> list[tuple[float, Entry]]:
    """Return each table with the time when this computer last came to it or left it."""
    found = []
    for path in user_folder("tickets").glob("*.unfinished"):
        with suppress(OSError):
            if time() - (used := path.stat().st_mtime) < LIMITS.keep_unfinished and (entry := _read(path)):
                found.append((used, entry))
    return found


def _read(path: Path) -> Entry | None:
    try:
        return build(Entry, unpack(path.read_bytes()), "table")
    except (OSError, MalformedData):
        return None


def _path(table: Address) -> Path:
    return user_folder("tickets") / f"{digest(table.code)[:32]}.unfinished"
