"""Call of the Archons, KeyForge's base set: a module for each house."""

from collections.abc import Iterable

from forgehall import Expansion, hookimpl


@hookimpl
def forgehall_expansions(game: str) -> Iterable[Expansion]:
    if game != "keyforge":
        return []
    from .card_set import CALL_OF_THE_ARCHONS  # Late, so that `forgehall --help` loads no cards.

    return [CALL_OF_THE_ARCHONS]
