"""A game as learners see it, at one step. Both adapters are built on it."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgehall import Chance, IllegalMove, PluginError, Sight, State

from .task import LARGEST_FEATURE, SPARE_ACTIONS, Task

Step = int | tuple[int, int]
"""An action, or the seat and seed of a resampling."""

Places = tuple[int, ...]
"""Places in the state's list of moves."""

Sparse = tuple[NDArray[np.int32], NDArray[np.float32]]
"""The places of the features that are not 0, in order, and their values."""


class Position:
    """It never changes: a step gives a new one.

    Moves with no action of their own share the spare ones. If they are too many, a spare action stands for a run of
    them, and further steps narrow that down to one. `narrowed` holds the runs picked so far in this decision.
    """

    def __init__(
        self,
        task: Task,
        seed: int,
        state: State,
        history: tuple[Step, ...] = (),
        steps: int = 0,
        narrowed: tuple[Places, ...] = (),
    ) -> None:
        self.task, self.seed, self.state = task, seed, state
        self.history, self.steps, self.narrowed = history, steps, narrowed
        self.is_over = state.seat is None
        self.is_cut_short = not self.is_over and steps >= task.recipe.max_steps
        self.seat = None if self.is_cut_short else state.seat
        self._seen: dict[int, Sparse] = {}

    @cached_property
    def legal(self) -> dict[int, Places]:
        """Map each legal action, in rising order, to the moves that it stands for."""
        if self.seat is None:
            return {}
        actions, spare = ({}, self.narrowed[-1]) if self.narrowed else self._sort_moves()
        size = max(1, ceil(len(spare) / SPARE_ACTIONS))
        for number, start in enumerate(range(0, len(spare), size)):
            actions[self.task.first_spare + number] = spare[start : start + size]
        return dict(sorted(actions.items()))

    def after(self, action: Any) -> "Position":
        action = self._checked(action)
        places, history = self.legal[action], (*self.history, action)
        if len(places) > 1:
            return Position(self.task, self.seed, self.state, history, self.steps + 1, (*self.narrowed, places))
        state = self.state.copy()
        state.apply(self.state.moves()[places[0]])
        return Position(self.task, self.seed, state, history, self.steps + 1)

    def resampled(self, seat: int, seed: int) -> "Position":
        state = self.state.resample(seat, Chance(seed))
        # Another seat's options may change with the guess, so what it had narrowed them to no longer holds.
        narrowed = self.narrowed if seat == self.seat else ()
        return Position(self.task, self.seed, state, (*self.history, (seat, seed)), self.steps, narrowed)

    def following(self, step: Step) -> "Position":
        return self.resampled(*step) if isinstance(step, tuple) else self.after(step)

    def observation(self, seat: int) -> NDArray[np.float32]:
        places, values = self.sparse(seat)
        numbers = np.zeros(len(self.task.features), np.float32)
        numbers[places] = values
        return numbers

    def sparse(self, seat: int) -> Sparse:
        if seat not in self._seen:
            self._seen[seat] = self._observe(seat)
        return self._seen[seat]

    def returns(self) -> list[float]:
        """A sole winner gets 1 and the others share -1. Joint winners share what a sole winner would get."""
        seats, result = self.task.recipe.players, self.state.result()
        if result is not None and seats == 1:
            return [1.0 if result.winners else -1.0]
        if result is None or not result.winners:
            return [0.0] * seats
        return [(seats * (seat in result.winners) / len(result.winners) - 1) / (seats - 1) for seat in range(seats)]

    def text(self, action: Any) -> str:
        """Say what a legal action does now."""
        places = self.legal[self._checked(action)]
        first, last = self._texts[places[0]], self._texts[places[-1]]
        return first if len(places) == 1 else f"One of {len(places)} options, from {first} to {last}"

    def bot_action(self, bot: str) -> int:
        """Return the action that a bot would take. It wants the same move in each step of a decision."""
        choose = self.task.registry.bot(bot).choose
        if self.seat is None:
            raise IllegalMove("The game is over.", "Start another.")
        move = choose(Sight(self.state), Chance(self.seed, "bot", self.steps - len(self.narrowed)))
        place = self.state.moves().index(move)
        return next((action for action, places in self.legal.items() if place in places), next(iter(self.legal)))

    def __deepcopy__(self, memo: object) -> "Position":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the steps and not the state, which a stranger's game may not allow."""
        return replayed, (self.task, self.seed, self.history)

    @cached_property
    def _texts(self) -> list[str]:
        return [option.text for option in self.state.options()]

    def _observe(self, seat: int) -> Sparse:
        task = self.task
        seen = {**task.encoding.observe(self.state, seat), f"seat.{seat}": 1.0}
        if seat == self.seat:
            spare = sum(len(places) for action, places in self.legal.items() if action >= task.first_spare)
            seen |= {"deciding": 1, "spare.options": spare, "spare.step": len(self.narrowed)}
        try:
            places = np.fromiter(map(task.feature_numbers.__getitem__, seen), np.int32)
        except KeyError as error:
            cause = f"The encoding of {task.title} gave the feature {error}, which it does not list."
            raise PluginError(cause, "Add it to the encoding's features.") from None
        values = np.fromiter(seen.values(), np.float64).clip(-LARGEST_FEATURE, LARGEST_FEATURE).astype(np.float32)
        order = places.argsort()
        order = order[values[order] != 0]
        return places[order], values[order]

    def _sort_moves(self) -> tuple[dict[int, Places], Places]:
        """Return the moves that have an action of their own, and the rest in the order of their names."""
        names = self.task.encoding.name_moves(self.state)
        if len(names) != len(self.state.moves()):
            cause = f"The encoding of {self.task.title} named {len(names)} of {len(self.state.moves())} moves."
            raise PluginError(cause, "Give one name for each move.")
        actions: dict[int, Places] = {}
        spare = []
        for place, name in enumerate(names):
            action = self.task.action_numbers.get(name)
            if action is None or action in actions:
                spare.append(place)
            else:
                actions[action] = (place,)
        return actions, tuple(sorted(spare, key=names.__getitem__))

    def _checked(self, action: Any) -> int:
        try:
            number = index(action)
        except TypeError:
            number = -1
        if number not in self.legal:
            raise IllegalMove(f"The action {str(action)[:40]} is not legal now.", "Pick one that the mask allows.")
        return number


def replayed(task: Task, seed: int, history: Sequence[Step] = ()) -> Position:
    position = Position(task, seed, task.start(seed))
    for step in history:
        position = position.following(step)
    return position
