"""Works out which rolled dice and which abilities to put on a card."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import ge
from typing import NamedTuple

from ..box.abilities import ONES, ONES_TO_SIXES, REROLL, Ability
from ..box.cards import CraftCard
from ..box.dice import LIBRARY, Die, Needs, needs_of, squares_of
from .reach import Lift, Reach

SAFE_VALUE = 8
"""A die this high is so hard to match that spare bonuses do more good on another."""
MAX_REMEMBERED = 2000
KEPT = -1


class Goal(NamedTuple):
    """A card to craft, or to steal from the seat `victim`. In a steal, `needs` are the dice to beat."""

    card: CraftCard
    needs: Needs
    victim: int | None = None

    @property
    def steal(self) -> bool:
        return self.victim is not None


class Placing(NamedTuple):
    """A rolled die, changed by `lift`, on a square of `colour`. One that is `KEPT` stays in hand for another card."""

    die: Die
    colour: int
    lift: Lift

    @property
    def changed(self) -> Die:
        return self.die[0], self.lift.value


class Hand(NamedTuple):
    """Rolled dice, in rising order, and the abilities that may change them."""

    dice: tuple[Die, ...]
    abilities: tuple[Ability, ...] = ()

    def can_make(self, needs: Needs, *, steal: bool) -> bool:
        colours, wilds = _by_colour(self.dice)
        missing = 0
        for squares, dice in zip(needs, colours, strict=True):
            if len(squares) > len(dice):
                missing += len(squares) - len(dice)
        if missing > len(wilds):
            return False
        if not (wilds or steal or self.abilities):
            return all(all(map(ge, dice, squares)) for dice, squares in zip(colours, needs, strict=True))
        reach = self._reach(sum(map(len, needs)), steal)
        return bool(_budgets(reach, colours, needs) >> _whole(reach) & 1)

    def thrifty(self, goal: Goal) -> list[Placing]:
        """Fill the card with the lowest dice, and change them only if need be."""
        plain = Hand(self.dice)
        hand = plain if plain.can_make(goal.needs, steal=goal.steal) else self
        return hand._plan(goal, guarded=False)

    def guarded(self, goal: Goal) -> list[Placing]:
        """Fill the card so that it is hard to steal, whatever that uses up."""
        return self._plan(goal, guarded=True)

    def after(self, plan: Sequence[Placing]) -> "Hand":
        dice, abilities = list(self.dice), list(self.abilities)
        for placing in plan:
            dice.remove(placing.die)
        for ability in spent_on(plan):
            abilities.remove(ability)
            if ability == ONES_TO_SIXES:  # Its one use takes in the ones that stay behind too.
                dice = [(kind, ability.turn(value)) for kind, value in dice]
        dice += [placing.changed for placing in plan if placing.colour == KEPT]
        return Hand(tuple(sorted(dice)), tuple(abilities))

    def is_searched_whole(self, goal: Goal) -> bool:
        """Tell whether `can_make` weighs every ability. With very many, it leaves some out."""
        return self._reach(sum(map(len, goal.needs)), goal.steal).complete

    def _reach(self, squares: int, steal: bool) -> Reach:
        changes, most_dice = _changes(self)
        reach = _shared_reach(changes, _by_colour(self.dice)[1], min(squares, most_dice), steal)
        if len(reach.known) > MAX_REMEMBERED:
            _shared_reach.cache_clear()
        return reach

    def _plan(self, goal: Goal, *, guarded: bool) -> list[Placing]:
        """Take for each square in turn the best liked die that leaves the other squares possible."""
        squares, dice, plan = squares_of(goal.needs), list(self.dice), []
        reach = self._reach(len(squares), goal.steal)
        budget = _whole(reach)
        for place, (colour, need) in enumerate(squares, 1):
            others = needs_of(squares[place:])
            for placing, cost in _candidates(reach, dice, colour, need, guarded=guarded):
                left = dice.copy()
                left.remove(placing.die)
                if reach.spend(_budgets(reach, needs_of(left), others), cost) >> budget & 1:
                    dice, budget = left, budget - cost
                    plan.append(placing)
                    break
        return plan


def plain_needs(goal: Goal) -> list[Needs]:
    """List the needs that meet a goal with no further condition: in a steal, one square is raised. Lowest first."""
    if not goal.steal:
        return [goal.needs]
    squares = squares_of(goal.needs)
    raised = [
        needs_of([*squares[:place], (colour, need + 1), *squares[place + 1 :]])
        for place, (colour, need) in sorted(enumerate(squares), key=lambda each: each[1][1])
    ]
    return list(dict.fromkeys(raised))


def spent_on(plan: Sequence[Placing]) -> list[Ability]:
    """List the abilities that a plan uses up. One use reaches several dice, but each die only once."""
    if not any(placing.lift.abilities for placing in plan):
        return []
    parts = Counter(ability for placing in plan for ability in placing.lift.abilities)
    spent = []
    for ability, count in parts.items():
        piled = max(placing.lift.abilities.count(ability) for placing in plan)
        spent += [ability] * max(piled, -(-count // ability.dice))
    return spent


def _candidates(
    reach: Reach, dice: list[Die], colour: int, need: int, *, guarded: bool
) -> Iterator[tuple[Placing, int]]:
    own = [(die, 0) for die in dict.fromkeys(dice) if die[0] == colour]
    wild = [((LIBRARY, face), cost) for faces in reach.wilds for face, cost in faces.items() if (LIBRARY, face) in dice]
    goals = range(need, max(need + reach.steal, SAFE_VALUE * guarded) + 1)
    found = {
        (die, lift, cost): None for die, cost in own + wild for goal in goals for lift in reach.lifts(die[1], goal)
    }

    def dislike(candidate: tuple[Die, Lift, int]) -> tuple[int, ...]:
        (kind, value), lift, _ = candidate
        return -min(lift.value, SAFE_VALUE) * guarded, len(lift.abilities) + (kind == LIBRARY), lift.value, value

    for die, lift, cost in sorted(found, key=dislike):
        if reach.steal and lift.value > need:
            yield Placing(die, colour, lift), cost + lift.cost + reach.beat
        yield Placing(die, colour, lift), cost + lift.cost


@lru_cache(maxsize=256)
def _by_colour(dice: tuple[Die, ...]) -> tuple[Needs, tuple[int, ...]]:
    """Return the values of each colour, and those of the library dice."""
    return needs_of(dice), tuple(value for kind, value in dice if kind == LIBRARY)


@lru_cache(maxsize=256)
def _changes(hand: Hand) -> tuple[tuple[Ability, ...], int]:
    """Return the abilities that can raise the hand's dice without a roll, and the most dice that one of them takes."""
    has_ones = any(value == 1 for _, value in hand.dice)
    changes = [each for each in hand.abilities if each.dice and each.kind != REROLL and (has_ones or each.kind != ONES)]
    return tuple(changes), max((each.dice for each in changes), default=0)


@lru_cache(maxsize=512)
def _shared_reach(abilities: tuple[Ability, ...], wilds: tuple[int, ...], squares: int, steal: bool) -> Reach:
    return Reach(abilities, [(face,) for face in wilds], squares, steal=steal)


def _whole(reach: Reach) -> int:
    return reach.whole + sum(cost for faces in reach.wilds for cost in faces.values())


def _budgets(reach: Reach, colours: Needs, needs: Needs) -> int:
    budgets = reach.everything
    for dice, squares in zip(colours, needs, strict=True):
        if squares and budgets:
            budgets = reach.both(budgets, reach.fill(dice, squares))
    return budgets
