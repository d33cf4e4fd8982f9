"""Compares lines of play in guesses at what the deciding seat cannot see. All lines meet the same guesses."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from forgehall import Chance, IllegalMove, Move, Sight, State

from .habits import after, outlook

TURNS_AHEAD = 4


class Line(NamedTuple):
    """A move, and the names of the options to take after it for as long as nothing new comes to light."""

    move: Move
    then: tuple[str, ...] = ()


class Trial(NamedTuple):
    """A line, and the mover's chance to win with it in each guess."""

    line: Line
    chances: list[float]

    @property
    def chance(self) -> float:
        return fmean(self.chances)

    def lead_over(self, other: "Trial") -> tuple[float, float]:
        """Return the mean difference and its standard error."""
        gaps = [own - theirs for own, theirs in zip(self.chances, other.chances, strict=True)]
        return fmean(gaps), stdev(gaps) / len(gaps) ** 0.5


class Sampler:
    """Guesses for one decision. Each call draws new ones."""

    def __init__(self, sight: Sight, chance: Chance) -> None:
        self.sight, self.chance, self.seat = sight, chance, sight.seat
        self.preferences = sight.preferences()

    def guess(self) -> State:
        return self.sight.guess(self.chance).game_at_hand()

    def likeliest(self, most: int) -> list[Move]:
        """Return the moves that the policy likes best. With no policy, lively ones come first."""
        moves, lively = self.sight.moves(), self.sight.lively_moves()
        scores = self.preferences or [float(move in lively) for move in moves]
        return [moves[place] for place in sorted(range(len(moves)), key=lambda place: -scores[place])[:most]]

    def compare(self, lines: Sequence[Line], guesses: int, turns: int = TURNS_AHEAD) -> list[Trial]:
        trials = [Trial(line, []) for line in lines]
        for _ in range(guesses):
            guess, seed = self.guess(), self.chance.below(1 << 62)
            for line, chances in trials:
                state, move = last_step(guess, line)
                chances.append(outlook(state, move, turns, Chance(seed), has_policy=self.preferences is not None))
        return trials


def last_step(start: State, line: Line) -> tuple[State, Move]:
    """Follow a line as far as it holds. Return its last move, and the state in which to make it."""
    state, move = start, line.move
    for name in line.then:
        following = after(state, move)
        if not goes_on(start, following) or following.disclosures != start.disclosures:
            break
        if (sequel := move_called(following, name)) is None:
            break
        state, move = following, sequel
    return state, move


def goes_on(start: State, later: State) -> bool:
    """Whether the same seat is still deciding, in the same turn."""
    return later.seat == start.seat and later.turn == start.turn


def follow(start: State, names: Sequence[str]) -> tuple[State, int]:
    """In a copy, take the named options while they are the mover's to take. Also return how many were."""
    state = start.copy()
    for done, name in enumerate(names):
        if not goes_on(start, state) or (move := move_called(state, name)) is None:
            return state, done
        state.apply(move)
    return state, len(names)


def move_called(state: State, name: str) -> Move | None:
    try:
        return state.move_named(name)
    except IllegalMove:
        return None


def without(line: Sequence[str], made: Sequence[str]) -> tuple[str, ...]:
    """Return what is left of a line once the options `made` have been taken, perhaps out of their order."""
    rest = list(line)
    for name in made:
        if name in rest:
            rest.remove(name)
    return tuple(rest)


def best_of(trials: Sequence[Trial]) -> Trial:
    return max(trials, key=lambda trial: trial.chance)
