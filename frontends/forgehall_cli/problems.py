"""Tells the user about plugins that were skipped."""

from weakref import WeakKeyDictionary

import click

from forgehall import Registry, printable

_told: WeakKeyDictionary[Registry, int] = WeakKeyDictionary()


def warn_of_problems(registry: Registry) -> None:
    """Print each problem once. Plugins load lazily, so more may turn up after a call."""
    for problem in registry.problems[_told.get(registry, 0) :]:
        click.echo(f"Warning: {printable(str(problem))}", err=True)
    _told[registry] = len(registry.problems)
