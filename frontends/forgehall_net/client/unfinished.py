"""The network games that this computer has left unfinished, for `forgehall resume`."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from time import time

from forgehall import MalformedData, build, pack, unpack, user_folder

from ..wire.address import Address
from ..wire.keys import digest
from ..wire.limits import LIMITS
from .tickets import write_privately


@dataclass(frozen=True, slots=True)
class _Entry:
    """A table's join line, and any file that was given as `--ca`."""

    line: str
    authority: str = ""


def remember(table: Address, authority: Path | None) -> None:
    with suppress(OSError):  # The join line still works.
        write_privately(_path(table), pack(_Entry(str(table), str(authority.resolve()) if authority else "")))


def forget(table: Address) -> None:
    with suppress(OSError):
        _path(table).unlink()


def remembered_authority(table: Address) -> Path | None:
    entry = _read(_path(table))
    return Path(entry.authority) if entry and entry.authority and entry.line == str(table) else None


def latest() -> tuple[float, str] | None:
    """Return when the latest of these tables was last used, and its join line."""
    found = []
    for path in user_folder("tickets").glob("*.unfinished"):
        with suppress(OSError):
            if time() - (used := path.stat().st_mtime) < LIMITS.keep_unfinished and (entry := _read(path)):
                found.append((used, entry.line))
    return max(found, default=None)


def _read(path: Path) -> _Entry | None:
    try:
        return build(_Entry, unpack(path.read_bytes()), "table")
    except (OSError, MalformedData):
        return None


def _path(table: Address) -> Path:
    return user_folder("tickets") / f"{digest(table.code)[:32]}.unfinished"
