"""The line that a bot plans for the rest of a turn, and what it achieves. It is made in guesses alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from forgehall import Chance, Data, Move, Option, Sight, State

from .sampling import Sampler, follow, goes_on

MOST_STEPS = 30
GUESSES = 8
"""A plan says only what holds in each of so many guesses."""

Choose = Callable[[Sight, Chance], Move]


class Step(NamedTuple):
    """An option, and whether it `answers` a question of the move before it."""

    option: Option
    answers: bool


class Plan(NamedTuple):
    """One that is `open` stops before the turn does, since the rest depends on something not yet known."""

    steps: list[Step]
    achieves: list[str]
    open: bool

    def moves(self) -> list[str]:
        """Word each move with its answers."""
        moves: list[list[str]] = []
        for option, answers in self.steps:
            if not (answers and moves):
                moves.append([])
            moves[-1].append(option.text)
        return [f"{move}: {', '.join(answers)}" if answers else move for move, *answers in moves]

    def first_options(self) -> list[Option]:
        """Return the first option, and its first answer if that can be typed on the same line."""
        first, *rest = self.steps
        answers = [step.option for step in rest[:1] if step.answers and len(first.option.then) > 1]
        return [first.option, *(answer for answer in answers if answer.words in first.option.then)]

    def reasons(self) -> list[str]:
        """Word all that follows the first move."""
        later = self.moves()[1:] + ["see what that brings"] * self.open
        sentences = [f"Then: {'; '.join(later)}."] if later else []
        if self.achieves:
            sentences.append(f"{'So far, that most likely' if self.open else 'That'} {'; '.join(self.achieves)}.")
        return sentences

    def facts(self) -> dict[str, Data]:
        line = [
            {"option": option.name, "words": option.words, "text": option.text, "answers": answers}
            for option, answers in self.steps
        ]
        return {"line": line, "moves": self.moves(), "achieves": self.achieves, "open": self.open}


def make_plan(sampler: Sampler, choose: Choose, opening: Sequence[str]) -> Plan:
    """Begin with the named options, and let `choose` go on until the turn ends or something new comes to light."""
    start = sampler.guess()
    state, steps, unasked = start.copy(), list[Step](), set[int]()
    while len(steps) < max(MOST_STEPS, len(opening)) and goes_on(start, state):
        if len(steps) < len(opening):
            move = state.move_named(opening[len(steps)])
        elif state.disclosures != start.disclosures:
            break
        elif (move := state.foregone()) is None:
            move = choose(Sight(state), sampler.chance)
        if steps and state.mid_move and state.foregone() is not None:
            unasked.add(len(steps))
        steps.append(Step(state.options()[state.moves().index(move)], bool(steps) and state.mid_move))
        state.apply(move)

    names = [step.option.name for step in steps]
    guesses = [sampler.guess() for _ in range(GUESSES)]
    ends = [follow(guess, names) for guess in guesses]
    if (holds := min(done for _, done in ends)) < len(names):
        ends = [follow(guess, names[:holds]) for guess in guesses]
    claims = [_achieved(guess, end, sampler.seat) for guess, (end, _) in zip(guesses, ends, strict=True)]
    agreed = [phrase for phrase in claims[0] if all(phrase in others for others in claims)]
    shown = [step for place, step in enumerate(steps[:holds]) if place not in unasked]
    return Plan(shown, agreed, any(goes_on(start, end) for end, _ in ends))


def _achieved(before: State, state: State, seat: int) -> list[str]:
    """A game that says nothing of itself is described by what changed beside the seat's name."""
    if result := state.result():
        return ["wins the game" if seat in result.winners else "ends the game"]
    if phrases := state.achieved(before, seat):
        return list(phrases)
    if state.measures(seat):
        return []
    old = _badges(before, seat)
    return [f"leaves you with {badge}" for badge in _badges(state, seat) if badge not in old]


def _badges(state: State, seat: int) -> list[str]:
    return [badge.text for area in state.view(seat).areas if area.seat == seat for badge in area.badges]
