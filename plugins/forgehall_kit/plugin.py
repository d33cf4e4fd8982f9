"""Registers `forgehall new-expansion`."""

from collections.abc import Iterable

from forgehall import Command, hookimpl


@hookimpl
def forgehall_commands() -> Iterable[Command]:
    return [Command("new-expansion", "Write a starter expansion, with tests, into a new folder.", _load)]


def _load() -> object:
    from .command import new_expansion

    return new_expansion
