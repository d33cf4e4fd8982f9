"""Plays the rest of a turn with more care than the quick policy, to see what the turn's opening is worth.

The policy cannot see what a card would do, so it makes too little of a turn whose worth lies in one well-aimed move.
"""

from typing import Final

from forgehall import Chance, Move, Outlook, State

from .trials import Trials, likeliest

MOST_TRIED: Final = 4
MOST_DECISIONS: Final = 20
"""After so many, the policy finishes the turn."""
ENDINGS: Final = 6
"""One such turn is dear, so it is played on in several guesses."""
WORK_OF_A_DECISION: Final = 10


def careful_outlook(guess: State, move: Move, turns: int, chance: Chance) -> Outlook:
    """As `State.outlook`, but each later decision of this turn takes the move that looks best at the turn's end."""
    seat, state, work = guess.seat, guess, 0
    assert seat is not None
    later = Chance(chance.below(1 << 62))  # Drawn first, so that every opening meets the same later luck.
    for _ in range(MOST_DECISIONS):
        following = state.copy()
        following.apply(move)
        if following.seat != seat or following.turn != guess.turn:
            break
        state = following
        tried = likeliest(state.moves(), state.preferences() or (), MOST_TRIED)
        move = tried[0].move
        work += WORK_OF_A_DECISION
        if len(tried) > 1:
            own_guess = state.resample(seat, chance)  # Or the seat would foresee its draws.
            work += sum(each.add(own_guess.outlook(each.move, 1)) for each in tried)
            move = max(tried, key=Trials.merit).move
    endings = [state.resample(seat, later).outlook(move, turns) for _ in range(ENDINGS)]
    return Outlook(sum(each.chance for each in endings) / ENDINGS, work + sum(each.work for each in endings))
