"""Playing ahead in a guess. Work is counted in steps, one for each `State.apply`, and never by the clock."""

from math import inf
from typing import NamedTuple

from forgehall import Chance, Move, State

MOST_QUESTIONS = 12
MOST_BRANCHING_STEPS = 100
"""A move that has taken so many is finished with first answers. Spreading damage could take thousands."""
MOST_DECISIONS_AHEAD = 120
FADING = 0.7
MOST_GUESSES = 16
"""How often an answer is tried if chance follows it, as with the dice picked for a re-roll."""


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
        self._branching_until = 0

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
            is_lively, self._branching_until = moves[top] in lively, self.steps + MOST_BRANCHING_STEPS
            worth, keeps_turn = self._try(state, moves[top], chance, allowance, is_lively)
            pressing = worth == 1 or (keeps_turn and worth > now and not state.mid_move)
            merits[top] = Merit(pressing, worth - now, is_lively, keeps_turn)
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

    def _try(self, before: State, move: Move, chance: Chance, allowance: int, is_lively: bool) -> tuple[float, bool]:
        """Judge a whole move, with the best answers to its questions, and say whether the turn goes on after it.

        The answers share the allowance of steps. Where it has run out, the first lively answer is taken.
        """
        seat, state, steps = before.seat, before.copy(), self.steps
        assert seat is not None
        for _ in range(MOST_QUESTIONS):
            state.apply(move)
            self.steps += 1
            if state.seat != seat or not state.mid_move:
                break
            if len(answers := state.moves()) > 1 and allowance > 0 and self.steps < self._branching_until:
                return self._best_answer(state, chance, allowance, is_lively)
            move = state.lively_moves()[0] if len(answers) > 1 else answers[0]
        keeps_turn = state.turn == before.turn
        if not (before.mid_move and keeps_turn and state.seat == seat and state.disclosures > before.disclosures):
            return state.judge(seat), keeps_turn
        # One guess would only show which answer happens to be lucky. So lively ones get their mean, and others nothing.
        if not is_lively:
            return 0.0, keeps_turn
        worth, others = state.judge(seat), max(0, min(MOST_GUESSES - 1, allowance)) if self.steps == steps + 1 else 0
        luck = sum(self._try_afresh(before, move, chance) - worth for _ in range(others))
        return worth + luck / (others + 1), keeps_turn

    def _best_answer(self, state: State, chance: Chance, allowance: int, is_lively: bool) -> tuple[float, bool]:
        answers, lively = state.moves(), state.lively_moves()
        tries = [self._try(state, each, chance, allowance // len(lively) - 1, is_lively) for each in lively]
        if len(lively) < len(answers):
            share = allowance // len(answers) - 1
            tries += [self._try(state, each, chance, share, False) for each in answers if each not in lively]
        return max(tries)

    def _try_afresh(self, before: State, move: Move, chance: Chance) -> float:
        assert before.seat is not None
        state = before.resample(before.seat, chance)
        state.apply(move)
        self.steps += 1
        return state.judge(before.seat)
