"""Works out which rolled dice and which abilities to put on a card."""

from functools import lru_cache
from typing import Final

from ..box.abilities import ONES, ONES_TO_SIXES, REROLL, Ability
from ..box.cards import CraftCard
from ..box.dice import LIBRARY, Die, Needs, needs_of, square_count, squares_of
from .reach import Lift, Reach, Values

SAFE_VALUE: Final = 8
"""A die this high is so hard to match that spare bonuses do more good on another."""
MAX_REMEMBERED: Final = 2000
KEPT: Final = -1
_PLACE: Final = 1 << 16


class Goal:
    """A card to craft, or to steal from the seat `victim`. In a steal, `needs` are the dice to beat."""

    def __init__(self, card: CraftCard, needs: Needs, victim: int | None = None) -> None:
        self.card = card
        self.needs = needs
        self.victim = victim
        self.steal = victim is not None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Goal) or self.card is not other.card:
            return False
        return self.victim == other.victim and self.needs == other.needs

    def __hash__(self) -> int:
        return hash(self.needs)

    def __reduce__(self) -> tuple[object, ...]:
        return Goal, (self.card, self.needs, self.victim)

    def __repr__(self) -> str:
        return f"<{'steal' if self.steal else 'craft'} {self.card.name}>"


class Placing:
    """A rolled die, changed by `lift`, on a square of `colour`. One that is `KEPT` stays in hand for another card."""

    def __init__(self, die: Die, colour: int, lift: Lift) -> None:
        self.die = die
        self.colour = colour
        self.lift = lift

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Placing) and self.order() == other.order()

    def __hash__(self) -> int:
        return hash(self.die)

    def __reduce__(self) -> tuple[object, ...]:
        return Placing, (self.die, self.colour, self.lift)

    @property
    def changed(self) -> Die:
        return self.die[0], self.lift.value

    def order(self) -> tuple[Die, int, int, tuple[Ability, ...]]:
        return self.die, self.colour, self.lift.value, self.lift.abilities


Plan = list[Placing]


class Hand:
    """Rolled dice, in rising order, and the abilities that may change them.

    `colours` has the values of each colour, and `wilds` those of the library dice. `changes` are the abilities that
    can raise a die without a roll.
    """

    def __init__(self, dice: tuple[Die, ...], abilities: tuple[Ability, ...] = ()) -> None:
        self.dice = dice
        self.abilities = abilities
        self.colours = needs_of(dice)
        self.wilds = tuple([value for kind, value in dice if kind == LIBRARY])
        self.changes = _changes(dice, abilities) if abilities else abilities

    def __reduce__(self) -> tuple[object, ...]:
        return Hand, (self.dice, self.abilities)

    def can_make(self, needs: Needs, *, steal: bool) -> bool:
        if self._missing(needs) > len(self.wilds):
            return False
        if _fits(self.colours, needs, steal):
            return True
        if not self.wilds and not self.changes:
            return False
        reach = self._reach(square_count(needs), steal)
        return _has(_budgets(reach, self.colours, needs), reach.whole_with_wilds)

    def can_make_unchanged(self, goal: Goal) -> bool:
        if self.wilds:
            return Hand(self.dice).can_make(goal.needs, steal=goal.steal)
        return _fits(self.colours, goal.needs, goal.steal)

    def has_dice_for(self, goals: list[Goal]) -> bool:
        """Tell whether there are dice enough for all the goals, whatever they show."""
        missing = 0
        for colour in range(LIBRARY):
            squares = 0
            for goal in goals:
                squares += len(goal.needs[colour])
            missing += max(0, squares - len(self.colours[colour]))
        return missing <= len(self.wilds)

    def thrifty(self, goal: Goal) -> Plan:
        """Fill the card with the lowest dice, and change them only if need be."""
        hand = Hand(self.dice) if self.changes and self.can_make_unchanged(goal) else self
        return hand._plan(goal, False)

    def guarded(self, goal: Goal) -> Plan:
        """Fill the card so that it is hard to steal, whatever that uses up."""
        return self._plan(goal, True)

    def after(self, plan: Plan) -> "Hand":
        dice, abilities = list(self.dice), list(self.abilities)
        for placing in plan:
            dice.pop(_place_of(dice, placing.die))
        for ability in spent_on(plan):
            abilities.remove(ability)
            if ability is ONES_TO_SIXES:  # Its one use takes in the ones that stay behind too.
                dice = sorted([(kind, ability.turn(value)) for kind, value in dice])
        if kept := [placing.changed for placing in plan if placing.colour == KEPT]:
            dice = sorted(dice + kept)
        return Hand(tuple(dice), tuple(abilities))

    def is_searched_whole(self, goal: Goal) -> bool:
        """Tell whether `can_make` weighs every ability. With very many, it leaves some out."""
        return self._reach(square_count(goal.needs), goal.steal).complete

    def _missing(self, needs: Needs) -> int:
        missing = 0
        for colour in range(LIBRARY):
            missing += max(0, len(needs[colour]) - len(self.colours[colour]))
        return missing

    def _reach(self, squares: int, steal: bool) -> Reach:
        most_dice = 0
        for ability in self.changes:
            most_dice = max(most_dice, ability.dice)
        reach = _shared_reach(self.changes, self.wilds, min(squares, most_dice), steal)
        if len(reach.known) > MAX_REMEMBERED:
            _shared_reach.cache_clear()
        return reach

    def _plan(self, goal: Goal, guarded: bool) -> Plan:
        """Take for each square in turn the best liked die that leaves the other squares possible."""
        if not self.wilds and not self.changes and not goal.steal:
            return _plain_plan(self.colours, goal.needs, guarded)
        planner = _Planner(self._reach(square_count(goal.needs), goal.steal), self, guarded)
        return planner.plan(goal.needs)


class _Planner:
    """Fills the squares of one card. `budget` is what is left for those to come."""

    def __init__(self, reach: Reach, hand: Hand, guarded: bool) -> None:
        self.reach = reach
        self.colours = hand.colours
        self.wilds = list(hand.wilds)
        self.guarded = guarded
        self.budget = reach.whole_with_wilds
        self.best: Placing | None = None
        self.best_cost = 0
        self.best_dislike = 0

    def plan(self, needs: Needs) -> Plan:
        reach, plan = self.reach, []
        for colour in range(LIBRARY):
            dice, squares = self.colours[colour], needs[colour]
            if not squares:
                continue
            later = _budgets(reach, self.colours, needs, colour + 1)
            for place, need in enumerate(squares):
                placing = self._pick(colour, dice, need, squares[place + 1 :], later)
                kind, value = placing.die
                if kind == LIBRARY:
                    self.wilds.remove(value)
                else:
                    dice = _without(dice, value)
                plan.append(placing)
        return plan

    def _pick(self, colour: int, dice: Values, need: int, others: Values, later: int) -> Placing:
        reach = self.reach
        for step in range(len(dice)):
            place = step if self.guarded else len(dice) - 1 - step  # The likeliest first, so that few are tried.
            if not place or dice[place] != dice[place - 1]:
                self._consider((colour, dice[place]), 0, colour, need, dice, others, later)
        for faces in reach.wilds:
            for face, cost in faces.items():
                if face in self.wilds:
                    self._consider((LIBRARY, face), cost, colour, need, dice, others, later)
        placing, self.best = self.best, None
        assert placing is not None, "the card was within reach"
        self.budget -= self.best_cost
        return placing

    def _consider(self, die: Die, cost: int, colour: int, need: int, dice: Values, others: Values, later: int) -> None:
        reach, (kind, value), rest = self.reach, die, -1
        for goal in range(need, max(need + int(reach.steal), SAFE_VALUE if self.guarded else 0) + 1):
            for lift in reach.lifts(value, goal):
                exposure = max(0, SAFE_VALUE - lift.value) if self.guarded else 0
                means = len(lift.abilities) + int(kind == LIBRARY)
                dislike = ((exposure * _PLACE + means) * _PLACE + lift.value) * _PLACE + value
                if self.best is not None and dislike >= self.best_dislike:
                    continue
                if rest < 0:
                    rest = reach.both(later, reach.fill(dice if kind == LIBRARY else _without(dice, value), others))
                whole = cost + lift.cost
                if reach.steal and lift.value > need and _has(reach.spend(rest, whole + reach.beat), self.budget):
                    whole += reach.beat
                elif not _has(reach.spend(rest, whole), self.budget):
                    continue
                self.best, self.best_cost, self.best_dislike = Placing(die, colour, lift), whole, dislike


def plain_needs(goal: Goal) -> list[Needs]:
    """List the needs that meet a goal with no further condition: in a steal, one square is raised. Lowest first."""
    return list(_raised(goal.needs)) if goal.steal else [goal.needs]


def spent_on(plan: Plan) -> list[Ability]:
    """List the abilities that a plan uses up. One use reaches several dice, but each die only once."""
    spent: list[Ability] = []
    for placing in plan:
        for ability in placing.lift.abilities:
            if ability not in spent:
                counts = [each.lift.uses(ability) for each in plan]
                spent += [ability] * max(max(counts), -(-sum(counts) // ability.dice))
    return spent


@lru_cache(maxsize=1024)
def _raised(needs: Needs) -> tuple[Needs, ...]:
    squares = squares_of(needs)
    raised = []
    for need, place in sorted([(square[1], place) for place, square in enumerate(squares)]):
        raised.append(needs_of([*squares[:place], (squares[place][0], need + 1), *squares[place + 1 :]]))
    return tuple(dict.fromkeys(raised))


def _fits(colours: Needs, needs: Needs, steal: bool) -> bool:
    """Tell whether the dice of each colour fill its squares as they lie."""
    beaten = not steal
    for colour in range(LIBRARY):
        dice, squares = colours[colour], needs[colour]
        if len(dice) < len(squares):
            return False
        for place, need in enumerate(squares):
            if dice[place] < need:
                return False
            beaten = beaten or dice[place] > need
    return beaten


def _plain_plan(colours: Needs, needs: Needs, guarded: bool) -> Plan:
    """Do quickly what `_Planner` would, where no die can change and none must be beaten."""
    plan = []
    for colour in range(LIBRARY):
        dice = colours[colour]
        for need in needs[colour]:
            enough = max(need, SAFE_VALUE) if guarded else need
            value = dice[0]
            for each in dice:
                if each >= enough:
                    value = each
            dice = _without(dice, value)
            plan.append(Placing((colour, value), colour, Lift(value)))
    return plan


def _changes(dice: tuple[Die, ...], abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    has_ones = any(value == 1 for _, value in dice)
    return tuple([each for each in abilities if each.dice and each.kind != REROLL and (has_ones or each.kind != ONES)])


@lru_cache(maxsize=512)
def _shared_reach(abilities: tuple[Ability, ...], wilds: Values, squares: int, steal: bool) -> Reach:
    return Reach(abilities, [(face,) for face in wilds], squares, steal=steal)


def _budgets(reach: Reach, colours: Needs, needs: Needs, first_colour: int = 0) -> int:
    budgets = reach.everything
    for colour in range(first_colour, LIBRARY):
        if needs[colour] and budgets:
            budgets = reach.both(budgets, reach.fill(colours[colour], needs[colour]))
    return budgets


def _has(budgets: int, budget: int) -> bool:
    return bool(budgets >> budget & 1)


def _without(values: Values, value: int) -> Values:
    place = 0
    while values[place] != value:
        place += 1
    return values[:place] + values[place + 1 :]


def _place_of(dice: list[Die], die: Die) -> int:
    place = 0
    while dice[place] != die:
        place += 1
    return place
