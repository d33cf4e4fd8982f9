"""Playing ahead in a guess. Work is counted in steps, one for each `State.apply`, and never by the clock."""

from math import inf
from typing import NamedTuple

from forgehall import Chance, Move, State

MOST_QUESTIONS = 12
MOST_DECISIONS_AHEAD = 120
FADING = 0.7


class Merit(NamedTuple):
    """How good a move looks. The order of the fields ends no turn while another move still gains something."""

    pressing: bool
    gain: float
    lively: bool
    keeps_turn: bool


Rated = list[tuple[Move, Merit]]

UNTRIED = Merit(pressing=True, gain=inf, lively=True, keeps_turn=True)


class Lookahead:
    def __init__(self) -> None:
        self.steps = 0

    def rate(self, state: State, chance: Chance, allowance: int, earlier: Rated | None = None) -> Rated:
        """Rate the moves one whole move ahead, the best first. Chance orders equals.

        A move keeps its merit from `earlier` in the turn until that would make it the best, and is then tried again.
        """
        assert state.seat is not None
        now, moves, lively = state.judge(state.seat), list(state.moves()), state.lively_moves()
        chance.shuffle(moves)
        kept = [(move, merit) for move, merit in earlier or () if merit.keeps_turn]
        merits = [next((merit for old, merit in kept if old == move), UNTRIED) for move in moves]
        tried = set()
        while (top := merits.index(max(merits))) not in tried:
            tried.add(top)
            worth, keeps_turn = self._try(state, moves[top], allowance)
            pressing = worth == 1 or (keeps_turn and worth > now and not state.mid_move)
            merits[top] = Merit(pressing, worth - now, moves[top] in lively, keeps_turn)
        return sorted(zip(moves, merits, strict=True), key=lambda rated: rated[1], reverse=True)

    def play_on(self, state: State, move: Move, turns: int, chance: Chance, rated: Rated) -> float:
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
                turn, weight, rated = state.turn, weight * FADING, []
            if len(moves := state.moves()) == 1:
                move = moves[0]
            elif state.mid_move:
                move = self.rate(state.resample(state.seat, chance), chance, 0)[0][0]
            else:
                rated = self.rate(state.resample(state.seat, chance), chance, 1, rated)
                move = rated[0][0]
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
