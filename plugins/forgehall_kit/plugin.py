"""Registers `forgehall new-expansion`."""

from collections.abc import Iterable

from forgehall import Command, hookimpl, lazy


@hookimpl
def forgehall_commands() -> Iterable[Command]:
    summary = "Write a starter expansion, with tests, into a new folder."
    return [Command("new-expansion", summary, lazy("forgehall_kit.command", "new_expansion"))]
