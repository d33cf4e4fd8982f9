"""The hooks. They run while a game is assembled, never while it is played.

A plugin is a module in the `forgehall` entry-point group. It may set `FORGEHALL_API` to the API version it needs.
Results are sorted, so install order never matters. A plugin whose hook raises, or offers an id that is taken, is named
in `Registry.problems` and that offer is skipped.
"""

from collections.abc import Iterable

import pluggy

from .offers import Bot, Command, Expansion, Frontend, Game

API_VERSION = 1

hookspec = pluggy.HookspecMarker("forgehall")
hookimpl = pluggy.HookimplMarker("forgehall")


@hookspec
def forgehall_games() -> Iterable[Game]:
    """Return this plugin's games. Called for `--help` too, so import the rules inside `Game.assemble`."""
    return ()


@hookspec
def forgehall_expansions(game: str) -> Iterable[Expansion]:
    """Return the expansions this plugin adds to `game`, or nothing. Called once, when that game is first needed."""
    return ()


@hookspec
def forgehall_bots() -> Iterable[Bot]:
    """Return this plugin's bots. Each id becomes a value for `--seat`."""
    return ()


@hookspec
def forgehall_frontends() -> Iterable[Frontend]:
    """Return this plugin's frontends. Each id becomes a value for `--frontend`."""
    return ()


@hookspec
def forgehall_commands() -> Iterable[Command]:
    """Return this plugin's subcommands. Called for `--help` too, so import their code inside `Command.load`."""
    return ()
