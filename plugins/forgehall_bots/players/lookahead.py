"""Playing ahead in a guess. Work is counted in steps, one for each `State.apply`, and never by the clock."""

from forgehall import Chance, Move, State

STEPS_FOR_A_MOVE = 48
MOST_QUESTIONS = 40
MOST_DECISIONS_AHEAD = 120
FADING = 0.7


class Lookahead:
    def __init__(self) -> None:
        self.steps = 0

    def best(self, state: State, chance: Chance, allowance: int = STEPS_FOR_A_MOVE) -> Move:
        """Return the move that leaves the best position, but end no turn while another move still gains something.

        A lively move wins a tie, and chance decides between those.
        """
        assert state.seat is not None
        now, moves, lively = state.judge(state.seat), list(state.moves()), state.lively_moves()
        chance.shuffle(moves)

        def merit(move: Move) -> tuple[bool, float, bool]:
            worth, goes_on = self._try(state, move, allowance)
            return worth == 1 or (goes_on and worth > now and not state.mid_move), worth, move in lively

        return max(moves, key=merit)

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
            move = self.best(state.resample(state.seat, chance), chance, 1) if len(moves) > 1 else moves[0]
        return worth + weight * state.judge(seat)

    def _try(self, before: State, move: Move, allowance: int) -> tuple[float, bool]:
        """Judge a whole move, with the best answers to its questions, and say whether the turn goes on after it.

        The answers share the allowance of steps. Where it has run out, the first lively answer is taken.
        """
        seat, state = before.seat, before.copy()
        assert seat is not None
        for _ in range(MOST_QUESTIONS):
            state.apply(move)
            self.steps += 1
            if state.seat != seat or not state.mid_move:
                break
            if allowance > 0 and len(answers := state.moves()) > 1:
                return max(self._try(state, answer, allowance // len(answers) - 1) for answer in answers)
            move = state.lively_moves()[0]
        return state.judge(seat), state.turn == before.turn
