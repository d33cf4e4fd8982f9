"""Finds sure wins: moves that win within the turn, whatever is hidden."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forgehall import Chance, Move, State

from .habits import MOST_DECISIONS, after, habitual_move
from .sampling import Line, Sampler, follow, goes_on, last_step, without

WIDTH = 4
MOST_STEPS = 500
"""How many moves one search may try."""
MOST_ANSWERS = 40
"""How many steps the questions of one move may take."""
MOST_PROOFS = 4
GUESSES = 4
GUESSES_WITH_CHANCE = 48

Names = tuple[str, ...]


class _Node(NamedTuple):
    state: State
    moves: tuple[Move, ...]


def sure_win(start: State, chance: Chance, likely: Sequence[Names] = ()) -> Names | None:
    """Return the options by which the deciding seat wins in this turn. The `likely` lines are tried first."""
    for names in likely:
        if _is_sure(start, names, chance):
            return names[: follow(start, names)[1]]
    if start.may_win_this_turn():
        for _, moves in zip(range(MOST_PROOFS), _Search(start).wins(), strict=False):
            if _is_sure(start, names := _named(start, moves), chance):
                return names
    return None


def keeps_the_win(sampler: Sampler, made: Names, win: Names, sequel: Names = ()) -> bool:
    """Whether a sure win is still there after the options `made`. The player went on with `sequel`."""
    likely = [without(win, made), win, sequel]
    for count in range(GUESSES_WITH_CHANCE):
        guess = sampler.guess()
        state, _ = follow(guess, made)
        if not _has_won(state, sampler.seat):
            if not goes_on(guess, state) or not (found := sure_win(state, sampler.chance, likely)):
                return False
            likely[0] = found
        if count + 1 >= GUESSES and state.disclosures == guess.disclosures:
            break
    return True


def wins_by_next_turn(sampler: Sampler, line: Line) -> bool:
    """Whether, in every guess, quick play by all wins the game before the seat's next turn asks anything."""
    for _ in range(GUESSES_WITH_CHANCE):
        guess = sampler.guess()
        state = after(*last_step(guess, line))
        for _ in range(MOST_DECISIONS):
            is_back = state.seat == guess.seat and state.turn > guess.turn
            if state.seat is None or (is_back and state.foregone() is None):
                break
            state.apply(habitual_move(state, sampler.chance))
        if not _has_won(state, sampler.seat):
            return False
    return True


class _Search:
    """A beam search over whole moves. Each first move keeps a place in the beam, since order often decides."""

    def __init__(self, start: State) -> None:
        assert start.seat is not None
        self.start, self.seat, self.steps = start, start.seat, 0

    def wins(self) -> Iterator[tuple[Move, ...]]:
        beam = [_Node(self.start, ())]
        while beam and self.steps < MOST_STEPS:
            reached: dict[tuple[float, int], _Node] = {}
            for node in beam:
                for move in node.state.moves():
                    for child in self._completions(node, move, self.steps + MOST_ANSWERS):
                        if _has_won(child.state, self.seat):
                            yield child.moves
                        elif goes_on(self.start, child.state):
                            # Two orders of the same moves mostly lead to one position, and so to one judgement.
                            reached.setdefault((child.state.judge(self.seat), len(child.state.moves())), child)
            ranked = [reached[key] for key in sorted(reached, reverse=True)]
            beam = ranked[:WIDTH]
            for node in ranked[WIDTH:]:
                if len(beam) < 2 * WIDTH and all(node.moves[0] != kept.moves[0] for kept in beam):
                    beam.append(node)

    def _completions(self, node: _Node, move: Move, last_step: int) -> Iterator[_Node]:
        child = _Node(after(node.state, move), (*node.moves, move))
        self.steps += 1
        if not (goes_on(self.start, child.state) and child.state.mid_move):
            yield child
            return
        for answer in child.state.moves():
            if self.steps < last_step:
                yield from self._completions(child, answer, last_step)


def _is_sure(start: State, names: Names, chance: Chance) -> bool:
    assert start.seat is not None
    for count in range(GUESSES_WITH_CHANCE):
        state, _ = follow(start.resample(start.seat, chance), names)
        if not _has_won(state, start.seat):
            return False
        if count + 1 >= GUESSES and state.disclosures == start.disclosures:
            break
    return True


def _named(start: State, moves: Sequence[Move]) -> Names:
    state, names = start.copy(), []
    for move in moves:
        names.append(state.options()[state.moves().index(move)].name)
        state.apply(move)
    return tuple(names)


def _has_won(state: State, seat: int) -> bool:
    return state.seat is None and (result := state.result()) is not None and seat in result.winners
