"""The bot that plays its options out, in several guesses at what it cannot see."""

from forgehall import Chance, Move, Sight

from .lookahead import Lookahead
from .simple import ALLOWANCE

FEWEST_TRIALS = 2
FINALISTS = 4
MOVES_AHEAD = 4
QUESTION_SHARE = 4


def choose_by_search(sight: Sight, chance: Chance, *, steps: int) -> Move:
    """Play the likeliest options to the end of the turn, then the best of those further and in fresh guesses.

    No trial or round is begun once `steps` are spent. A question inside a move gets a share of them.
    """
    if len(moves := sight.moves()) == 1:
        return moves[0]
    ahead, guess = Lookahead(), sight.guess(chance)
    rated = ahead.rate(guess, chance, ALLOWANCE)
    moves = [move for move, _ in rated]
    if guess.mid_move:
        steps, rated = steps // QUESTION_SHARE, []

    # The options of a round meet the same luck. Among equals, the one that looked best at first stays ahead.
    trials: dict[int, float] = {}
    for place, move in enumerate(moves):
        if place < FEWEST_TRIALS or ahead.steps < steps:
            trials[place] = ahead.play_on(guess, move, 1, chance.copy(), rated)

    turns = max(1, min(MOVES_AHEAD, round(MOVES_AHEAD * (guess.turn + 1) / (guess.moves_made + 1))))
    totals = _best(trials, FINALISTS)
    while ahead.steps < steps:
        guess = sight.guess(chance)
        worths = {place: ahead.play_on(guess, moves[place], turns, chance.copy(), rated) for place in totals}
        totals = {place: totals[place] + worth for place, worth in worths.items()}
        totals = _best(totals, max(2, FINALISTS - 3 * ahead.steps // steps))
        if worths.items() <= trials.items():  # Nothing hidden has a say, so more guesses would teach nothing.
            break
    return moves[next(iter(totals))]


def _best(scores: dict[int, float], count: int) -> dict[int, float]:
    return dict(sorted(scores.items(), key=lambda item: (-item[1], item[0]))[:count])
