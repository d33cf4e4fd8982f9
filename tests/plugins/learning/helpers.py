import os
from importlib.util import find_spec

import forgehall_pig
import pytest

from forgehall import Registry
from forgehall_bots import plugin as bots


def needs(module, extra):
    """Skip a file of tests whose extra is missing, unless nothing may be skipped."""
    if find_spec(module) is None:
        reason = f"{module} is not installed: pip install '.[{extra}]'"
        if os.environ.get("FORGEHALL_SKIP_NOTHING"):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason, allow_module_level=True)


def with_pig():
    return Registry({"pig": forgehall_pig, "bots": bots}, installed=False)


# Players who pick any legal action throw their dice away, and take thousands of steps to finish King's Forge.
each_game = pytest.mark.parametrize(
    ("game", "arguments"),
    [("keyforge", {}), ("kings-forge", {"max_steps": 300}), ("pig", {"players": 3, "registry": with_pig()})],
    ids=["keyforge", "kings-forge", "pig"],
)
