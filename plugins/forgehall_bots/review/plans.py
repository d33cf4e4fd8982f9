"""The line that a bot plans for the rest of a turn, and what it achieves. It is made in guesses alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from forgehall import Chance, Data, Move, Option, Sight, State

from .habits import after, habitual_move
from .sampling import Sampler, follow, goes_on, move_called

MOST_STEPS = 30
GUESSES = 8
"""A plan says only what holds in each of so many guesses."""
FURTHER_GUESSES = 32
"""A claim that is not hedged must hold in these too, if chance had a part. A few guesses may all roll well."""

Choose = Callable[[Sight, Chance], Move]


class Step(NamedTuple):
    """An option, and whether it `answers` a question of the move before it. One that is not `sure` follows chance."""

    option: Option
    answers: bool
    sure: bool = True


class Plan(NamedTuple):
    """One that is `open` stops before the turn does, since the rest depends on something not yet known."""

    steps: list[Step]
    achieves: list[str]
    open: bool

    def first_options(self) -> list[Option]:
        """Return the first option, and its first answer if that can be typed on the same line."""
        first, *rest = self.steps
        answers = [step.option for step in rest[:1] if step.answers and len(first.option.then) > 1]
        return [first.option, *(answer for answer in answers if answer.words in first.option.then)]

    def reasons(self) -> list[str]:
        """Word all that follows the first move."""
        moves, sure = worded(self.steps), self._sure_moves()
        sentences = [f"Then: {'; '.join(moves[1:sure])}."] if sure > 1 else []
        if moves[sure:]:
            sentences.append(f"Unless that turns up something better: {'; '.join(moves[sure:])}.")
        elif self.open:
            sentences.append("The rest depends on what that turns up.")
        if self.achieves:
            sentences.append(f"{'That most likely' if self.open else 'That'} {'; '.join(self.achieves)}.")
        return sentences

    def facts(self) -> dict[str, Data]:
        line = [
            {"option": option.name, "words": option.words, "text": option.text, "answers": answers}
            for option, answers, _ in self.steps
        ]
        moves, sure = worded(self.steps), self._sure_moves()
        return {"line": line, "moves": moves, "sure": sure, "achieves": self.achieves, "open": self.open}

    def _sure_moves(self) -> int:
        return len(worded([step for step in self.steps if step.sure]))


def worded(steps: Sequence[Step]) -> list[str]:
    """Word each move with its answers."""
    moves: list[list[str]] = []
    for step in steps:
        if not (step.answers and moves):
            moves.append([])
        moves[-1].append(step.option.text)
    return [f"{move}: {', '.join(answers)}" if answers else move for move, *answers in moves]


def make_plan(sampler: Sampler, choose: Choose, opening: Sequence[str]) -> Plan:
    """Begin with the named options, and let `choose` go on while nothing new comes to light.

    The plan is made in several guesses side by side, and holds only steps that can be taken in them all.
    """
    starts = [sampler.guess() for _ in range(GUESSES)]
    start, states, steps, names = starts[0], starts, list[Step](), []
    for count in range(max(MOST_STEPS, len(opening))):
        if not all(goes_on(start, state) for state in states):
            break
        first = states[0]
        sure = count < len(opening) or all(state.disclosures == start.disclosures for state in states)
        foregone = first.foregone()
        if count < len(opening):
            move = move_called(first, opening[count])
        elif sure:
            move = choose(Sight(first), sampler.chance) if foregone is None else foregone
        else:
            move = habitual_move(first, sampler.chance)
        if move is None:
            break
        option = first.options()[first.moves().index(move)]
        moves = [move_called(state, option.name) for state in states]
        if any(each is None for each in moves):
            break
        following = [after(state, each) for state, each in zip(states, moves, strict=True)]
        if not sure and not (goes_on(start, following[0]) and _is_usual(states, moves, sampler.chance)):
            break
        if not (steps and first.mid_move and foregone is not None):
            steps.append(Step(option, bool(steps) and first.mid_move, sure))
        states = following
        names.append(option.name)
    claims = [_achieved(before, state, sampler.seat) for before, state in zip(starts, states, strict=True)]
    agreed = [phrase for phrase in claims[0] if all(phrase in others for others in claims)]
    is_open = any(goes_on(start, state) for state in states)
    for _ in range(0 if is_open or states[0].disclosures == start.disclosures else FURTHER_GUESSES):
        if agreed:
            claimed = _achieved(guess := sampler.guess(), follow(guess, names)[0], sampler.seat)
            agreed = [phrase for phrase in agreed if phrase in claimed]
    return Plan(steps, agreed, is_open)


def _is_usual(states: Sequence[State], moves: Sequence[Move], chance: Chance) -> bool:
    """Whether quick play makes the move in most guesses, whatever has turned up in each."""
    agreeing = sum(habitual_move(state, chance) == move for state, move in zip(states, moves, strict=True))
    return bool(agreeing > len(states) // 2)


def _achieved(before: State, state: State, seat: int) -> list[str]:
    """A game that says nothing of itself is described by what changed beside the seat's name."""
    if result := state.result():
        return ["wins the game" if seat in result.winners else "ends the game"]
    if (phrases := state.achieved(before, seat)) or state.measures(seat):
        return list(phrases)
    old = _badges(before, seat)
    return [f"leaves you with {badge}" for badge in _badges(state, seat) if badge not in old]


def _badges(state: State, seat: int) -> list[str]:
    return [badge.text for area in state.view(seat).areas if area.seat == seat for badge in area.badges]
