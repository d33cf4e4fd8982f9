"""The OpenSpiel adapter. Importing it registers the game "forgehall", whose parameters say which game is meant."""

from base64 import b32decode, b32encode
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pyspiel

from forgehall import IllegalMove, UsageError

from .position import replayed
from .recall import Trail
from .task import MOST_STEPS, Recipe, Task, make_task, task_of

SEED_BYTES = 4
"""A game begins with a chance node for each byte of its seed."""

_BYTE_VALUES = 256
_PARAMETERS = {"game": "", "players": 0, "expansions": "", "settings": "", "max_steps": MOST_STEPS}
_PACKED = "packed_"


def _game_type(title: str, seats: range) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name="forgehall",
        long_name=title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if seats[-1] > 1 else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=seats[-1],
        min_num_players=seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_PARAMETERS,
        default_loadable=False,
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """`action_names` and `feature_names` say what each number stands for."""

    def __init__(self, parameters: Mapping[str, Any]) -> None:
        task = _task_in(_PARAMETERS | dict(parameters))
        players = task.recipe.players
        info = pyspiel.GameInfo(
            num_distinct_actions=len(task.actions),
            max_chance_outcomes=_BYTE_VALUES,
            num_players=players,
            min_utility=-1 / max(1, players - 1),
            max_utility=1.0,
            utility_sum=0.0 if players > 1 else None,
            max_game_length=task.recipe.max_steps,
        )
        super().__init__(_game_type(task.title, range(players, players + 1)), info, _parameters_of(task.recipe))
        self._task = task
        self.action_names, self.feature_names = task.actions, task.features

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if not isinstance(iig_obs_type, pyspiel.IIGObservationType):  # OpenSpiel may pass the parameters alone.
            iig_obs_type, params = pyspiel.IIGObservationType(perfect_recall=False), params or iig_obs_type
        if params or not iig_obs_type.public_info or iig_obs_type.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise UsageError("An observation is all that one player may know.", "Ask for the default kind.")
        return _Observer(len(self.feature_names), perfect_recall=iig_obs_type.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return game_of, (self._task,)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serialises a state by its attributes."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._task = game._task
        self._seed = b""
        self._trail: Trail | None = None

    def current_player(self) -> int:
        if self._trail is None:
            return int(pyspiel.PlayerId.CHANCE)
        seat = self._trail.position.seat
        return int(pyspiel.PlayerId.TERMINAL) if seat is None else seat

    def is_terminal(self) -> bool:
        return self._trail is not None and self._trail.position.seat is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [] if self._trail else [(byte, 1 / _BYTE_VALUES) for byte in range(_BYTE_VALUES)]

    def returns(self) -> list[float]:
        return self._trail.position.returns() if self._trail else [0.0] * self._task.recipe.players

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> "SpielState":
        """Return a state in which all that the player cannot know, future chance included, is drawn afresh."""
        twin: SpielState = self.clone()
        if self._trail:
            twin._trail = self._trail.following((player_id, int(probability_sampler() * 2**53)))
        return twin

    def bot_action(self, bot: str) -> int:
        """Return the action that one of forgehall's bots, such as "random" or "search", would take now."""
        if self._trail is None:
            raise IllegalMove("This is a chance node.", "Apply one of its outcomes.")
        return self._trail.position.bot_action(bot)

    def _legal_actions(self, player: int) -> list[int]:
        return list(self._trail.position.legal) if self._trail else []

    def _apply_action(self, action: int) -> None:
        if self._trail:
            self._trail = self._trail.following(action)
        elif action not in range(_BYTE_VALUES):
            raise IllegalMove(f"{action} is no outcome of this chance node.", f"Pick one below {_BYTE_VALUES}.")
        else:
            self._seed += bytes([action])
            if len(self._seed) == SEED_BYTES:
                self._trail = Trail(replayed(self._task, int.from_bytes(self._seed)))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        name, position = self._task.actions[action], self._trail and self._trail.position
        return (
            f"{name}: {position.text(action)}"
            if position and position.seat == player and action in position.legal
            else name
        )

    def __str__(self) -> str:
        if self._trail is None:
            return f"{self._task.title}, with the seed bytes {list(self._seed)} so far"
        position = self._trail.position
        return f"{self._task.title}, seed {position.seed}, turn {position.state.turn}, after {list(position.history)}"

    def __deepcopy__(self, memo: object) -> "SpielState":
        twin: SpielState = self.clone()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return _deserialised, (self.get_game(), self.serialize())


class _Observer:
    """With `perfect_recall` it has only a string, as no tensor of a fixed size could hold a whole game."""

    def __init__(self, size: int, *, perfect_recall: bool) -> None:
        self.tensor = None if perfect_recall else np.zeros(size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state._trail.position.observation(player) if state._trail else 0

    def string_from(self, state: SpielState, player: int) -> str:
        if state._trail is None:
            return ""
        if self.tensor is None:
            return state._trail.recall(player)
        places, values = (part.tolist() for part in state._trail.position.sparse(player))
        names = state._task.features
        return "\n".join([f"{names[place]} {value:g}" for place, value in zip(places, values, strict=True)])


def game_of(task: Task) -> SpielGame:
    return SpielGame(_parameters_of(task.recipe))


def _deserialised(game: SpielGame, text: str) -> SpielState:
    state: SpielState = game.deserialize_state(text)
    return state


def _parameters_of(recipe: Recipe) -> dict[str, Any]:
    """OpenSpiel writes these as text, in which a comma, a bracket or an equals sign would mean something else."""
    settings = _PACKED + b32encode(recipe.settings).decode().replace("=", "_")
    return recipe._asdict() | {"expansions": "+".join(recipe.expansions), "settings": settings}


def _task_in(parameters: Mapping[str, Any]) -> Task:
    game, players, expansions, settings, max_steps = (parameters[name] for name in _PARAMETERS)
    chosen = tuple(expansions.replace("+", " ").split())
    if not settings:  # A person wrote these, as in load_game("forgehall(game=pig,players=3)").
        return make_task(game, players or None, chosen or None, None, max_steps)
    try:
        packed = b32decode(settings.removeprefix(_PACKED).replace("_", "="))
    except ValueError:
        raise UsageError("The settings in a game's name are packed.", "Give them to open_spiel_game().") from None
    return task_of(Recipe(game, players, chosen, packed, max_steps))


pyspiel.register_game(_game_type("A game of forgehall", range(1, 101)), SpielGame)
