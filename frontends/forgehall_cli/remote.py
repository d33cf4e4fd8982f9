"""Network play. It is a layer above the command line, so it is found by its entry point and never imported."""

from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Protocol, TypeVar

from forgehall import Frontend, Launch, PluginError, Registry

F = TypeVar("F")


class RemotePlay(Protocol):
    def remote_options(self, command: F) -> F:
        """Add the options that `play_remote` takes by keyword."""

    def play_remote(
        self, registry: Registry, launch: Launch, frontend: Frontend, *, save: Path | None, **options: Any
    ) -> None: ...

    def latest_table(self) -> tuple[float, str] | None:
        """Return when this computer last sat at an unfinished table, and what `join` takes to go back to it."""


def remote_play() -> RemotePlay:
    for entry in entry_points(group="forgehall.remote"):
        loaded: RemotePlay = entry.load()
        return loaded
    raise PluginError("forgehall's network play is not registered.", "Install forgehall again.")
