"""Search for a game that has a quick policy: each likely move is played on by that policy, in guess after guess.

A few short looks, to the end of the turn, find the moves worth more thought. Those are then played some turns further,
and dropped as they fall behind. All moves of a round meet the same guess, so that luck cancels between them.
"""

from collections.abc import Sequence
from typing import Final

from forgehall import Chance, Move, Sight, State

from .careful_turn import careful_outlook
from .trials import Trials, likeliest

MOST_CANDIDATES: Final = 16
MOST_FINALISTS: Final = 5
SHORT_ROUNDS: Final = 3
TURNS_AHEAD: Final = 3
FEWEST_LONG_ROUNDS: Final = 4
EARLY_DECISIONS: Final = 8
"""A turn's later decisions get less thought, by a square law, so that even an endless turn has a bounded sum."""
LEAST_SHARE: Final = 0.015
"""With less than this share of a first decision's thought, the policy alone decides."""

# An opening is one of a turn's first decisions that has few options, as the choice of a house is. It sets the course.
OPENING_DECISIONS: Final = 2
OPENING_OPTIONS: Final = 3
OPENING_TURNS_AHEAD: Final = 4
OPENING_SHARE: Final = 2.5
LEAST_OPENING_WORK: Final = 6000
"""Less would pay for too few careful turns to tell them apart."""


def best_move(sight: Sight, chance: Chance, preferences: Sequence[float], work: int) -> Move:
    """Spend about so much `work` on an early decision. It is counted as `Outlook` does, never by the clock."""
    candidates = likeliest(sight.moves(), preferences, MOST_CANDIDATES)
    guess = sight.guess(chance)
    share = min(1.0, (EARLY_DECISIONS / (guess.decisions_this_turn + EARLY_DECISIONS - 1)) ** 2)
    if share < LEAST_SHARE:
        return candidates[0].move
    budget = work * share
    guesses = [guess, *[sight.guess(chance) for _ in range(SHORT_ROUNDS - 1)]]
    running, spent = _finalists(candidates, guesses, budget / 2)
    is_opening = guess.decisions_this_turn <= OPENING_DECISIONS and len(preferences) <= OPENING_OPTIONS
    if is_opening and work * OPENING_SHARE >= LEAST_OPENING_WORK:
        return _best_opening(sight, chance, running, budget * OPENING_SHARE)
    while len(running) > 1 and spent < budget:
        guess = sight.guess(chance)
        spent += sum(each.add(guess.outlook(each.move, TURNS_AHEAD)) for each in running)
        room = max(1, round(MOST_FINALISTS * (1 - spent / budget)))
        running = _still_running(running, SHORT_ROUNDS + FEWEST_LONG_ROUNDS, room)
    return running[0].move


def _finalists(candidates: list[Trials], guesses: list[State], budget: float) -> tuple[list[Trials], int]:
    """Take short looks in the policy's order while the budget lasts. Return the best that differ, and the work."""
    distinct: list[Trials] = []
    spent = 0
    for place, trials in enumerate(candidates):
        if place >= 2 and spent >= budget:
            break
        spent += sum(trials.add(guess.outlook(trials.move, 1)) for guess in guesses)
        if not any(trials.repeats(other) for other in distinct):
            distinct.append(trials)
    return sorted(distinct, key=Trials.merit, reverse=True)[:MOST_FINALISTS], spent


def _best_opening(sight: Sight, chance: Chance, finalists: list[Trials], budget: float) -> Move:
    running, spent = [Trials(each.move, each.preference) for each in finalists], 0
    while len(running) > 1 and spent < budget:
        guess, luck = sight.guess(chance), chance.below(1 << 62)
        for each in running:
            spent += each.add(careful_outlook(guess, each.move, OPENING_TURNS_AHEAD, Chance(luck)))
        running = _still_running(running, FEWEST_LONG_ROUNDS, OPENING_OPTIONS)
    return running[0].move


def _still_running(running: list[Trials], fewest_rounds: int, room: int) -> list[Trials]:
    """Put the best first. After enough rounds, keep with it only so many others, and none that clearly trails."""
    leader, *others = sorted(running, key=Trials.merit, reverse=True)
    if len(leader.chances) >= fewest_rounds:
        others = [each for each in others if not each.trails(leader)][:room]
    return [leader, *others]
