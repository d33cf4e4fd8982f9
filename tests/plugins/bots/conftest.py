import pytest

from forgehall import Registry
from forgehall_bots import plugin
from tests.plugins.bots import duel


@pytest.fixture
def registry(tmp_path, monkeypatch):
    monkeypatch.setenv("FORGEHALL_HOME", str(tmp_path))
    return Registry({"duel": duel, "bots": plugin}, installed=False)
