"""Whole copies of a database. A backup of either kind is a SQLite file, which a server can use as it is."""

import asyncio
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from forgehall import ForgehallError

from .databases import Database, require_psycopg
from .sqlite_store import connect, lock_out_servers, opening, schema_version
from .store import UnusableDatabase


class Contents(NamedTuple):
    tables: int
    documents: int


def back_up(database: Database, target: Path) -> Contents:
    """Copy a database that may be in use. The new file is whole, or not there."""
    if target.exists():
        raise ForgehallError(f"{target} is there already.", "Give the backup a new name.")
    with _scratch_file(target.parent) as scratch:
        if isinstance(database, Path):
            _check_source(database)
            _copy_file(database, scratch)
        with closing(connect(scratch)) as copy:
            if isinstance(database, str):
                require_psycopg()
                from .postgres.copying import copy_out

                asyncio.run(copy_out(database, copy))
            contents = _contents(copy)
        with scratch.open("r+b") as written:
            os.fsync(written.fileno())
        scratch.rename(target)
    return contents


def move(source: Path, url: str) -> Contents:
    """Add all that a file holds to a PostgreSQL database. The file stays as it is, even if of an earlier release."""
    require_psycopg()
    from .postgres.copying import copy_in

    _check_source(source)
    lock = lock_out_servers(source)
    try:
        with _scratch_file(source.parent) as scratch:
            _copy_file(source, scratch)
            with closing(connect(scratch)) as upgraded:
                asyncio.run(copy_in(upgraded, url))
                return _contents(upgraded)
    finally:
        lock.release()


@contextmanager
def _scratch_file(folder: Path) -> Iterator[Path]:
    try:
        with TemporaryDirectory(prefix="forgehall-", dir=folder) as scratch:
            (path := Path(scratch, "copy.sqlite3")).touch(0o600)
            yield path
    except (OSError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else error
        cause = f"The copy cannot be written in {folder} ({why})."
        raise ForgehallError(cause, "Use a folder that exists, has room and may be written.") from error


def _copy_file(source: Path, target: Path) -> None:
    with opening(source), closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        if copy.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise UnusableDatabase(f"{source} is damaged.", "Use an earlier backup.")


def _check_source(source: Path) -> None:
    if not source.is_file():
        raise UnusableDatabase(f"There is no database at {source}.", "Give the file that the server uses.")
    with opening(source), closing(sqlite3.connect(source)) as database:
        if not schema_version(database, source):
            raise UnusableDatabase(f"{source} is empty.", "Give the file that the server uses.")


def _contents(database: sqlite3.Connection) -> Contents:
    counts = database.execute("SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM documents)")
    return Contents(*counts.fetchone())
