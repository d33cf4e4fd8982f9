"""Runs the command in this process, with Duel as the default game and Pig beside it."""

import io
import sys
from dataclasses import dataclass
from types import SimpleNamespace
from unittest import mock

import forgehall_pig
import pytest

from forgehall import Bot, Registry, hookimpl
from forgehall_cli import plugin as cli
from forgehall_cli.main import main
from forgehall_repl import plugin as repl
from tests.core import duel

BOTS = [
    Bot("idle", "Only ever passes.", lambda sight, chance: sight.moves()[-1], order=0),
    Bot("eager", "Takes the first move.", lambda sight, chance: sight.moves()[0]),
]
PLUGINS = {
    "cli": cli,
    "repl": repl,
    "duel": duel,
    "pig": forgehall_pig,
    "bots": SimpleNamespace(forgehall_bots=hookimpl(lambda: BOTS)),
}


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def last_line(self):
        return self.out.splitlines()[-1]

    def after(self, typed):
        """Return what was printed in answer to the last time that a line was typed."""
        return self.out.rsplit(f"> {typed}\n", 1)[1].split("\n> ")[0]


def run(*args, typed=(), plugins=PLUGINS):
    """`plugins` None stands for the installed ones."""
    stdin = io.TextIOWrapper(io.BytesIO("".join(f"{line}\n" for line in typed).encode()))
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="", write_through=True) for _ in range(2))
    with mock.patch.multiple(sys, stdin=stdin, stdout=out, stderr=err), pytest.raises(SystemExit) as ending:
        main([str(each) for each in args], Registry(plugins, installed=plugins is None))
    return Outcome(ending.value.code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FORGEHALL_HOME", str(tmp_path / "home"))
    for name in ("FORGEHALL_FRONTEND", "FORGEHALL_ASCII", "FORGEHALL_DEBUG", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"
