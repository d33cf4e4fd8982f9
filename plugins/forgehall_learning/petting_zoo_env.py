"""The PettingZoo adapter."""

import secrets
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from forgehall import Chance, State, UsageError

from .drawing import drawn
from .position import Position, replayed
from .task import LARGEST_FEATURE, Task

RENDER_MODES = ("ansi", "human")
_SEEDS = 2**63


class GameEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_N` has seat N. `action_names` and `feature_names` say what each number stands for."""

    def __init__(self, task: Task, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise UsageError(f"There is no render mode {render_mode!r}.", f"Give {' or '.join(RENDER_MODES)}.")
        name = f"forgehall_{task.recipe.game.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": list(RENDER_MODES), "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(task.recipe.players)]
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        self.action_spaces = {agent: spaces.Discrete(len(task.actions)) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space(task) for agent in self.possible_agents}
        self._task = task
        self._seeds = Chance(secrets.randbits(63))
        self._position: Position | None = None

    @property
    def action_names(self) -> tuple[str, ...]:
        return self._task.actions

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self._task.features

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start the game of this seed. The games after it, which are given none, follow from it too."""
        if seed is None:
            seed = self._seeds.below(_SEEDS)
        else:
            self._seeds = Chance(seed := index(seed), "later games")
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_to(replayed(self._task, seed))

    def step(self, action: Any) -> None:
        """Take an action. An illegal one raises `IllegalMove`, and changes nothing."""
        if self._now.seat is not None:
            self._go_to(self._now.after(action))
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise UsageError("The game is over.", "Call reset() to start another.")

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self.possible_agents.index(agent), np.zeros(len(self._task.actions), np.int8)
        if seat == self._now.seat:
            mask[list(self._now.legal)] = 1
        return {"observation": self._now.observation(seat), "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(drawn(self._now))
        return drawn(self._now) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to free."""

    def action_text(self, action: int) -> str:
        """Say what a legal action does now, as a player would read it."""
        return self._now.text(action)

    def bot_action(self, bot: str) -> int:
        """Return the action that one of forgehall's bots, such as "random" or "search", would take now."""
        return self._now.bot_action(bot)

    def game_state(self) -> State:
        """Return a copy of the whole state, with all that is hidden. It is for analysis, and not for an agent."""
        return self._now.state.copy()

    @property
    def _now(self) -> Position:
        if self._position is None:
            raise UsageError("No game has been started.", "Call reset() first.")
        return self._position

    def _go_to(self, position: Position) -> None:
        self._position = position
        self.rewards = dict(zip(self.agents, position.returns(), strict=True))
        self.terminations = dict.fromkeys(self.agents, position.is_over)
        self.truncations = dict.fromkeys(self.agents, position.is_cut_short)
        self._accumulate_rewards()
        if position.seat is not None:
            self.agent_selection = self.possible_agents[position.seat]
        if self.render_mode == "human":
            self.render()


def _observation_space(task: Task) -> spaces.Dict:
    numbers = spaces.Box(-LARGEST_FEATURE, LARGEST_FEATURE, (len(task.features),), np.float32)
    return spaces.Dict({"observation": numbers, "action_mask": spaces.Box(0, 1, (len(task.actions),), np.int8)})
