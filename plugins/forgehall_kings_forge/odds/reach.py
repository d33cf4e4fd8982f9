"""Which budgets of abilities and library dice let a roll fill some squares.

A budget is a number with a digit for each resource: the dice that each ability may still change, the face of each
library die (0 for none), and in a steal whether a square is still to be beaten. A set of budgets is one integer with a
bit for each, so "spend this on top of any of those" is a mask and a shift. Odds and suggested dice both rest on it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from ..box.abilities import BONUS, FLIP, ONES, REROLL, Ability

Values = tuple[int, ...]
"""Dice or squares of one colour, highest first."""

MAX_BUDGETS = 1024


class Lift(NamedTuple):
    """A way to raise a die to `value`: the abilities to apply in order, and their cost as a budget."""

    value: int
    abilities: tuple[Ability, ...] = ()
    cost: int = 0


class Digit(NamedTuple):
    stride: int
    size: int
    exclusive: bool = False


class Reach:
    """The budgets within some abilities and `wilds` (for each library die, the faces it may show).

    Abilities that would take the number of budgets past `MAX_BUDGETS` are left out, and `complete` is then false.
    """

    def __init__(self, abilities: Iterable[Ability], wilds: Sequence[Values], squares: int, *, steal: bool) -> None:
        self.steal = steal
        self.complete = True
        self.whole = 0
        self.flips = 0
        self.steps = 0
        self.known: dict[tuple[Values, Values], int] = {}
        self._digits: list[Digit] = []
        self._size = 1
        self._sources: list[tuple[Ability, int, int]] = []
        self._units: list[int] = []
        self._pips = inf if wilds else 0
        for ability, copies in Counter(each for each in abilities if each.dice and each.kind != REROLL).items():
            self._add_ability(ability, copies, parts=copies * min(ability.dice, squares))
        self.wilds: list[dict[int, int]] = []
        for faces in wilds:
            stride = self._add_digit(len(faces) + 1, exclusive=True)
            self.wilds.append({face: stride * place for place, face in enumerate(faces, 1)})
            self._units += self.wilds[-1].values()
        self.everything = (1 << self._size) - 1
        self.beat = self._add_digit(2) if steal else 0
        self.whole += self.beat
        self.lifts = cache(self._lifts)
        self._costs = cache(self._find_costs)
        self._room = cache(self._find_room)
        self._leanest = cache(self._find_leanest)

    def spend(self, budgets: int, cost: int) -> int:
        """Return the budgets that can pay `cost` and leave one of `budgets`."""
        return (budgets & self._room(cost)) << cost

    def both(self, first: int, second: int) -> int:
        """Return the budgets that can be split into one of `first` and one of `second`."""
        budgets = 0
        for cost in self._leanest(second):
            budgets |= self.spend(first, cost)
            self.steps += 1
        return budgets

    def fill(self, dice: Values, squares: Values) -> int:
        """Return the budgets with which dice of one colour fill its squares."""
        if not squares:
            return self.everything
        if len(dice) > len(squares) + self.flips:
            dice = dice[: len(squares)] + dice[len(dice) - self.flips :]
        budgets = self.known.get((dice, squares))
        if budgets is None:
            if sum(need - value for value, need in zip(dice, squares, strict=False) if value < need) > self._pips:
                return 0
            self.steps += 20
            budgets = self.known[dice, squares] = self._fill(dice, squares[0], squares[1:])
        return budgets

    def _fill(self, dice: Values, need: int, others: Values) -> int:
        if dice and dice[0] >= need + self.steal:  # No other square has a better use for this die.
            rest = self.fill(dice[1:], others)
            return rest | self.spend(rest, self.beat)
        choices = [(value, dice[:n] + dice[n + 1 :]) for n, value in enumerate(dice) if value not in dice[:n]]
        budgets = 0
        for value, left in [*choices, (0, dice)]:
            if (costs := self._costs(value, need)) and (rest := self.fill(left, others)):
                self.steps += len(costs)
                for cost in costs:
                    budgets |= self.spend(rest, cost)
        return budgets

    def _find_costs(self, value: int, need: int) -> list[int]:
        """List what it may cost to fill a square with a die. The value 0 stands for any library die."""
        dice = [(value, 0)] if value else [each for faces in self.wilds for each in faces.items()]
        goals = {(need, 0), (need + self.steal, self.beat)}
        return [
            lift.cost + wild + beat for face, wild in dice for goal, beat in goals for lift in self.lifts(face, goal)
        ]

    def _lifts(self, value: int, goal: int) -> list[Lift]:
        """List the ways to bring a die to `goal` or more. Bonuses come last: a flip or a six would undo them."""
        starts = [Lift(value)]
        for ability, _, stride in self._sources if value < goal else ():
            if ability.kind != BONUS and ability.turn(value) > value:
                starts.append(Lift(ability.turn(value), (ability,), stride))
        bonuses = sorted((source for source in self._sources if source[0].kind == BONUS), key=lambda s: -s[0].amount)
        return [lift for start in starts for lift in self._add_bonuses(start, goal, bonuses)]

    def _add_bonuses(self, lift: Lift, goal: int, bonuses: list[tuple[Ability, int, int]]) -> Iterator[Lift]:
        if lift.value >= goal:
            yield lift
            return
        for place, (ability, copies, stride) in enumerate(bonuses):
            if lift.abilities.count(ability) < copies:
                raised = Lift(lift.value + ability.amount, (*lift.abilities, ability), lift.cost + stride)
                yield from self._add_bonuses(raised, goal, bonuses[place:])

    def _add_ability(self, ability: Ability, copies: int, parts: int) -> None:
        if self._size * (parts + 1) > MAX_BUDGETS:
            self.complete = False
            return
        stride = self._add_digit(parts + 1)
        self._sources.append((ability, copies, stride))
        self._units.append(stride)
        self.whole += parts * stride
        self._pips += parts * (ability.amount or 5)
        if ability.kind in (FLIP, ONES):  # These make use of the lowest dice.
            self.flips += parts

    def _add_digit(self, size: int, *, exclusive: bool = False) -> int:
        self._digits.append(Digit(self._size, size, exclusive))
        self._size *= size
        return self._digits[-1].stride

    def _find_room(self, cost: int) -> int:
        """Return the budgets to which `cost` can be added with no digit overflowing."""
        budgets = 1
        for stride, size, exclusive in self._digits:
            spent = cost // stride % size
            budgets = sum(budgets << stride * digit for digit in range(1 if exclusive and spent else size - spent))
        return budgets

    def _find_leanest(self, budgets: int) -> list[int]:
        """List the budgets of a set that have nothing to spare."""
        lean, costs = budgets, []
        for unit in self._units:
            lean &= ~self.spend(budgets, unit)
        while lean:
            costs.append(lean.bit_length() - 1)
            lean ^= 1 << costs[-1]
        return costs
