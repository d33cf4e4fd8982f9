"""Draconian Measures: entrench, being overwhelmed, the power icon, and a module for each house."""

from collections.abc import Iterable

from forgehall import Expansion, hookimpl


@hookimpl
def forgehall_expansions(game: str) -> Iterable[Expansion]:
    if game != "keyforge":
        return []
    from .card_set import DRACONIAN_MEASURES  # Late, so that `forgehall --help` loads no cards.

    return [DRACONIAN_MEASURES]
