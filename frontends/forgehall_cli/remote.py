"""Network play. It is a layer above the command line, so it is found by its entry point and never imported."""

from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Protocol, TypeVar

from forgehall import Frontend, Launch, PluginError, Registry

F = TypeVar("F")


class KeptTable(Protocol):
    @property
    def used(self) -> float:
        """When this computer last sat at it, in seconds since the epoch."""


class RemotePlay(Protocol):
    def remote_options(self, command: F) -> F:
        """Add the options that `play_remote` takes by keyword."""

    def play_remote(
        self, registry: Registry, launch: Launch, frontend: Frontend, *, save: Path | None, **options: Any
    ) -> None: ...

    def latest_table(self) -> KeptTable | None:
        """Return the newest unfinished table at which this computer has a seat."""

    def resume_table(self, registry: Registry, table: KeptTable, frontend: Frontend) -> None: ...


def remote_play() -> RemotePlay:
    for entry in entry_points(group="forgehall.remote"):
        loaded: RemotePlay = entry.load()
        return loaded
    raise PluginError("forgehall's network play is not registered.", "Install forgehall again.")
