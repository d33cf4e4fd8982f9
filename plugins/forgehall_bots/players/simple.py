"""The bots that look no further than one move."""

from forgehall import Chance, Move, Sight, State

STEPS_FOR_A_MOVE = 48


def choose_randomly(sight: Sight, chance: Chance) -> Move:
    moves = sight.lively_moves()
    return chance.pick(moves) if len(moves) > 1 else moves[0]


def choose_greedily(sight: Sight, chance: Chance) -> Move:
    """Take the move that leaves the best position. Among equals, a lively move goes before a pass."""
    moves, lively = list(sight.moves()), sight.lively_moves()
    if len(moves) == 1:
        return moves[0]
    guess = sight.guess(chance)
    chance.shuffle(moves)
    return max(moves, key=lambda move: (_worth(guess, move, sight.seat, STEPS_FOR_A_MOVE), move in lively))


def _worth(state: State, move: Move, seat: int, steps: int) -> float:
    """Judge a move by the best answers to its questions, which share `steps` between them."""
    state = state.copy()
    state.apply(move)
    if state.seat != seat or not state.mid_move or steps <= 0:
        return state.judge(seat)
    answers = state.moves()
    share = steps // len(answers) - 1
    return max(_worth(state, answer, seat, share) for answer in answers)
