"""Which budgets of abilities and library dice let a roll fill some squares.

A budget is a number with a digit for each resource: the dice that each ability may still change, the face of each
library die (0 for none), and in a steal whether a square is still to be beaten. A set of budgets is one integer with a
bit for each, so "spend this on top of any of those" is a mask and a shift. Odds and suggested dice both rest on it.
"""

from collections.abc import Iterable, Sequence
from typing import Final

from ..box.abilities import BONUS, FLIP, ONES, REROLL, Ability

Values = tuple[int, ...]
"""Dice or squares of one colour, highest first."""

MAX_BUDGETS: Final = 1024
_ANY_PIPS: Final = 1 << 30


class Lift:
    """A way to raise a die to `value`: the abilities to apply in order, and their cost as a budget."""

    def __init__(self, value: int, abilities: tuple[Ability, ...] = (), cost: int = 0) -> None:
        self.value = value
        self.abilities = abilities
        self.cost = cost

    def __reduce__(self) -> tuple[object, ...]:
        return Lift, (self.value, self.abilities, self.cost)

    def uses(self, ability: Ability) -> int:
        return len([each for each in self.abilities if each is ability])


class _Source:
    """Some `copies` of an ability, whose digit has the `stride`."""

    def __init__(self, ability: Ability, copies: int, stride: int) -> None:
        self.ability = ability
        self.copies = copies
        self.stride = stride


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
        self._digits: list[tuple[int, int, bool]] = []
        self._size = 1
        self._sources: list[_Source] = []
        self._units: list[int] = []
        self._pips = _ANY_PIPS if wilds else 0
        changes = [each for each in abilities if each.dice and each.kind != REROLL]
        for ability in dict.fromkeys(changes):
            copies = changes.count(ability)
            self._add_ability(ability, copies, parts=copies * min(ability.dice, squares))
        self.wilds: list[dict[int, int]] = []
        for faces in wilds:
            stride = self._add_digit(len(faces) + 1, exclusive=True)
            self.wilds.append({face: stride * place for place, face in enumerate(faces, 1)})
            self._units += self.wilds[-1].values()
        self.everything = (1 << self._size) - 1
        self.beat = self._add_digit(2) if steal else 0
        self.whole += self.beat
        self.whole_with_wilds = self.whole + sum([cost for faces in self.wilds for cost in faces.values()])
        self._bonuses = sorted([each for each in self._sources if each.ability.kind == BONUS], key=_largest_first)
        self._lifts: dict[int, list[Lift]] = {}
        self._costs: dict[int, list[int]] = {}
        self._rooms: dict[int, int] = {}
        self._leanest: dict[int, list[int]] = {}

    def spend(self, budgets: int, cost: int) -> int:
        """Return the budgets that can pay `cost` and leave one of `budgets`."""
        return (budgets & self._room(cost)) << cost

    def both(self, first: int, second: int) -> int:
        """Return the budgets that can be split into one of `first` and one of `second`."""
        budgets = 0
        for cost in self._leanest_of(second):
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
            if _shortfall(dice, squares) > self._pips:
                return 0
            self.steps += 20
            budgets = self.known[dice, squares] = self._fill(dice, squares[0], squares[1:])
        return budgets

    def _fill(self, dice: Values, need: int, others: Values) -> int:
        if dice and dice[0] >= need + int(self.steal):  # No other square has a better use for this die.
            rest = self.fill(dice[1:], others)
            return rest | self.spend(rest, self.beat)
        budgets = 0
        for place in range(len(dice) + 1):
            value = dice[place] if place < len(dice) else 0
            if place and value == dice[place - 1]:
                continue
            costs = self._costs_of(value, need)
            if costs and (rest := self.fill(dice[:place] + dice[place + 1 :], others)):
                self.steps += len(costs)
                for cost in costs:
                    budgets |= self.spend(rest, cost)
        return budgets

    def _costs_of(self, value: int, need: int) -> list[int]:
        """List what it may cost to fill a square with a die. The value 0 stands for any library die."""
        key = need << 20 | value
        costs = self._costs.get(key)
        if costs is None:
            costs = []
            for face, wild in [(value, 0)] if value else [each for faces in self.wilds for each in faces.items()]:
                costs += [lift.cost + wild for lift in self.lifts(face, need)]
                if self.steal:
                    costs += [lift.cost + wild + self.beat for lift in self.lifts(face, need + 1)]
            self._costs[key] = costs
        return costs

    def lifts(self, value: int, goal: int) -> list[Lift]:
        """List the ways to bring a die to `goal` or more. Bonuses come last: a flip or a six would undo them."""
        key = goal << 20 | value
        lifts = self._lifts.get(key)
        if lifts is None:
            lifts = []
            self._add_bonuses(lifts, Lift(value), goal, 0)
            for source in self._sources:
                ability = source.ability
                if value < goal and ability.kind != BONUS and ability.turn(value) > value:
                    self._add_bonuses(lifts, Lift(ability.turn(value), (ability,), source.stride), goal, 0)
            self._lifts[key] = lifts
        return lifts

    def _add_bonuses(self, lifts: list[Lift], lift: Lift, goal: int, first: int) -> None:
        if lift.value >= goal:
            lifts.append(lift)
            return
        for place in range(first, len(self._bonuses)):
            bonus = self._bonuses[place]
            if lift.uses(bonus.ability) < bonus.copies:
                value, abilities = lift.value + bonus.ability.amount, (*lift.abilities, bonus.ability)
                self._add_bonuses(lifts, Lift(value, abilities, lift.cost + bonus.stride), goal, place)

    def _add_ability(self, ability: Ability, copies: int, parts: int) -> None:
        if self._size * (parts + 1) > MAX_BUDGETS:
            self.complete = False
            return
        stride = self._add_digit(parts + 1)
        self._sources.append(_Source(ability, copies, stride))
        self._units.append(stride)
        self.whole += parts * stride
        self._pips += parts * (ability.amount or 5)
        if ability.kind in (FLIP, ONES):  # These make use of the lowest dice.
            self.flips += parts

    def _add_digit(self, size: int, *, exclusive: bool = False) -> int:
        stride = self._size
        self._digits.append((stride, size, exclusive))
        self._size *= size
        return stride

    def _room(self, cost: int) -> int:
        """Return the budgets to which `cost` can be added with no digit overflowing."""
        budgets = self._rooms.get(cost)
        if budgets is None:
            budgets = 1
            for stride, size, exclusive in self._digits:
                spent = cost // stride % size
                budgets = sum([budgets << stride * n for n in range(1 if exclusive and spent else size - spent)])
            self._rooms[cost] = budgets
        return budgets

    def _leanest_of(self, budgets: int) -> list[int]:
        """List the budgets of a set that have nothing to spare."""
        costs = self._leanest.get(budgets)
        if costs is None:
            lean, costs = budgets, []
            for unit in self._units:
                lean &= ~self.spend(budgets, unit)
            while lean:
                costs.append(lean.bit_length() - 1)
                lean ^= 1 << costs[-1]
            self._leanest[budgets] = costs
        return costs


def _largest_first(source: _Source) -> int:
    return -source.ability.amount


def _shortfall(dice: Values, squares: Values) -> int:
    pips = 0
    for place in range(min(len(dice), len(squares))):
        pips += max(0, squares[place] - dice[place])
    return pips
