"""Chooses the dice that `craft` and `steal` use when the player does not pick them.

A record stores only the card, so a change to these choices would change saved games. It needs new rulings of its own,
as those of release 1.0.0 have here.
"""

from typing import Final

from ..box.dice import Needs, joined_needs, squares_of
from .plans import KEPT, Goal, Hand, Placing, Plan, plain_needs

MAX_CARDS: Final = 4
"""The most cards that are planned together."""


class Outlook:
    """What else matters to a card's dice: the `others` that are open, the `queue`, and whether it is `at_risk`."""

    def __init__(self, others: list[Goal], queue: list[Goal], at_risk: bool) -> None:
        self.others = others
        self.queue = queue
        self.at_risk = at_risk

    def after(self, goal: Goal) -> list[Goal]:
        """List the cards that are open once `goal` is made."""
        return self.others if goal.steal else self.others + self.queue[:1]


def suggest(hand: Hand, goal: Goal, outlook: Outlook) -> Plan:
    """Keep as many further cards possible as the hand allows. Within that, guard a card that could be stolen."""
    run = longest_run(hand, [goal], outlook)
    if len(run) == 1:
        return hand.guarded(goal) if outlook.at_risk else hand.thrifty(goal)
    plans = [hand.guarded(goal)] if outlook.at_risk else []
    plans += [hand.thrifty(goal), *_shared_plans(hand, run)]
    best, most, open_after = plans[0], -1, outlook.after(goal)
    for plan in plans:
        left = hand.after(plan)
        worth = len(within_reach(left, open_after))
        if _joint_needs(left, run[1:]) is not None:
            worth += len(open_after) + 1
        if worth > most:
            best, most = plan, worth
    return best


def suggest_as_release_1(hand: Hand, goal: Goal, outlook: Outlook) -> Plan:
    """Guard the card with the best dice, unless nobody can steal it or the lowest dice leave more cards open."""
    thrifty = hand.thrifty(goal)
    if not outlook.at_risk:
        return thrifty
    possible = within_reach(hand.after(thrifty), outlook.after(goal))
    guarded = hand.guarded(goal)
    return guarded if within_reach(hand.after(guarded), possible) == possible else thrifty


def within_reach(hand: Hand, goals: list[Goal]) -> list[Goal]:
    return [goal for goal in goals if hand.can_make(goal.needs, steal=goal.steal)]


def longest_run(hand: Hand, run: list[Goal], outlook: Outlook, start: int = 0) -> list[Goal]:
    """Add the most cards that the hand can make too, then the highest rank. Each one crafted opens one of the queue."""
    best = run
    if len(run) < MAX_CARDS:
        goals = outlook.others + outlook.queue[: len([goal for goal in run if not goal.steal])]
        for place in range(start, len(goals)):
            longer = run.copy()
            longer.append(goals[place])
            if _joint_needs(hand, longer) is not None:
                found = longest_run(hand, longer, outlook, place + 1)
                if len(found) > len(best) or (len(found) == len(best) and _top_rank(found) > _top_rank(best)):
                    best = found
    return best


def _top_rank(run: list[Goal]) -> int:
    rank = 0
    for goal in run:
        rank = max(rank, goal.card.rank)
    return rank


def _joint_needs(hand: Hand, goals: list[Goal]) -> list[Needs] | None:
    """Return needs for each goal that the hand can meet all at once, if there are any."""
    if not hand.has_dice_for(goals):
        return None
    needs = [goal.needs for goal in goals]
    if not hand.can_make(_joined(needs), steal=False):
        return None
    return needs if _raise_steals(hand, goals, needs, 0) else None


def _raise_steals(hand: Hand, goals: list[Goal], needs: list[Needs], start: int) -> bool:
    """Raise a square in the `needs` of each steal from `start` on, in the first way that the hand can meet."""
    for place in range(start, len(goals)):
        if goals[place].steal:
            for raised in plain_needs(goals[place]):
                needs[place] = raised
                if _raise_steals(hand, goals, needs, place + 1):
                    return True
            return False
    return not start or hand.can_make(_joined(needs), steal=False)


def _joined(cards: list[Needs]) -> Needs:
    needs = cards[0]
    for place in range(1, len(cards)):
        needs = joined_needs(needs, cards[place])
    return needs


def _shared_plans(hand: Hand, run: list[Goal]) -> list[Plan]:
    """Plan the whole run at once, and return the first card's part: alone, and with the changes for the others.

    Those must be made now if one use of an ability is to serve two cards.
    """
    needs = _joint_needs(hand, run)
    assert needs is not None
    joined, wanted = _joined(needs), squares_of(needs[0])
    own: Plan = []
    kept: Plan = []
    for square, placing in zip(squares_of(joined), hand.thrifty(Goal(run[0].card, joined)), strict=True):
        if len(own) < len(wanted) and wanted[len(own)] == square:
            own.append(placing)
        elif placing.lift.abilities:
            kept.append(Placing(placing.die, KEPT, placing.lift))
    return [own, own + kept] if kept else [own]
