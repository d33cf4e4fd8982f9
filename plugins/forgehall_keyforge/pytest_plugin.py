"""The `table` fixture. pytest loads this module wherever forgehall is installed, so the rules are imported late."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

import pytest

from forgehall import Registry

if TYPE_CHECKING:
    from .testing import Table

_registry = cache(Registry)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "expansions(*sets): give the KeyForge `table` only these ids or CardSets")


@pytest.fixture
def table(request: pytest.FixtureRequest) -> Iterator[Table]:
    """A KeyForge table with every installed set, or those of an `expansions` mark. No question may be left open."""
    from .testing import Table

    mark = request.node.get_closest_marker("expansions")
    given = [each for each in mark.args if not isinstance(each, str)] if mark else []
    ids = [each for each in mark.args if isinstance(each, str)] if mark else None
    registry = _registry()
    installed = registry.expansions("keyforge")
    if registry.problems and (ids is None or not installed.keys() >= set(ids)):
        raise registry.problems[0]  # Otherwise a typo in a set would show only as its cards being unknown.
    table = Table([*registry.chosen("keyforge", ids), *given])
    yield table
    if question := table.open_question:
        pytest.fail(f"The test left a question open: {question}", pytrace=False)
