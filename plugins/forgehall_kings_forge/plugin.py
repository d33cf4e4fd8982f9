"""Registers King's Forge and the `odds` command. Their code loads only when they are called for."""

from collections.abc import Iterable, Sequence

from forgehall import Command, Expansion, Game, Rules, Setting, hookimpl, lazy


@hookimpl
def forgehall_games() -> Iterable[Game]:
    box = Setting("box", "King's Forge: play the cards and docks of this TOML file.", "FILE")
    first = Setting("first", "King's Forge: the seat that starts with the anvil (default: random).", "N")
    return [Game("kings-forge", "King's Forge", range(2, 5), _assemble, (box, first), order=20)]


@hookimpl
def forgehall_commands() -> Iterable[Command]:
    summary = "Work out the exact chance to craft or steal a King's Forge card."
    return [Command("odds", summary, lazy("forgehall_kings_forge.command", "odds"))]


def _assemble(expansions: Sequence[Expansion]) -> Rules:
    from .rules import KingsForge

    return KingsForge(expansions)
