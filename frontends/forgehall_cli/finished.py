"""Lets a command learn which games were played to their end while it ran, at whatever kind of table."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_paths: ContextVar[list[Path]] = ContextVar("finished")


def note_finished(path: Path) -> None:
    _paths.get([]).append(path)


@contextmanager
def finished_games() -> Iterator[list[Path]]:
    """Give a list that gains the record of each game that is finished meanwhile."""
    token = _paths.set(paths := list[Path]())
    try:
        yield paths
    finally:
        _paths.reset(token)
