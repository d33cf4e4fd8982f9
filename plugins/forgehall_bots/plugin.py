"""Registers the bots."""

from collections.abc import Iterable

from forgehall import Bot, hookimpl

from .players.simple import choose_greedily, choose_randomly


@hookimpl
def forgehall_bots() -> Iterable[Bot]:
    return (
        Bot("greedy", "Takes the move that looks best right now.", choose_greedily, order=50),
        Bot("random", "Picks any move that does something.", choose_randomly, order=60),
    )
