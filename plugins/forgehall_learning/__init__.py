"""Any installed game as a PettingZoo environment or an OpenSpiel game. docs/learning.md describes them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from forgehall import Registry, UsageError

from .task import MOST_STEPS, make_task

if TYPE_CHECKING:
    from .petting_zoo_env import GameEnv
    from .spiel_game import SpielGame

__all__ = ["open_spiel_game", "pettingzoo_env"]

_LIBRARIES = ("gymnasium", "numpy", "pettingzoo", "pyspiel")


def pettingzoo_env(
    game: str,
    *,
    players: int | None = None,
    expansions: Sequence[str] | None = None,
    settings: Mapping[str, object] | None = None,
    max_steps: int = MOST_STEPS,
    render_mode: str | None = None,
    registry: Registry | None = None,
) -> "GameEnv":
    """Return a game as a PettingZoo AEC environment. `settings` are given as on the command line."""
    with _extra("pettingzoo"):
        from .petting_zoo_env import GameEnv
    return GameEnv(make_task(game, players, expansions, settings, max_steps, registry), render_mode)


def open_spiel_game(
    game: str,
    *,
    players: int | None = None,
    expansions: Sequence[str] | None = None,
    settings: Mapping[str, object] | None = None,
    max_steps: int = MOST_STEPS,
    registry: Registry | None = None,
) -> "SpielGame":
    """Return a game as a `pyspiel.Game`. `settings` are given as on the command line."""
    with _extra("open-spiel"):
        from .spiel_game import game_of
    return game_of(make_task(game, players, expansions, settings, max_steps, registry))


class _MissingExtra(UsageError, ImportError):
    """Programs catch it either way."""


@contextmanager
def _extra(name: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (library := (error.name or "").partition(".")[0]) not in _LIBRARIES:
            raise
        cause = f"This adapter needs the {name} extra, and {library} is not installed."
        raise _MissingExtra(cause, f"In the checkout, run: pip install '.[{name}]'") from None
