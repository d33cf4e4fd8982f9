"""Works out which dice to re-roll for a card."""

from functools import lru_cache
from itertools import combinations, islice
from typing import Final

from ..box.abilities import FLIP, ONES, REROLL
from ..box.dice import LIBRARY, Die, Needs
from .plans import Goal, Hand, plain_needs

MAX_PICKS: Final = 2000


@lru_cache(maxsize=256)
def hopeful_dice(hand: Hand, goal: Goal, cemetery: int) -> tuple[Die, ...]:
    """Pick dice whose re-roll could make the card, lowest first. None, if no luck with the hand's re-rolls could."""
    most = sum([ability.dice for ability in hand.abilities if ability.kind == REROLL])
    if not most or not hand.has_dice_for([goal]):
        return ()
    turns_ones = any(ability.kind in (FLIP, ONES) for ability in hand.abilities)
    best = 5 if cemetery == 6 and not turns_ones else 6
    low = _lowest_first([die for die in hand.dice if die[1] < best and (die[0] == LIBRARY or goal.needs[die[0]])])
    if not _could_make(hand, goal, low, best):
        return ()
    for needs in [goal.needs, *plain_needs(goal)]:
        picked = too_low(hand, needs, most)
        if picked and _could_make(hand, goal, picked, best):
            return picked
    for picked in dict.fromkeys(islice(combinations(low, min(most, len(low))), MAX_PICKS)):
        if picked and _could_make(hand, goal, picked, best):
            return picked
    return ()


def _could_make(hand: Hand, goal: Goal, picked: tuple[Die, ...], best: int) -> bool:
    dice = list(hand.dice)
    for die in picked:
        dice[dice.index(die)] = die[0], best
    return Hand(tuple(sorted(dice)), hand.abilities).can_make(goal.needs, steal=goal.steal)


def _lowest_first(dice: list[Die]) -> tuple[Die, ...]:
    return tuple([(kind, value) for value, kind in sorted([(value, kind) for kind, value in dice])])


def too_low(hand: Hand, needs: Needs, most: int) -> tuple[Die, ...]:
    """Pick the dice that are too low for the squares, of the colours still lacking. None, if there are too few dice."""
    picked: list[Die] = []
    wilds = [die for die in hand.dice if die[0] == LIBRARY]
    room = len(wilds)
    for colour, squares in enumerate(needs):
        spare = [die for die in hand.dice if die[0] == colour]
        room -= max(0, len(squares) - len(spare))
        unfilled = 0
        for need in squares:
            if fitting := [die for die in spare if die[1] >= need] or [die for die in wilds if die[1] >= need]:
                (spare if fitting[0][0] == colour else wilds).remove(fitting[0])
            else:
                unfilled += 1
        if unfilled:
            picked += spare
    if room < 0:
        return ()
    return _lowest_first(picked + wilds)[:most]
