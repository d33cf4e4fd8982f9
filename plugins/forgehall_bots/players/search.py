"""The bot that plays its options out, in several guesses at what it cannot see."""

from forgehall import Chance, Move, Sight

from .lookahead import Lookahead
from .rollouts import best_move
from .simple import ALLOWANCE, choose_quickly, choose_randomly

FEWEST_TRIALS = 2
FINALISTS = 4
SHORT_TURNS_AHEAD = 4
QUESTION_SHARE = 4
ENOUGH_REPEATS = 4
"""After so many rounds in a row that repeat the first, nothing hidden seems to have a say."""
WORK_IN_A_STEP = 5
BEGINNERS_STEPS = 225
CARELESS_PERCENT = 55


def choose_by_search(sight: Sight, chance: Chance, *, steps: int) -> Move:
    """Think for about so many `steps` a decision, by the game's quick policy if it has one."""
    if len(moves := sight.moves()) == 1:
        return moves[0]
    if (preferences := sight.preferences()) is not None:
        return best_move(sight, chance, preferences, steps * WORK_IN_A_STEP)
    return _choose_by_greedy_play(sight, chance, steps)


def choose_as_a_beginner(sight: Sight, chance: Chance) -> Move:
    """Search only a little. Even that is too strong with a quick policy, so then follow it, but often stray."""
    if sight.preferences() is None:
        return choose_by_search(sight, chance, steps=BEGINNERS_STEPS)
    choose = choose_randomly if chance.below(100) < CARELESS_PERCENT else choose_quickly
    return choose(sight, chance)


def _choose_by_greedy_play(sight: Sight, chance: Chance, steps: int) -> Move:
    """Play the likeliest options to the end of the turn, then the best of those again in fresh guesses.

    No trial or round is begun once `steps` are spent. A question inside a move gets a share of them.
    """
    ahead, guess = Lookahead(), sight.guess(chance)
    rated = ahead.rate(guess, chance, ALLOWANCE)
    moves, turns = [move for move, _ in rated], 1
    if guess.moves_made + 4 < 2 * guess.turn:  # Where a turn is mostly one move, its end is too near to show much.
        steps, turns = 2 * steps, SHORT_TURNS_AHEAD
    if guess.mid_move:
        steps, rated = steps // QUESTION_SHARE, []

    # The options of a round meet the same luck. Among equals, the one that looked best at first stays ahead.
    trials: dict[int, float] = {}
    for place, move in enumerate(moves):
        if place < FEWEST_TRIALS or ahead.steps < steps:
            trials[place] = ahead.play_on(guess, move, 1, chance.copy(), rated)

    totals, repeats = _best(trials, FINALISTS), 0
    while ahead.steps < steps and repeats < ENOUGH_REPEATS:
        guess = sight.guess(chance)
        worths = {place: ahead.play_on(guess, moves[place], turns, chance.copy(), rated) for place in totals}
        totals = {place: totals[place] + worth for place, worth in worths.items()}
        totals = _best(totals, max(2, FINALISTS - 3 * ahead.steps // steps))
        repeats = repeats + 1 if worths.items() <= trials.items() else 0
    return moves[next(iter(totals))]


def _best(scores: dict[int, float], count: int) -> dict[int, float]:
    return dict(sorted(scores.items(), key=lambda item: (-item[1], item[0]))[:count])
