"""The `table` fixture. pytest loads this module wherever forgehall is installed, so it imports none of forgehall."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from forgehall import Registry

    from .testing import Table

_PROJECT_FILES = ("pyproject.toml", "setup.cfg", "setup.py", "requirements.txt", "tox.ini")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "expansions(*sets): give the KeyForge `table` only these ids or CardSets")


@pytest.fixture
def keyforge_table(request: pytest.FixtureRequest) -> Iterator[Table]:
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


@pytest.fixture
def table(request: pytest.FixtureRequest) -> Table:
    """The `keyforge_table`, in projects that use forgehall. Elsewhere so common a name means something else."""
    if not _uses_forgehall(request):
        message = "fixture 'table' not found. If you mean forgehall's KeyForge table, ask for 'keyforge_table'."
        raise pytest.FixtureLookupError("table", request, message)
    found: Table = request.getfixturevalue("keyforge_table")
    return found


def _uses_forgehall(request: pytest.FixtureRequest) -> bool:
    if "forgehall" in sys.modules or request.node.get_closest_marker("expansions"):
        return True
    return any(_names_forgehall(request.config.rootpath / name) for name in _PROJECT_FILES)


def _names_forgehall(path: Path) -> bool:
    return path.is_file() and b"forgehall" in path.read_bytes()


@cache
def _registry() -> Registry:
    from forgehall import Registry

    return Registry()
