"""Which dice can cover a cost (K15, K16, R8)."""

from functools import lru_cache

from ..box.cards import Action, Square
from ..box.dice import Counts, adjusted

Payment = tuple[tuple[int, bool], ...]
"""For each die paid, its kind and whether it is lost."""


def cheapest_payment(action: Action, supply: Counts) -> Payment | None:
    if action.takes_all:
        return tuple((kind, False) for kind in action.cost[0].kinds for _ in range(supply[kind])) or None
    return cover(action.cost, supply)


@lru_cache(maxsize=20_000)
def cover(cost: tuple[Square, ...], supply: Counts) -> Payment | None:
    """Cover the squares with the cheapest dice, starting with those that are lost. None if they cannot be covered."""
    if not cost:
        return ()
    square, *others = sorted(cost, key=lambda square: not square.lost)
    for kind in square.kinds:
        if supply[kind] and (rest := cover(tuple(others), adjusted(supply, kind, -1))) is not None:
            return ((kind, square.lost), *rest)
    return None
