"""The rolls and re-rolls of one kind of dice, cut down to what can matter for a card."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple, TypeVar

from .reach import Values

T = TypeVar("T", bound=Hashable)

Weights = dict[T, int]


class Roll(NamedTuple):
    """The dice that can matter, and how many are `live` (not cancelled) in all."""

    values: Values
    live: int


class Rolls:
    """Dice with `faces` (0 is cancelled), of which `useful` at most go on a card whose squares reach to `ceiling`.

    `charge` is told of the work done, in steps.
    """

    def __init__(
        self, faces: Iterable[int], useful: int, ceiling: int, *, flips: bool, charge: Callable[[int], None]
    ) -> None:
        self.faces = Counter(sorted((min(face, ceiling) for face in faces), reverse=True))
        self._useful = useful
        self._ceiling = ceiling
        self._flips = flips
        self._charge = charge
        self._trimmed = cache(self._trim)

    def least_steps(self, count: int, rerolls: int, *, limited: bool) -> int:
        """Foresee, by counting alone, the work that `count` fresh dice cause. It errs on the low side.

        Flips keep up to twice as many dice in view. That count is too high, so half of its work is taken.
        """
        faces = len(self.faces.keys() - {0})
        shown = min(count, 2 * self._useful if self._flips else self._useful)
        spare = count - shown
        rolls = comb(shown + faces - 1, faces - 1)
        live_counts = spare + 1 if 0 in self.faces else 1
        keeps = 30 * comb(shown + 2 * faces - 1, 2 * faces - 1) * live_counts
        outcomes = 0 if limited else 100 * rolls * spare * (live_counts + 1) // 2
        steps = 30 * rolls * live_counts + rerolls * (keeps + outcomes)
        return (steps + 100 * rolls) // 2 if self._flips else steps

    def first(self, rolled: Iterable[int], count: int) -> Weights[Roll]:
        """Weigh what may lie there once `count` dice join those `rolled`. The weights add up to 6 ** count."""
        lying = tuple(min(value, self._ceiling) for value in rolled)
        partial = {(self._trimmed(lying), len(lying) + count, count): 1}
        for place, (face, sides) in enumerate(self.faces.items(), 1):
            last, grown = place == len(self.faces), []
            self._charge(15 * sum(1 if last else left + 1 for _, _, left in partial))
            for (values, live, left), ways in partial.items():
                for hits in (left,) if last else range(left + 1):
                    shown = self._trimmed(values + (face,) * min(hits, self._useful)) if face else values
                    grown.append(
                        ((shown, live if face else live - hits, left - hits), ways * comb(left, hits) * sides**hits)
                    )
            partial = merged(grown)
        return {Roll(values, live): ways for (values, live, _), ways in partial.items()}

    def joined(self, roll: Roll, face: int) -> Roll:
        return Roll(self._trimmed((*roll.values, face)), roll.live + 1) if face else roll

    def keeps(self, roll: Roll, most: int | None) -> list[tuple[Roll, int]]:
        """List the sensible re-rolls of up to `most` dice as (dice kept, number rolled)."""
        held = Counter(roll.values)
        keeps = []
        for counts in product(*(range(count + 1) for count in held.values())):
            self._charge(30)
            picks = list(zip(held, counts, strict=True))
            rolled = [value for value, count in picks if count < held[value]]
            if any(
                self._outdoes(better, value) for value, count in picks if count for better in rolled if better != value
            ):
                continue
            kept = tuple(value for value, count in picks for _ in range(count))
            others = roll.live - len(kept)
            # Dice that cannot matter are always worth rolling, unless that uses up a limit.
            numbers = [others] if most is None else range(others if rolled else 0, min(others, most) + 1)
            keeps += [(Roll(kept, roll.live - number), number) for number in numbers]
        return keeps

    def _trim(self, values: Values) -> Values:
        """Drop each die for which there are enough others at least as good."""
        ordered = sorted(values, reverse=True)
        if not self._flips:
            return tuple(ordered[: self._useful])
        self._charge(100)
        kept: dict[int, int] = {}
        for value, count in Counter(ordered).items():
            better = sum(number for other, number in kept.items() if self._outdoes(other, value))
            kept[value] = max(0, min(count, self._useful - better))
        return tuple(value for value, count in kept.items() for _ in range(count))

    def _outdoes(self, first: int, second: int) -> bool:
        """Tell whether a die is as good as another, both as it lies and flipped."""
        return first >= second and (not self._flips or max(first, 7 - first) >= min(7 - second, self._ceiling))


def merged(weighted: Iterable[tuple[T, int]]) -> Weights[T]:
    totals: Weights[T] = {}
    for key, weight in weighted:
        totals[key] = totals.get(key, 0) + weight
    return totals
