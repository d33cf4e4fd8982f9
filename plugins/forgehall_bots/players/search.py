"""The bot that plays each option out, in several guesses at what it cannot see."""

from forgehall import Chance, Move, Sight

from .lookahead import Lookahead

FINALISTS = 4
MOVES_AHEAD = 4


def choose_by_search(sight: Sight, chance: Chance, *, steps: int) -> Move:
    moves = sight.moves()
    if len(moves) == 1:
        return moves[0]
    ahead, guess = Lookahead(), sight.guess(chance)
    steps //= 4 if guess.mid_move else 1
    turns = max(1, round(MOVES_AHEAD * (guess.turn + 1) / (guess.moves_made + 1)))
    first = {place: ahead.play_on(guess, move, 1, chance.copy()) for place, move in enumerate(moves)}
    totals = dict.fromkeys(_top(first, FINALISTS), 0.0)
    while ahead.steps < steps:
        guess = sight.guess(chance)
        for place in totals:
            totals[place] += ahead.play_on(guess, moves[place], min(turns, MOVES_AHEAD), chance.copy())
        totals = _top(totals, max(2, FINALISTS - 3 * ahead.steps // steps))
    return moves[next(iter(totals))]


def _top(scores: dict[int, float], count: int) -> dict[int, float]:
    return dict(sorted(scores.items(), key=lambda item: -item[1])[:count])
