"""Glassworks, a King's Forge expansion."""

from forgehall import Expansion, hookimpl

FORGEHALL_API = 1


@hookimpl
def forgehall_expansions(game: str) -> list[Expansion]:
    if game != "kings-forge":
        return []
    from .expansion import EXPANSION  # Late, so that `forgehall --help` loads no cards.

    return [EXPANSION]
