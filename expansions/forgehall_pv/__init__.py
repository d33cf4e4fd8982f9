"""Prophetic Visions: prophecies, Fate, and a module for each house."""

from collections.abc import Iterable

from forgehall import Expansion, hookimpl


@hookimpl
def forgehall_expansions(game: str) -> Iterable[Expansion]:
    if game != "keyforge":
        return []
    from .card_set import PROPHETIC_VISIONS  # Late, so that `forgehall --help` loads no cards.

    return [PROPHETIC_VISIONS]
