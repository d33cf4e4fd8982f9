"""One game with its set-up, and the numbering of its actions and features."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from forgehall import Data, Game, PluginError, Registry, Rules, Setup, State, UsageError, pack, unpack

from .view_encoding import ViewEncoding

MOST_STEPS = 5000
MOST_STEPS_ALLOWED = 10**9
SPARE_ACTIONS = 32
LARGEST_FEATURE = 1e6


class Recipe(NamedTuple):
    """All that makes a task, in any process. `settings` are packed."""

    game: str
    players: int
    expansions: tuple[str, ...]
    settings: bytes
    max_steps: int


class Task:
    """It never changes, so copies of an environment share it."""

    def __init__(self, recipe: Recipe, registry: Registry) -> None:
        self.recipe, self.registry = recipe, registry
        self.title = registry.game(recipe.game).title
        self.rules = registry.rules(recipe.game, recipe.expansions)
        names = tuple(f"Player {seat}" for seat in range(recipe.players))
        self.setup = Setup(recipe.game, names, 0, recipe.expansions, unpack(recipe.settings))
        self.start(0)  # Bad settings are refused here, and not at the first game.
        self.encoding = self.rules.encoding(self.setup) or ViewEncoding(self.rules, self.setup)
        self.first_spare = len(self.encoding.actions)
        self.actions = (*self.encoding.actions, *(f"spare {number}" for number in range(SPARE_ACTIONS)))
        own = (*(f"seat.{seat}" for seat in range(recipe.players)), "deciding", "spare.options", "spare.step")
        self.features = (*own, *self.encoding.features)
        self.action_numbers = self._numbered(self.encoding.actions)
        self.feature_numbers = self._numbered(self.features)
        _TASKS[recipe] = self

    def start(self, seed: int) -> State:
        return self.rules.start(replace(self.setup, seed=seed), silent=True)

    def __deepcopy__(self, memo: object) -> "Task":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return task_of, (self.recipe,)

    def _numbered(self, names: Sequence[str]) -> dict[str, int]:
        numbers = {name: number for number, name in enumerate(names)}
        if len(numbers) < len(names):
            twice = next(name for number, name in enumerate(names) if numbers[name] != number)
            raise PluginError(f"The encoding of {self.title} has the name {twice!r} twice.", "Rename one of them.")
        return numbers


_TASKS: WeakValueDictionary[Recipe, Task] = WeakValueDictionary()
_installed = cache(Registry)


def task_of(recipe: Recipe) -> Task:
    """Find a task that this process still holds, whether or not its game is installed; or else make it."""
    return _TASKS.get(recipe) or Task(recipe, _installed())


def make_task(
    game: str,
    players: int | None,
    expansions: Sequence[str] | None,
    settings: Mapping[str, object] | None,
    max_steps: int,
    registry: Registry | None = None,
) -> Task:
    """Check a caller's arguments, and read any files that the settings name."""
    registry = registry or _installed()
    offer = registry.game(str(game))
    players = offer.seats[0] if players is None else players
    if not isinstance(players, int) or players not in offer.seats:
        allowed = f"{offer.seats[0]} to {offer.seats[-1]}" if len(offer.seats) > 1 else offer.seats[0]
        raise UsageError(f"{offer.title} is not for {players!r} players.", f"Give {allowed}.")
    if not isinstance(max_steps, int) or not 1 <= max_steps <= MOST_STEPS_ALLOWED:
        raise UsageError(f"max_steps cannot be {max_steps!r}.", f"Give a number from 1 to {MOST_STEPS_ALLOWED:,}.")
    if not isinstance(settings, Mapping | None):
        raise UsageError("The settings are not a mapping.", 'Give them by name, as in settings={"first": 1}.')
    wanted = expansions.replace(",", " ").split() if isinstance(expansions, str) else expansions
    chosen = tuple(each.id for each in registry.chosen(offer.id, wanted))
    read = _read_settings(offer, registry.rules(offer.id, chosen), settings or {}, players)
    return Task(Recipe(offer.id, players, chosen, pack(read), max_steps), registry)


def _read_settings(game: Game, rules: Rules, given: Mapping[str, object], players: int) -> dict[str, Data]:
    def read(name: str, value: object) -> Data:
        if value is not None and not isinstance(value, str | int | os.PathLike):
            raise UsageError(f"The setting {name!r} cannot be {str(value)[:40]}.", "Give it as on the command line.")
        return None if value is None else rules.read_setting(name, str(value))

    per_seat, settings = {setting.name: setting.per_seat for setting in game.settings}, {}
    for name, value in given.items():
        if name not in per_seat:
            remedy = f"Choose from {', '.join(per_seat)}." if per_seat else "Give none."
            raise UsageError(f"{game.title} has no setting called {str(name)[:40]!r}.", remedy)
        if not per_seat[name]:
            settings[name] = read(name, value)
        elif not isinstance(value, list | tuple):
            settings[name] = [read(name, value)] * players
        elif len(value) == players:
            settings[name] = [read(name, each) for each in value]
        else:
            cause = f"The setting {name!r} has {len(value)} values for {players} players."
            raise UsageError(cause, "Give one for each seat, with None for the default, or a single one for all.")
    return {name: value for name, value in sorted(settings.items()) if value is not None}
