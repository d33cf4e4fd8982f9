"""Registers `serve` and `join`."""

from collections.abc import Iterable

from forgehall import Command, hookimpl, lazy


@hookimpl
def forgehall_commands() -> Iterable[Command]:
    return (
        Command("serve", "Host many tables for players on a network.", lazy("forgehall_net.commands.serve", "serve")),
        Command("join", "Take a seat at a friend's table, or watch.", lazy("forgehall_net.commands.join", "join")),
    )
