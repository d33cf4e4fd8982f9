"""docs/protocol.md keeps up with the code."""

import re
from dataclasses import fields, is_dataclass

import pytest

from forgehall import protocol, view
from forgehall_net.wire import club, messages
from forgehall_repl import clocks
from tests.frontends.net.helpers import ROOT

PAGE = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
MODULES = (protocol, view, messages, club, clocks)
SHAPES = {each for module in MODULES for each in vars(module).values() if is_dataclass(each)}


@pytest.mark.parametrize(
    "shape", sorted(SHAPES - {protocol.Message, clocks.Countdown}, key=str), ids=lambda shape: shape.__name__
)
def test_every_message_and_field_is_described(shape):
    rows = " ".join(re.findall(rf"^\| `?{shape.__name__}`? \|.*", PAGE, re.IGNORECASE | re.MULTILINE))
    assert rows
    assert {field.name for field in fields(shape)} <= set(re.findall(r"`(\w+)\??`", rows))


def test_the_error_codes_are_those_in_use():
    sources = (*ROOT.glob("core/**/*.py"), *ROOT.glob("frontends/forgehall_net/**/*.py"))
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    described = re.findall(r"^\| `([\w-]+)`", PAGE.partition("## Errors")[2], re.MULTILINE)
    assert set(re.findall(r'Refus(?:al|ed)\(\s*"([\w-]+)"', code)) == set(described)
