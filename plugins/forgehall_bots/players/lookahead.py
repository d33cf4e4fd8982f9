"""Playing ahead in a guess. Work is counted in steps, one for each `State.apply`, and never by the clock."""

from forgehall import Chance, Move, State

STEPS_FOR_A_MOVE = 48
MOST_QUESTIONS = 40
MOST_DECISIONS_AHEAD = 120
FADING = 0.7


class Lookahead:
    def __init__(self) -> None:
        self.steps = 0

    def worth(self, state: State, move: Move, allowance: int) -> float:
        """Judge a whole move for the seat that makes it, with the best answers to its questions.

        The answers share the allowance of steps. Where it has run out, the first lively answer is taken.
        """
        seat, state = state.seat, state.copy()
        assert seat is not None
        for _ in range(MOST_QUESTIONS):
            state.apply(move)
            self.steps += 1
            if state.seat != seat or not state.mid_move:
                break
            if allowance > 0 and len(answers := state.moves()) > 1:
                return max(self.worth(state, answer, allowance // len(answers) - 1) for answer in answers)
            move = state.lively_moves()[0]
        return state.judge(seat)

    def best(self, state: State, allowance: int = STEPS_FOR_A_MOVE) -> Move:
        """Return the move that leaves the best position. A lively move wins a tie."""
        lively = state.lively_moves()
        return max(state.moves(), key=lambda move: (self.worth(state, move, allowance), move in lively))

    def play_on(self, state: State, move: Move, turns: int, chance: Chance) -> float:
        """In a copy, make a move and let every seat play greedily for some turns. Return the worth to the mover.

        That is a mean over the ends of those turns, in which a later one counts for less, as it owes more to luck.
        Each seat decides in a guess of its own, or it would seem to foresee cards and dice.
        """
        seat, turn, state = state.seat, state.turn, state.copy()
        assert seat is not None
        worth, weight, last_turn = 0.0, 1.0, turn + turns
        for _ in range(MOST_DECISIONS_AHEAD):
            state.apply(move)
            self.steps += 1
            if state.seat is None or state.turn >= last_turn:
                break
            if state.turn > turn:
                worth += weight * (1 - FADING) * state.judge(seat)
                turn, weight = state.turn, weight * FADING
            moves = state.moves()
            move = self.best(state.resample(state.seat, chance), 1) if len(moves) > 1 else moves[0]
        return worth + weight * state.judge(seat)
