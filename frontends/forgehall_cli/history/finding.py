"""Finds every game of this computer: its records, wherever they were saved, and its unfinished network tables."""

import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path

from forgehall import ForgehallError, Record, Registry, user_folder

from ..records import SUFFIX, read_record, saved_elsewhere
from ..remote import NetworkTable, remote_play
from .index import Index
from .summaries import Summary, without_log

_TIME_IN_NAME = re.compile(r"-(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-\d+(?:-\d+)?\.forgehall$")

Progress = Callable[[int, int], None]
"""Is told how many records have been read, of how many that the index lacks."""


@dataclass(slots=True)
class PastGame:
    """A game in a `file` or at a `table`. Its `number` counts from the newest, whatever a filter leaves out."""

    time: float
    summary: Summary
    file: str = ""
    table: NetworkTable | None = None
    number: int = 0


@dataclass
class History:
    """The games, newest first, and a sentence on each that cannot be read or opened."""

    games: list[PastGame] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def find_games(registry: Registry, sources: Sequence[Path] = (), progress: Progress | None = None) -> History:
    """Look in the files and folders of `sources`, or else in all of this computer's own places."""
    history, index = History(), Index(registry)
    try:
        if not sources:
            _add_tables(history, index)  # First, as one that has ended leaves a record.
        continued = {str(game.table.file) for game in history.games if game.table and game.table.file}
        files = [file for file in _files(sources, history.problems) if file not in continued]
        _add_files(history, index, files, progress)
        if not sources:
            index.drop_unused()
    finally:
        index.save()
    history.games.sort(key=lambda game: (game.time, game.file), reverse=True)
    for number, game in enumerate(history.games, 1):
        game.number = number
    return history


def own_files() -> list[str]:
    return list(_files((), []))


def _add_tables(history: History, index: Index) -> None:
    for table in remote_play().unfinished_tables():
        seats = tuple("me" if seat == table.seat else "remote" for seat in range(len(table.names)))
        summary = Summary("", table.names, seats, [{} for _ in seats])
        try:
            if table.stamp:
                summary = index.summary(table.code.encode(), table.stamp, table.record)
            if summary.winners is not None:
                table.keep()
                continue
        except ForgehallError as error:
            history.problems.append(f"The table at {table.line} cannot be read. {error}")
        history.games.append(PastGame(_time_of(str(table.file or ""), table.begun), summary, table=table))


def _files(sources: Sequence[Path], problems: list[str]) -> Iterable[str]:
    folder = user_folder("records")
    found: list[str] = []
    for source in sources or [*([folder] if folder.exists() else []), *saved_elsewhere()]:
        if source.is_dir():
            found += _records_in(source, problems)
        else:
            found.append(os.path.realpath(source))
    return dict.fromkeys(found)


def _records_in(folder: Path, problems: list[str]) -> Iterator[str]:
    try:
        with os.scandir(folder.resolve()) as entries:
            yield from [entry.path for entry in entries if entry.name.endswith(SUFFIX)]
    except OSError as error:
        problems.append(f"{folder} cannot be read ({error.strerror}). Check that you may open it.")


def _add_files(history: History, index: Index, files: list[str], progress: Progress | None) -> None:
    found = []
    for file in files:
        try:
            status = os.stat(file)
        except OSError as error:
            history.problems.append(f"{file} cannot be read ({error.strerror}). Check the file's name.")
            continue
        if stat.S_ISREG(status.st_mode):
            key, stamp = os.fsencode(file), (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            found.append((file, key, stamp, status.st_mtime, not index.has(key, stamp)))
        else:
            history.problems.append(f"{file} is not a file. Move it away.")
    done, due = 0, sum(is_new for *_, is_new in found)
    for file, key, stamp, saved, is_new in found:
        try:
            summary = index.summary(key, stamp, partial(_read, file))
        except ForgehallError as error:
            history.problems.append(str(error) if error.cause.startswith(_shown(file)) else f"{file}: {error}")
        else:
            history.games.append(PastGame(_time_of(file, saved), summary, file))
            if summary.trouble:
                history.problems.append(f"{file} is listed, but cannot be opened. {summary.trouble}")
        if is_new and progress:
            progress(done := done + 1, due)


def _read(file: str) -> Record:
    return read_record(Path(file), without_log)


def _shown(file: str) -> tuple[str, str]:
    return file, file.encode(errors="replace").decode()


def _time_of(file: str, saved: float) -> float:
    """A record holds no date. Its name says when the game began, if forgehall chose it, and that outlasts a copy."""
    if found := _TIME_IN_NAME.search(file):
        with suppress(ValueError, OverflowError, OSError):
            year, month, day, hour, minute, second = map(int, found.groups())
            return datetime(year, month, day, hour, minute, second).timestamp()
    return saved
