"""Quick play in any game: by its own policy, or where it has none, by looking one decision ahead."""

from statistics import fmean

from forgehall import Chance, Move, State

MOST_TURNS_WITHOUT_POLICY = 2
"""Looking ahead at every decision is slow, so such play is kept short."""
MOST_DECISIONS = 200
"""Play stops there, as some moves may undo each other for ever."""
ROLLS = 6
"""In how many guesses a move that meets chance is tried."""


def habitual_move(state: State, chance: Chance) -> Move:
    moves = state.moves()
    if len(moves) == 1:
        return moves[0]
    if (scores := state.preferences()) is None:
        moves = state.lively_moves()
        scores = [_worth_at_once(state, move, chance) for move in moves] if len(moves) > 1 else [0.0]
    return moves[scores.index(max(scores))]


def outlook(state: State, move: Move, turns: int, chance: Chance, *, has_policy: bool) -> float:
    """Return the mover's chance to win, once the move is made and quick play has followed for so many turns."""
    if has_policy:
        return state.outlook(move, turns).chance
    assert state.seat is not None
    twin = after(state, move)
    for _ in range(MOST_DECISIONS):
        if twin.seat is None or twin.turn >= state.turn + min(turns, MOST_TURNS_WITHOUT_POLICY):
            break
        twin.apply(habitual_move(twin, chance))
    return twin.judge(state.seat)


def after(state: State, move: Move) -> State:
    twin = state.copy()
    twin.apply(move)
    return twin


def _worth_at_once(state: State, move: Move, chance: Chance) -> float:
    """Try a move in fresh guesses, or the seat would seem to foresee what chance brings."""
    seat = state.seat
    assert seat is not None
    tries = [after(state.resample(seat, chance), move)]
    if tries[0].disclosures != state.disclosures:
        tries += [after(state.resample(seat, chance), move) for _ in range(ROLLS - 1)]
    return fmean(each.judge(seat) for each in tries)
