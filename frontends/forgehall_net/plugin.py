"""Registers `serve` and `join`."""

from collections.abc import Iterable
from importlib import import_module

from forgehall import Command, hookimpl


@hookimpl
def forgehall_commands() -> Iterable[Command]:
    return (
        Command("serve", "Host many tables for players on a network.", lambda: _load("serve")),
        Command("join", "Take a seat at a friend's table, or watch.", lambda: _load("join")),
    )


def _load(command: str) -> object:
    return getattr(import_module(f".commands.{command}", __package__), command)
