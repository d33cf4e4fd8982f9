"""The bot that plays each option out, in several guesses at what it cannot see."""

from forgehall import Chance, Move, Sight

from .lookahead import Lookahead


def choose_by_search(sight: Sight, chance: Chance, *, steps: int, turns: int = 1) -> Move:
    moves = sight.moves()
    ahead, totals = Lookahead(), dict.fromkeys(range(len(moves)), 0.0)
    while len(totals) > 1:
        guess = sight.guess(chance)
        for place in totals:
            totals[place] += ahead.play_on(guess, moves[place], guess.turn + turns, chance.copy()).judge(sight.seat)
        keep = 1 if ahead.steps >= steps else (len(totals) + 2) // 2
        totals = dict(sorted(totals.items(), key=lambda item: -item[1])[:keep])
    return moves[next(iter(totals))]
