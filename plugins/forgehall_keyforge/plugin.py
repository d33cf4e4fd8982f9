"""Registers KeyForge with forgehall."""

from collections.abc import Iterable, Sequence

from forgehall import Expansion, Game, Rules, Setting, hookimpl

SETTINGS = (
    Setting("deck", "A deck: a file, random or random:SET.", "DECK", per_seat=True),
    Setting("chains", "Starting chains, as a handicap.", "N", per_seat=True),
    Setting("first", "The seat that goes first, counted from 0. By default, chance decides.", "SEAT"),
)


@hookimpl
def forgehall_games() -> Iterable[Game]:
    return [Game("keyforge", "KeyForge", range(2, 3), _assemble, SETTINGS, order=10)]


def _assemble(expansions: Sequence[Expansion]) -> Rules:
    from .session.rules import KeyForge  # Late, so that `forgehall --help` loads no rules.

    return KeyForge(expansions)
