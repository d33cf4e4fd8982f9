"""The exact chance that a roll makes a card, under the best use of every ability.

Colours are independent but for the abilities they share. So each colour's rolls are sorted into a few classes that
behave alike, and only the classes are combined.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from operator import add, mul
from typing import NamedTuple, TypeVar

from forgehall import ForgehallError

from ..box.abilities import ONES_TO_SIXES, REROLL, Ability
from ..box.dice import COLOURS, LIBRARY, NOTHING, Counts, Die, Needs
from .reach import Reach, Values

T = TypeVar("T", bound=Hashable)

MAX_STEPS = 60_000_000


class TooIntricate(ForgehallError):
    """A question whose exact answer would take too long."""

    def __init__(self) -> None:
        super().__init__("An exact answer would take too long.", "Ask with fewer re-rolls, abilities or dice.")


class Pool(NamedTuple):
    """Dice to roll, dice already `rolled`, and what acts on them. `cemetery` is the value that cancels a die."""

    dice: Counts = NOTHING
    abilities: tuple[Ability, ...] = ()
    cemetery: int = 0
    rolled: tuple[Die, ...] = ()


class Roll(NamedTuple):
    """The dice of one kind that can matter, and how many are `live` (not cancelled) in all."""

    values: Values
    live: int


class Choice(NamedTuple):
    """A re-roll that counts as `dice` against its limit, with the weight of each class that it may lead to."""

    dice: int
    weights: tuple[tuple[int, int], ...]


def chance(pool: Pool, needs: Needs, *, steal: bool = False, most_steps: int = MAX_STEPS) -> Fraction:
    """Return the chance to fill `needs`, or in a steal to beat them. Raise `TooIntricate` past `most_steps` of work."""
    return _Problem(pool, needs, steal, most_steps).solve()


class _Problem:
    def __init__(self, pool: Pool, needs: Needs, steal: bool, most_steps: int) -> None:
        self.pool = pool
        self.steps_left = most_steps
        self.rerolls = [each.dice for each in pool.abilities if each.kind == REROLL]
        sixes = ONES_TO_SIXES in pool.abilities
        self.faces = [0 if face == pool.cemetery else 6 if sixes and face == 1 else face for face in range(1, 7)]
        wilds = [value for kind, value in pool.rolled if kind == LIBRARY]
        ceiling = max(map(max, filter(None, needs))) + steal
        wild_faces = tuple(sorted({min(face, ceiling) for face in self.faces + wilds if face}))
        slots = [wild_faces] * (pool.dice[LIBRARY] + len(wilds))
        self.reach = Reach(pool.abilities, slots, sum(map(len, needs)), steal=steal)
        self.weight = 2 + self.reach.everything.bit_length() // 1000
        self.squares = [needs[colour] for colour in COLOURS if needs[colour]]
        self.kinds = [_Kind(self, kind, len(each), each[0] + steal) for kind, each in enumerate(needs) if each]
        self.kinds.append(_Kind(self, LIBRARY, len(slots), ceiling))

    def charge(self, steps: int) -> None:
        self.steps_left -= steps + self.reach.steps * self.weight
        self.reach.steps = 0
        if self.steps_left < 0:
            raise TooIntricate

    def solve(self) -> Fraction:
        dice = sum(kind.count for kind in self.kinds)
        self.rerolls = [min(most, dice) for most in self.rerolls]
        if not self.reach.complete or len(set(self.rerolls)) > 1:
            raise TooIntricate
        ways = self._ways_with_rerolls(dice) if self.rerolls else self._ways_in_one_roll()
        return Fraction(ways, 6 ** (dice * (1 + len(self.rerolls))))

    def _meaning(self, place: int, roll: Roll) -> int:
        """Return the budgets that a colour's roll needs, or for library dice the one budget that they give."""
        self.charge(10)
        if place < len(self.squares):
            return self.reach.fill(roll.values, self.squares[place])
        return self.reach.whole + sum(faces[value] for faces, value in zip(self.reach.wilds, roll.values, strict=False))

    def _ways_in_one_roll(self) -> int:
        *colours, library = (
            _merged((self._meaning(place, roll), ways) for roll, ways in kind.first_rolls.items())
            for place, kind in enumerate(self.kinds)
        )
        so_far = colours[0]
        for colour in colours[1:]:
            pairs = product(so_far.items(), colour.items())
            so_far = _merged((self._both(a, b), ways_a * ways_b) for (a, ways_a), (b, ways_b) in pairs)
        return sum(a * b for budgets, a in so_far.items() for budget, b in library.items() if budgets >> budget & 1)

    def _both(self, first: int, second: int) -> int:
        self.charge(10)
        return self.reach.both(first, second)

    def _ways_with_rerolls(self, dice: int) -> int:
        """Work back from the last roll. `table` has the weight of success for each combination of classes."""
        most = self.rerolls[0]
        stages = [kind.stages(len(self.rerolls), most, limited=most < dice) for kind in self.kinds]
        classes, meanings = zip(
            *(_classify({roll: self._meaning(n, roll) for roll in rolls[-1]}) for n, rolls in enumerate(stages)),
            strict=True,
        )
        self.charge(prod(map(len, meanings)))
        table, both = meanings[0], cache(self._both)
        for colour in meanings[1:-1]:
            table = [both(first, second) for first in table for second in colour]
        table = [budgets >> budget & 1 for budgets in table for budget in meanings[-1]]
        for stage in reversed(range(len(self.rerolls))):
            menus = [
                kind.menus(rolls[stage], later, most, limited=most < dice)
                for kind, rolls, later in zip(self.kinds, stages, classes, strict=True)
            ]
            sizes = [max(each.values()) + 1 for each in classes]
            classes, distinct = zip(*map(_classify, menus), strict=True)
            table = self._best_rerolls(table, sizes, distinct, most if most < dice else 0)
        for kind, known in zip(self.kinds, classes, strict=True):
            weights = _merged((known[roll], ways) for roll, ways in kind.first_rolls.items())
            table = self._average(_rows(table, len(weights)), weights.items())
        return int(table[0])

    def _best_rerolls(
        self, table: list[int], sizes: list[int], kinds: Sequence[list[frozenset[Choice]]], allowance: int
    ) -> list[int]:
        """Average over what each choice may bring, then give each menu its best choice, one kind of dice at a time."""
        choices = [list(frozenset().union(*menus)) for menus in kinds]
        for size, offered in zip(sizes, choices, strict=True):
            rows = _rows(table, size)
            table = _rotated([self._average(rows, choice.weights) for choice in offered])
        tables = [table] * (allowance + 1)
        for menus, offered in zip(kinds, choices, strict=True):
            by_choice = [dict(zip(offered, _rows(each, len(offered)), strict=True)) for each in tables]
            tables = [
                _rotated([self._best([by_choice[left - c.dice][c] for c in menu if c.dice <= left]) for menu in menus])
                for left in range(allowance + 1)
            ]
        return tables[-1]

    def _average(self, rows: list[list[int]], weights: Iterable[tuple[int, int]]) -> list[int]:
        total = [0] * len(rows[0])
        for row, weight in weights:
            self.charge(len(total) + 10)
            total = list(map(add, total, map(mul, rows[row], [weight] * len(total))))
        return total

    def _best(self, rows: list[list[int]]) -> list[int]:
        self.charge(len(rows) * (len(rows[0]) + 10))
        return list(map(max, *rows)) if len(rows) > 1 else rows[0]


class _Kind:
    """The dice of one kind, of which `useful` at most go on the card, and none needs to show more than `ceiling`."""

    def __init__(self, problem: _Problem, kind: int, useful: int, ceiling: int) -> None:
        self.problem = problem
        self.useful = useful
        self.ceiling = ceiling
        self.faces = Counter(min(face, ceiling) for face in problem.faces)
        self.trimmed = cache(self._trimmed)
        self.rolls = cache(self._rolls)
        self.keeps = cache(self._keeps)
        rolled = tuple(min(value, ceiling) for each, value in problem.pool.rolled if each == kind)
        self.count = problem.pool.dice[kind] + len(rolled)
        self.first_rolls = self.rolls(Roll(self.trimmed(rolled), len(rolled)), problem.pool.dice[kind])

    def stages(self, rerolls: int, most: int, *, limited: bool) -> list[list[Roll]]:
        """List the rolls that may lie on the table before each re-roll, and after the last."""
        stages = [list(self.first_rolls)]
        for _ in range(rerolls):
            keeps = {keep for roll in stages[-1] for keep in self.keeps(roll, most, limited)}
            stages.append(list({roll for keep in keeps for roll in self.rolls(*keep)}))
        return stages

    def menus(
        self, rolls: list[Roll], classes: dict[Roll, int], most: int, *, limited: bool
    ) -> dict[Roll, frozenset[Choice]]:
        """Give each roll the re-rolls that are open to it."""

        @cache
        def choice(kept: Roll, count: int) -> Choice:
            self.problem.charge(5 * len(self.rolls(kept, count)))
            weights = _merged((classes[roll], ways) for roll, ways in self.rolls(kept, count).items())
            return Choice(count * limited, tuple(sorted(weights.items())))

        return {roll: frozenset(choice(*keep) for keep in self.keeps(roll, most, limited)) for roll in rolls}

    def _rolls(self, kept: Roll, count: int) -> dict[Roll, int]:
        """Weigh what may come of rolling `count` dice beside those kept. The weights add up to 6 ** self.count."""
        if not count:
            return {kept: 6**self.count}
        before = self.rolls(kept, count - 1)
        self.problem.charge(60 * len(before))
        return _merged(
            (Roll(self.trimmed((*roll.values, face)), roll.live + 1) if face else roll, ways // 6 * sides)
            for roll, ways in before.items()
            for face, sides in self.faces.items()
        )

    def _keeps(self, roll: Roll, most: int, limited: bool) -> list[tuple[Roll, int]]:
        """List the sensible re-rolls as (dice kept, number rolled). None keeps a die and rolls a better one."""
        held = Counter(roll.values)
        keeps = []
        for counts in product(*(range(count + 1) for count in held.values())):
            self.problem.charge(30)
            kept = tuple(value for value, count in zip(held, counts, strict=True) for _ in range(count))
            rolled = [value for value, count in zip(held, counts, strict=True) if count < held[value]]
            if not any(self._outdoes(better, worse) for better in rolled for worse in kept if better != worse):
                count = roll.live - len(kept)
                fewest = 0 if limited and not rolled else count
                keeps += [(Roll(kept, roll.live - n), n) for n in range(fewest, min(count, most) + 1)]
        return keeps

    def _trimmed(self, values: Values) -> Values:
        """Drop each die for which there are enough others at least as good."""
        self.problem.charge(10 * len(values))
        ordered = sorted(values, reverse=True)
        if not self.problem.reach.flips:
            return tuple(ordered[: self.useful])
        kept: list[int] = []
        for value in ordered:
            if sum(self._outdoes(other, value) for other in kept) < self.useful:
                kept.append(value)
        return tuple(kept)

    def _outdoes(self, first: int, second: int) -> bool:
        """Tell whether a die is as good as another, both as it lies and flipped."""
        flipped = self.problem.reach.flips and min(7 - second, self.ceiling)
        return first >= second and max(first, 7 - first) >= flipped


def _merged(weighted: Iterable[tuple[T, int]]) -> dict[T, int]:
    totals: dict[T, int] = {}
    for key, weight in weighted:
        totals[key] = totals.get(key, 0) + weight
    return totals


def _classify(meanings: dict[Roll, T]) -> tuple[dict[Roll, int], list[T]]:
    """Number the distinct meanings. Return each roll's number, and the meanings in that order."""
    numbers: dict[T, int] = {}
    return {roll: numbers.setdefault(meaning, len(numbers)) for roll, meaning in meanings.items()}, list(numbers)


def _rows(table: list[int], count: int) -> list[list[int]]:
    """Split a flat table along its first axis."""
    length = len(table) // count
    return [table[start : start + length] for start in range(0, len(table), length)]


def _rotated(rows: list[list[int]]) -> list[int]:
    """Flatten rows so that their axis comes last. Doing so for every axis restores the order."""
    return [entry for column in zip(*rows, strict=True) for entry in column]
