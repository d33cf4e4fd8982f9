"""Playing ahead in a guess. Work is counted in steps, one for each `State.apply`, and never by the clock."""

from forgehall import Chance, Move, State

STEPS_FOR_A_MOVE = 48
MOST_QUESTIONS = 40
MOST_MOVES_AHEAD = 60


class Lookahead:
    def __init__(self) -> None:
        self.steps = 0

    def after(self, state: State, move: Move, allowance: int = STEPS_FOR_A_MOVE) -> tuple[float, State]:
        """Make a whole move in a copy, with the best answers to its questions. Return its worth to the mover, and it.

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
                share = allowance // len(answers) - 1
                return max((self.after(state, answer, share) for answer in answers), key=lambda line: line[0])
            move = state.lively_moves()[0]
        return state.judge(seat), state

    def best(self, state: State, allowance: int = STEPS_FOR_A_MOVE) -> tuple[Move, State]:
        """Return the move that leaves the best position, and that position. A lively move wins a tie."""
        lively = state.lively_moves()
        lines = ((move, *self.after(state, move, allowance)) for move in state.moves())
        move, _, position = max(lines, key=lambda line: (line[1], line[0] in lively))
        return move, position

    def play_on(self, state: State, move: Move, turn: int, chance: Chance) -> State:
        """In a copy, make a move, then let every seat play greedily until `turn` begins.

        Each seat decides in a guess of its own, or it would seem to foresee cards and dice.
        """
        state = state.copy()
        for _ in range(MOST_MOVES_AHEAD):
            state.apply(move)
            self.steps += 1
            if state.seat is None or state.turn >= turn:
                break
            moves = state.moves()
            move = self.best(state.resample(state.seat, chance), 1)[0] if len(moves) > 1 else moves[0]
        return state
