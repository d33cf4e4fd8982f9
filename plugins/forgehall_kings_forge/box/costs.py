"""The squares of a cost, and the dice that cover them (K15, K16, R8)."""

from functools import lru_cache
from typing import Final

from .dice import COLOURS, KINDS, LIBRARY, Counts, adjusted, minus, plus, tally, total

RETURNS: Final = "returns"
LOST: Final = "lost"
GIVEN: Final = "given"
MARKS: Final = {RETURNS: "", LOST: "!", GIVEN: "*"}
"""What becomes of a die that is paid, and how a cost marks that."""

Paid = tuple[tuple[int, str], ...]
"""For each die paid, its kind and its outcome."""


class Square:
    """A place for one die of a cost. `kinds` are those that fit, cheapest first; `outcome` is one of `MARKS`."""

    def __init__(self, kinds: tuple[int, ...], outcome: str) -> None:
        self.kinds = kinds
        self.outcome = outcome
        self.takes_any = all(colour in kinds for colour in COLOURS)

    @property
    def colours(self) -> list[str]:
        return [KINDS[kind] for kind in self.kinds if kind != LIBRARY]

    def text(self) -> str:
        return ("any" if self.takes_any else "/".join(self.colours)) + MARKS[self.outcome]


class Payment:
    """Some `dice`, counted by outcome. The `spent` ones leave the supply at once, and the `offered` ones are given."""

    def __init__(self, dice: Paid) -> None:
        self.dice = dice
        self.lost = _paid_as(dice, LOST)
        self.placed = _paid_as(dice, RETURNS)
        self.given = _paid_as(dice, GIVEN)
        self.spent = plus(self.lost, self.placed)
        self.offered = tuple([KINDS[kind] for kind, outcome in dice if outcome == GIVEN])

    def __reduce__(self) -> tuple[object, ...]:
        return payment_of, (self.dice,)


@lru_cache(maxsize=4096)
def payment_of(dice: Paid) -> Payment:
    return Payment(dice)


def cheapest(cost: tuple[Square, ...], supply: Counts, *, takes_all: bool) -> Payment | None:
    """Pay with the cheapest dice, first those that do not come back. `takes_all` repeats the last square."""
    squares = cost[:-1] if takes_all else cost
    dice = _cover(tuple(sorted(squares, key=_returns)), supply)
    if dice is None:
        return None
    if not takes_all:
        return payment_of(dice)
    left = minus(supply, tally([kind for kind, _ in dice]))
    rest = tuple([(kind, RETURNS) for kind in cost[-1].kinds for _ in range(left[kind])])
    return payment_of(dice + rest) if rest else None


def can_cover(cost: tuple[Square, ...], supply: Counts) -> bool:
    if not supply[LIBRARY] and all(square.takes_any for square in cost):
        return len(cost) <= total(supply)
    return _cover(cost, supply) is not None


@lru_cache(maxsize=20_000)
def _cover(cost: tuple[Square, ...], supply: Counts) -> Paid | None:
    if not cost:
        return ()
    if len(cost) > total(supply):
        return None
    for kind in cost[0].kinds:
        if supply[kind] and (rest := _cover(cost[1:], adjusted(supply, kind, -1))) is not None:
            return ((kind, cost[0].outcome), *rest)
    return None


def _returns(square: Square) -> bool:
    return square.outcome == RETURNS


def _paid_as(dice: Paid, outcome: str) -> Counts:
    return tally([kind for kind, each in dice if each == outcome])
