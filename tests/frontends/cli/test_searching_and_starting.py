"""`forgehall card`'s options, and starting in awkward surroundings."""

import platform
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from types import SimpleNamespace

import pytest

from forgehall_cli import main, start
from forgehall_cli.quoting import command_line
from tests.frontends.cli.helpers import run
from tests.frontends.repl.terminal import Terminal


def cards(*options):
    outcome = run("card", "--all", "--game", "keyforge", *options, plugins=None)
    return [line for line in outcome.out.splitlines() if not line.startswith(" ")], outcome


def test_cards_are_found_by_every_option_at_once():
    found, _ = cards("--set", "cota", "--house", "Brob", "--type", "creature", "--trait", "giant", "--text", "heal 3")
    assert found == ["Troll"]


def test_an_option_given_twice_allows_either_value():
    found, _ = cards("--set", "call of the archons", "--trait", "faerie", "--trait", "witch", "--type", "creature")
    assert {"Dew Faerie", "Hunting Witch"} <= set(found)
    assert "Troll" not in found


def test_a_mistyped_value_is_refused_with_the_nearest():
    _, outcome = cards("--house", "brobnor")
    assert (outcome.status, outcome.err) == (2, "Error: There is no house 'brobnor'. Choose from Brobnar.\n")


def test_a_games_title_stands_once_before_a_setting():
    assert "King's Forge: King's Forge" not in " ".join(run("play", "--help", plugins=None).out.split())


def test_plugins_says_which_engines_are_compiled(monkeypatch):
    assert "pig is not compiled" in run("plugins").out
    monkeypatch.setitem(sys.modules, "forgehall_pig.fast", SimpleNamespace(__file__=f"fast{EXTENSION_SUFFIXES[0]}"))
    assert "pig is compiled" in run("plugins").out


@pytest.mark.parametrize(
    ("system", "line"),
    [
        ("Linux", """--deck 'C:\\my decks\\' 'A&B' 'The "Ox"'"""),
        ("Windows", '''--deck "C:\\my decks\\\\" "A&B" "The ""Ox"""'''),
    ],
)
def test_a_command_is_quoted_for_the_platforms_shell(monkeypatch, system, line):
    monkeypatch.setattr(platform, "system", lambda: system)
    assert command_line(["--deck", "C:\\my decks\\", "A&B", 'The "Ox"']) == line


def test_resume_goes_back_to_whichever_game_was_played_last():
    run("play", "-e", "cota", "--seat", "me", "--seat", "random", "--name", "Homebody", plugins=None)
    hosting = ("play", "kings-forge", "--seat", "me", "--seat", "remote")
    for command, shown in ((hosting, "forgehall join"), (("resume",), "Hosting this table again")):
        with Terminal(*command) as terminal:
            terminal.wait_for(shown)
            terminal.wait_for("quit")
            terminal.enter("quit")
            assert terminal.wait_for_exit() == 0
    run("play", "-e", "cota", "--seat", "me", "--seat", "random", "--name", "Homebody", plugins=None)
    assert "Homebody" in run("resume", plugins=None).out


def test_an_early_interrupt_leaves_no_traceback(monkeypatch):
    def interrupted():
        raise KeyboardInterrupt

    monkeypatch.setattr(main, "main", interrupted)
    with pytest.raises(SystemExit, match="130"):
        start.start()


def test_a_closed_output_gets_a_message(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    with pytest.raises(SystemExit, match="output is closed"):
        start.start()


def test_a_position_may_have_no_break_spaces(tmp_path):
    (path := tmp_path / "position.toml").write_text('line = ["Æther Imp", "Rat"]'.replace(" ", "\xa0"), "utf-8")
    assert "line: Æther Imp, Rat" in run("play", "--position", path).out
