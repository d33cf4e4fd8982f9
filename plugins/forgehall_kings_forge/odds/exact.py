"""The exact chance that a roll makes a card, under the best use of every ability.

Colours are independent but for the abilities they share. So each colour's rolls are sorted into a few classes that
behave alike, and only the classes are combined.
"""

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cache, partial
from itertools import product
from math import prod
from operator import add
from typing import Generic, NamedTuple, TypeVar

from forgehall import ForgehallError

from ..box.abilities import ONES, ONES_TO_SIXES, REROLL, Ability
from ..box.dice import LIBRARY, NOTHING, Counts, Die, Needs, plus, tally
from .reach import Reach, Values
from .rolls import Roll, Rolls, Weights, merged

T = TypeVar("T", bound=Hashable)

MAX_REROLLS = 3
MAX_STEPS = 60_000_000
"""A step is roughly a tenth of a microsecond. Counting steps, not time, makes a refusal repeatable."""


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


def chance(pool: Pool, needs: Needs, *, steal: bool = False, most_steps: int = MAX_STEPS) -> Fraction:
    """Return the chance to fill `needs`, or in a steal to beat them. Raise `TooIntricate` past `most_steps` of work."""
    counts = plus(pool.dice, tally(kind for kind, _ in pool.rolled))
    if sum(max(0, len(squares) - count) for squares, count in zip(needs, counts, strict=False)) > counts[LIBRARY]:
        return Fraction(0)
    problem = _Problem(pool, needs, steal, most_steps)
    if _steps_with_fewer_dice(pool, needs, steal, most_steps) > most_steps:
        raise TooIntricate
    return problem.solve()


def _steps_with_fewer_dice(pool: Pool, needs: Needs, steal: bool, most_steps: int) -> int:
    """Size up the re-roll tables of the same question with few spare dice. That is quick, and more dice only add."""
    if not any(each.kind == REROLL for each in pool.abilities):
        return 0
    steps = 0
    for spare in (1, 2, 4):
        few = tuple(min(count, len(squares) + spare) for count, squares in zip(pool.dice, needs, strict=False))
        if few == pool.dice[:LIBRARY]:
            break
        try:
            smaller = pool._replace(dice=few + pool.dice[LIBRARY:])
            steps = _Problem(smaller, needs, steal, most_steps // 20).table_steps()
        except TooIntricate:
            break
        if steps > most_steps:
            break
    return steps


class _Classes(Generic[T]):
    """Numbers the rolls of one kind of dice by what they mean. `meanings` grows as rolls are met."""

    def __init__(self, meaning: Callable[[Roll], T]) -> None:
        self.meanings: dict[T, int] = {}
        self.number = cache(lambda roll: self.meanings.setdefault(meaning(roll), len(self.meanings)))


class _Choice(NamedTuple):
    """A re-roll that counts as `dice` against its limit, with the weight of each class that it may lead to."""

    dice: int
    weights: frozenset[tuple[int, int]]


_Menu = frozenset[_Choice]


class _Kind(NamedTuple):
    rolls: Rolls
    dice: int
    first: Callable[[], Weights[Roll]]
    budgets: Callable[[Roll], int]


class _Problem:
    def __init__(self, pool: Pool, needs: Needs, steal: bool, most_steps: int) -> None:
        self._steps_left = most_steps
        # Ones to sixes is best used after the last roll, so a 1 is as good as a 6 from the start.
        sixes = any(each.kind == ONES for each in pool.abilities)
        if ONES_TO_SIXES in pool.abilities:
            pool = pool._replace(rolled=tuple((kind, ONES_TO_SIXES.turn(value)) for kind, value in pool.rolled))
        pool = pool._replace(abilities=tuple(each for each in pool.abilities if each.kind != ONES))
        faces = [0 if face == pool.cemetery else 6 if sixes and face == 1 else face for face in range(1, 7)]
        ceiling = max(map(max, filter(None, needs))) + steal
        wilds = [value for kind, value in pool.rolled if kind == LIBRARY]
        wild_faces = tuple(sorted({min(face, ceiling) for face in faces + wilds if face}))
        slots = [wild_faces] * (pool.dice[LIBRARY] + len(wilds))
        self._reach = reach = Reach(pool.abilities, slots, sum(map(len, needs)), steal=steal)
        self._mask_steps = 3 + reach.everything.bit_length() // 1000

        colours = [(index, squares) for index, squares in enumerate(needs) if squares]
        dice = plus(pool.dice, tally(kind for kind, _ in pool.rolled))
        self._dice = sum(dice[index] for index, _ in colours) + len(slots)
        self._rerolls = [
            each.dice if each.dice < self._dice else None for each in pool.abilities if each.kind == REROLL
        ]
        # Re-rolls of different sizes would add a choice of their order.
        if not reach.complete or len(set(self._rerolls)) > 1 or len(self._rerolls) > MAX_REROLLS:
            raise TooIntricate
        make_rolls = partial(Rolls, faces, flips=reach.flips > 0, charge=self._charge)
        rolls = {index: make_rolls(len(squares), squares[0] + steal) for index, squares in colours}
        rolls[LIBRARY] = make_rolls(len(slots), ceiling)
        rerolls, limited = len(self._rerolls), any(self._rerolls)
        self._foresee(sum(each.least_steps(pool.dice[n], rerolls, limited=limited) for n, each in rolls.items()))

        def kind(index: int, budgets: Callable[[Roll], int]) -> _Kind:
            rolled = [value for each, value in pool.rolled if each == index]
            return _Kind(
                rolls[index], dice[index], cache(partial(rolls[index].first, rolled, pool.dice[index])), budgets
            )

        self._kinds = [kind(index, partial(self._needed, squares)) for index, squares in colours]
        self._kinds.append(kind(LIBRARY, self._given))

    def solve(self) -> Fraction:
        ways = self._ways_with_rerolls(self._rerolls[0]) if self._rerolls else self._ways_in_one_roll()
        first_rolls = prod(sum(kind.first().values()) for kind in self._kinds)
        return Fraction(ways, first_rolls * 6 ** (self._dice * len(self._rerolls)))

    def table_steps(self) -> int:
        last, stages, _ = self._classify(self._rerolls[0])
        return _table_steps(last, stages)

    def _foresee(self, steps: int) -> None:
        """Refuse now if work that is still to come would pass the limit."""
        if steps > self._steps_left:
            raise TooIntricate

    def _charge(self, steps: int) -> None:
        self._steps_left -= steps + self._reach.steps * self._mask_steps
        self._reach.steps = 0
        if self._steps_left < 0:
            raise TooIntricate

    def _needed(self, squares: Values, roll: Roll) -> int:
        self._charge(30)
        return self._reach.fill(roll.values, squares)

    def _given(self, library: Roll) -> int:
        wilds = zip(self._reach.wilds, library.values, strict=False)
        return self._reach.whole + sum(faces[value] for faces, value in wilds)

    def _both(self, first: int, second: int) -> int:
        self._charge(10)
        return self._reach.both(first, second)

    def _ways_in_one_roll(self) -> int:
        so_far, *colours, library = (
            merged((kind.budgets(roll), ways) for roll, ways in kind.first().items()) for kind in self._kinds
        )
        for colour in colours:
            self._foresee(10 * len(so_far) * len(colour))
            pairs = product(so_far.items(), colour.items())
            so_far = merged((self._both(a, b), ways_a * ways_b) for (a, ways_a), (b, ways_b) in pairs)
        return sum(a * b for needed, a in so_far.items() for given, b in library.items() if needed >> given & 1)

    def _classify(
        self, most: int | None
    ) -> tuple[list[_Classes[int]], list[list[_Classes[_Menu]]], list[Weights[int]]]:
        """Sort each kind's rolls into classes: for the last roll, for each earlier one, and the first one's weights."""
        last = [_Classes(kind.budgets) for kind in self._kinds]
        stages: list[list[_Classes[_Menu]]] = []
        for _ in self._rerolls:
            later = [each.number for each in (stages[-1] if stages else last)]
            stages.append([self._menus(kind, number, most) for kind, number in zip(self._kinds, later, strict=True)])
        firsts = [
            merged((classes.number(roll), ways) for roll, ways in kind.first().items())
            for kind, classes in zip(self._kinds, stages[-1], strict=True)
        ]
        return last, stages, firsts

    def _ways_with_rerolls(self, most: int | None) -> int:
        """Work back from the last roll. `table` has the weight of success for each combination of classes."""
        last, stages, firsts = self._classify(most)
        self._foresee(_table_steps(last, stages))
        sizes = [len(each.meanings) for each in last]
        self._charge(3 * prod(sizes))
        table, both = list(last[0].meanings), cache(self._both)
        for colour in last[1:-1]:
            table = [both(first, second) for first in table for second in colour.meanings]
        table = [needed >> given & 1 for needed in table for given in last[-1].meanings]
        for stage in stages:
            table = self._best_rerolls(table, sizes, [list(each.meanings) for each in stage], most or 0)
            sizes = [len(each.meanings) for each in stage]
        for weights in firsts:
            table = self._weighted(_rows(table, len(weights)), weights.items())
        return table[0]

    def _menus(self, kind: _Kind, later: Callable[[Roll], int], most: int | None) -> _Classes[_Menu]:
        """Class rolls by the re-rolls open to them, given how the rolls that follow are classed."""

        @cache
        def outcomes(kept: Roll, count: int) -> Weights[int]:
            if not count:
                return {later(kept): 6**kind.dice}
            nexts = [(outcomes(kind.rolls.joined(kept, face), count - 1), n) for face, n in kind.rolls.faces.items()]
            self._charge(100 + 3 * sum(len(weights) for weights, _ in nexts))
            return merged((number, ways // 6 * sides) for weights, sides in nexts for number, ways in weights.items())

        @cache
        def choice(kept: Roll, count: int) -> _Choice:
            return _Choice(count if most else 0, frozenset(outcomes(kept, count).items()))

        return _Classes(lambda roll: frozenset(choice(*keep) for keep in kind.rolls.keeps(roll, most)))

    def _best_rerolls(self, table: list[int], sizes: list[int], kinds: list[list[_Menu]], limit: int) -> list[int]:
        """Weigh what each choice may bring, then give each menu its best choice, one kind of dice at a time."""
        choices = [list({choice for menu in menus for choice in menu}) for menus in kinds]
        for size, offered in zip(sizes, choices, strict=True):
            rows = _rows(table, size)
            table = _rotated([self._weighted(rows, choice.weights) for choice in offered])
        tables = [table] * (limit + 1)
        for menus, offered in zip(kinds, choices, strict=True):
            worth = [dict(zip(offered, _rows(each, len(offered)), strict=True)) for each in tables]
            tables = [
                _rotated([self._best([worth[left - c.dice][c] for c in menu if c.dice <= left]) for menu in menus])
                for left in range(limit + 1)
            ]
        return tables[-1]

    def _weighted(self, rows: list[list[int]], weights: Iterable[tuple[int, int]]) -> list[int]:
        total = [0] * len(rows[0])
        for row, weight in weights:
            self._charge(len(total) + 10)
            total = list(map(add, total, map(weight.__mul__, rows[row])))
        return total

    def _best(self, rows: list[list[int]]) -> list[int]:
        self._charge(len(rows) * (len(rows[0]) + 5))
        return list(map(max, *rows)) if len(rows) > 1 else rows[0]


def _table_steps(last: list[_Classes[int]], stages: list[list[_Classes[_Menu]]]) -> int:
    """Count the least work of `_best_rerolls` over all the stages, from the sizes of its tables alone."""
    sizes = [len(each.meanings) for each in last]
    steps, entries = 0, prod(sizes)
    for stage in stages:
        kinds = [each.meanings for each in stage]
        choices = [{choice for menu in menus for choice in menu} for menus in kinds]
        for size, offered in zip(sizes, choices, strict=True):
            steps += entries // size * sum(len(choice.weights) for choice in offered)
            entries = entries // size * len(offered)
        for menus, offered in zip(kinds, choices, strict=True):
            steps += entries // len(offered) * sum(map(len, menus))
            entries = entries // len(offered) * len(menus)
        sizes = [len(menus) for menus in kinds]
    return steps


def _rows(table: list[int], count: int) -> list[list[int]]:
    """Split a flat table along its first axis."""
    length = len(table) // count
    return [table[start : start + length] for start in range(0, len(table), length)]


def _rotated(rows: list[list[int]]) -> list[int]:
    """Flatten rows so that their axis comes last. Doing so for every axis restores the order."""
    return [entry for column in zip(*rows, strict=True) for entry in column]
