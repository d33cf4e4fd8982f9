"""Chooses the dice that `craft` and `steal` use when the player does not pick them.

A record stores only the card, so a change to these choices would change saved games. It needs new rulings of its own,
as those of release 1.0.0 have here.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..box.dice import Needs, squares_of
from .plans import KEPT, Goal, Hand, Placing, plain_needs

MAX_CARDS = 4
"""The most cards that are planned together."""

Plan = tuple[Placing, ...]


class Outlook(NamedTuple):
    """What else matters to a card's dice: the `others` that are open, the `queue`, and whether it is `at_risk`."""

    others: tuple[Goal, ...]
    queue: tuple[Goal, ...]
    at_risk: bool

    def after(self, goal: Goal) -> list[Goal]:
        """List the cards that are open once `goal` is made."""
        return list(self.others) if goal.steal else [*self.others, *self.queue[:1]]


@lru_cache(maxsize=256)
def suggest(hand: Hand, goal: Goal, outlook: Outlook) -> Plan:
    """Keep as many further cards possible as the hand allows. Within that, guard a card that could be stolen."""
    run = max(_runs(hand, (goal,), outlook, 0), key=lambda run: (len(run), max(each.card.rank for each in run)))
    if len(run) == 1:
        return tuple(hand.guarded(goal) if outlook.at_risk else hand.thrifty(goal))
    plans = [hand.guarded(goal)] if outlook.at_risk else []
    plans += [hand.thrifty(goal), *_shared_plans(hand, run)]

    def worth(plan: list[Placing]) -> tuple[bool, int]:
        left = hand.after(plan)
        return _joint_needs(left, run[1:]) is not None, len(within_reach(left, outlook.after(goal)))

    return tuple(max(plans, key=worth))


def suggest_as_release_1(hand: Hand, goal: Goal, outlook: Outlook) -> Plan:
    """Guard the card with the best dice, unless nobody can steal it or the lowest dice leave more cards open."""
    thrifty = hand.thrifty(goal)
    if not outlook.at_risk:
        return tuple(thrifty)
    possible = within_reach(hand.after(thrifty), outlook.after(goal))
    guarded = hand.guarded(goal)
    return tuple(guarded if within_reach(hand.after(guarded), possible) == possible else thrifty)


def within_reach(hand: Hand, goals: Sequence[Goal]) -> list[Goal]:
    return [goal for goal in goals if hand.can_make(goal.needs, steal=goal.steal)]


def _runs(hand: Hand, run: tuple[Goal, ...], outlook: Outlook, start: int) -> Iterator[tuple[Goal, ...]]:
    """Yield `run`, and each longer one that the hand can make. Every card crafted lets one more leave the queue."""
    yield run
    if len(run) < MAX_CARDS:
        goals = outlook.others + outlook.queue[: sum(not goal.steal for goal in run)]
        for place, goal in enumerate(goals[start:], start + 1):
            if _joint_needs(hand, (*run, goal)) is not None:
                yield from _runs(hand, (*run, goal), outlook, place)


def _joint_needs(hand: Hand, goals: Sequence[Goal]) -> tuple[Needs, ...] | None:
    """Return needs for each goal that the hand can meet all at once, if there are any."""
    if not hand.can_make(_joined([goal.needs for goal in goals]), steal=False):
        return None
    return next((each for each in product(*map(plain_needs, goals)) if hand.can_make(_joined(each), steal=False)), None)


def _joined(cards: Sequence[Needs]) -> Needs:
    return tuple([tuple(sorted(sum(colour, ()), reverse=True)) for colour in zip(*cards, strict=True)])


def _shared_plans(hand: Hand, run: Sequence[Goal]) -> list[list[Placing]]:
    """Plan the whole run at once, and return the first card's part: alone, and with the changes for the others.

    Those must be made now if one use of an ability is to serve two cards.
    """
    needs = _joint_needs(hand, run)
    assert needs is not None
    joined, wanted = _joined(needs), Counter(squares_of(needs[0]))
    own, kept = [], []
    for square, placing in zip(squares_of(joined), hand.thrifty(Goal(run[0].card, joined)), strict=True):
        if wanted[square]:
            wanted[square] -= 1
            own.append(placing)
        elif placing.lift.abilities:
            kept.append(placing._replace(colour=KEPT))
    return [own, own + kept]
