"""Registers `forgehall web`."""

from forgehall import Command, hookimpl, lazy


@hookimpl
def forgehall_commands() -> list[Command]:
    return [Command("web", "Play in a browser.", lazy("forgehall_web.command", "web"))]
