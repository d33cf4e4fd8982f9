"""How another frontend joins in `forgehall serve`, which knows nothing of it."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from importlib.metadata import entry_points

import click


@dataclass(frozen=True, slots=True)
class ServeExtension:
    """What an entry point of the group `forgehall.serve` names.

    `running` is called with the server, and with the values of `options` by keyword. Its block lasts as long as the
    server does, and it yields lines to print.
    """

    options: Sequence[click.Option]
    running: Callable[..., AbstractAsyncContextManager[Sequence[str]]]


def installed_extensions() -> list[ServeExtension]:
    return [entry.load() for entry in sorted(entry_points(group="forgehall.serve"), key=lambda entry: entry.name)]
