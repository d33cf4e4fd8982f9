"""The `check_game` fixture. pytest loads this module wherever forgehall is installed, so it imports little."""

from collections.abc import Callable

import pytest


@pytest.fixture
def check_game() -> Callable[..., None]:
    """Play random games, and fail at the first breach of forgehall's contract: `check_game("keyforge", ["cota"])`."""
    from .checks import check_game

    return check_game
