"""Moonrise, a KeyForge expansion."""

from forgehall import Expansion, hookimpl

FORGEHALL_API = 1


@hookimpl
def forgehall_expansions(game: str) -> list[Expansion]:
    if game != "keyforge":
        return []
    from .card_set import CARD_SET  # Late, so that `forgehall --help` loads no cards.

    return [CARD_SET]
