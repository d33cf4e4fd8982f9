"""Network play. It is a layer above the command line, so it is found by its entry point and never imported."""

from collections.abc import Sequence
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Protocol, TypeVar

from forgehall import Frontend, Launch, PluginError, Record, Registry

F = TypeVar("F")


class NetworkTable(Protocol):
    """A table that this computer has left unfinished. `join` takes its `line`.

    It may go on from a `file`. If its server's database is on this computer, it has a `record`, and a `stamp` that
    changes with that. Otherwise only `names` and `seat` may be known.
    """

    line: str
    code: str
    server: str
    in_browser: bool
    begun: float
    used: float
    names: tuple[str, ...]
    seat: int | None
    file: Path | None
    stamp: tuple[int, ...]

    def record(self) -> Record: ...

    def keep(self) -> None:
        """If the game has ended, store its record and forget the table."""


class RemotePlay(Protocol):
    def remote_options(self, command: F) -> F:
        """Add the options that `play_remote` takes by keyword."""

    def play_remote(
        self, registry: Registry, launch: Launch, frontend: Frontend, *, save: Path | None, **options: Any
    ) -> None: ...

    def unfinished_tables(self) -> Sequence[NetworkTable]: ...


def remote_play() -> RemotePlay:
    for entry in entry_points(group="forgehall.remote"):
        loaded: RemotePlay = entry.load()
        return loaded
    raise PluginError("forgehall's network play is not registered.", "Install forgehall again.")
