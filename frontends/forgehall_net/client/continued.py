"""A saved game that goes on at a table. The table stands in for its file, which gets the game back at the end."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from forgehall import ForgehallError, MalformedData, Record, build, pack, unpack, user_folder
from forgehall_cli.records import keep_record, read_record

from ..wire.keys import digest
from .tickets import write_privately


@dataclass(frozen=True, slots=True)
class _Link:
    """A file's path, and its size and time when the table took the game over."""

    file: bytes
    stamp: tuple[int, ...]

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.file))


def link(code: str, file: Path) -> None:
    with suppress(OSError):  # The game then ends in a new file.
        write_privately(_path(code), pack(_Link(os.fsencode(file.resolve()), _stamp(file))))


def linked_file(code: str) -> Path | None:
    """Return the file that a table goes on from, unless something else has written to it since."""
    with suppress(OSError):
        if (found := _read(code)) and found.stamp == _stamp(found.path):
            return found.path
    return None


def keep_finished(code: str, record: Record, save: Path | None = None) -> Path:
    """Store the record of a table's game once, however often the table gives it."""
    if found := None if save else _read(code):
        with suppress(ForgehallError):
            stored = read_record(found.path)
            if _outline(stored) == _outline(record):
                return found.path
            save = linked_file(code) if stored.setup.seed == record.setup.seed else None
    return keep_record(record, save)


def _outline(record: Record) -> object:
    return record.setup.seed, record.seats, record.result, [choice.option for choice in record.choices]


def _stamp(file: Path) -> tuple[int, ...]:
    status = file.stat()
    return status.st_size, status.st_mtime_ns


def _read(code: str) -> _Link | None:
    try:
        return build(_Link, unpack(_path(code).read_bytes()), "link")
    except (OSError, MalformedData):
        return None


def _path(code: str) -> Path:
    return user_folder("tickets") / f"{digest(code)[:32]}.continues"
