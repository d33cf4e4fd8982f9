import json
import subprocess
import sys
from types import SimpleNamespace

import click
import pytest

from forgehall import Command, hookimpl
from tests.frontends.cli.helpers import PLUGINS, run


def offering(*commands):
    return SimpleNamespace(forgehall_commands=hookimpl(lambda: commands))


def launched(*args):
    launches = []
    probe = Command("probe", "", lambda: click.command()(lambda launch: launches.append(launch)), ("me", "bot"))
    outcome = run("probe", *args, plugins=PLUGINS | {"probe": offering(probe)})
    assert outcome.status == 0, outcome.err
    return launches[0]


def test_the_default_launch_seats_me_against_the_first_bot_with_every_expansion():
    launch = launched()
    assert (launch.setup.game, launch.seats, launch.setup.names) == ("duel", ("me", "idle"), ("Player 1", "Idle Bot"))
    assert launch.setup.expansions == ("dawn", "dusk")
    assert launch.setup.seed != launched().setup.seed


def test_options_reach_the_setup():
    setup = launched("-e", "Dawn", "--seed", 7, "--banner", "red", "--mood", "wet", "--name", "Ada\x1b").setup
    assert (setup.expansions, setup.seed, setup.names) == (("dawn",), 7, ("Ada?", "Idle Bot"))
    assert setup.settings == {"banner": ["red", None], "mood": "wet"}


def test_bots_of_one_kind_are_numbered():
    assert launched("pig", "--seat=eager", "--seat=me", "--seat=eager").setup.names == (
        "Eager 1",
        "Player 2",
        "Eager 3",
    )


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("paly", 2, "Did you mean `play`?"),
        ("play chess", 2, "Choose from duel, pig"),
        ("play -e noon", 2, "Choose from dawn, dusk"),
        ("play --seat nobody", 2, "me, remote, idle, eager"),
        ("play --seat me --seat me --seat me", 2, "Duel has 2 seats, not 3"),
        ("play --banner a --banner b --banner c", 2, "3 times for 2 seats"),
        ("play pig --banner red", 2, "Pig has no --banner"),
        ("play --name Ada --name Ada", 2, "a name of its own"),
        (f"play --seed {2**64}", 2, "too large"),
        ("play --seed x", 2, "not a valid integer"),
        ("play --frontend web", 2, "Choose from plain, repl"),
        ("play --seat me --seat remote --seed 1", 2, "Leave out --seed"),
        ("play --listen 127.0.0.1:0", 2, "Add --seat remote"),
        ("play --banner unreadable", 1, "That banner cannot be read. Sew another."),
        ("play --position missing.toml", 1, "missing.toml"),
        ("resume", 1, "no saved game yet"),
        ("learn pig", 2, "Pig has no lessons"),
        ("learn --lesson last", 2, "Choose from first"),
        ("card zebra", 1, "No card or term matches"),
    ],
)
def test_an_error_is_a_message_and_a_status(line, status, message, home):
    outcome = run(*line.split())
    assert (outcome.status, outcome.out) == (status, "")
    assert message in outcome.err
    assert not home.exists()


def test_two_plugins_share_a_group_and_help_loads_neither():
    show = Command("bag show", "Show a bag.", lambda: click.command()(lambda: click.echo("shown")))
    plugins = PLUGINS | {"one": offering(show), "two": offering(Command("bag rank", "Rank bags.", lambda: 1 / 0))}
    assert "Bag commands: rank, show." in run("--help", plugins=plugins).out
    assert "Rank bags." in run("bag", "--help", plugins=plugins).out
    assert run("bag", "show", plugins=plugins).out == "shown\n"
    broken = run("bag", "rank", plugins=plugins)
    assert broken.status == 1
    assert "The plugin 'two' failed to load `bag rank`" in broken.err


def test_plugins_lists_offers_and_faults():
    plugins = PLUGINS | {"future": SimpleNamespace(FORGEHALL_API=9)}
    outcome = run("plugins", "--json", plugins=plugins)
    listed = json.loads(outcome.out)
    assert {each["name"]: each["expansions"] for each in listed["plugins"]}["duel"] == ["dawn", "dusk"]
    assert "'future' needs API version 9" in listed["problems"][0]["cause"]
    assert outcome.err.count("'future'") == 1
    assert "games: duel; expansions: dawn, dusk" in run("plugins").out


def test_an_installed_plugin_that_cannot_be_imported_is_named_and_the_rest_work(tmp_path, monkeypatch):
    (info := tmp_path / "broken-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: broken\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[forgehall]\nbroken = no_such_module\n")
    monkeypatch.syspath_prepend(tmp_path)
    outcome = run("plugins", plugins=None)
    assert outcome.status == 0
    assert "The plugin 'broken' failed to load (ModuleNotFoundError" in outcome.err
    assert "games: kings-forge" in outcome.out


@pytest.mark.parametrize(
    ("words", "names"),
    [("AETHER wolf", ["Æther Wolf"]), ("trlol", ["Bog Troll"]), ("line end", ["Flank"]), ("pot", ["Pot"])],
)
def test_card_finds_names_and_text(words, names):
    assert [line for line in run("card", *words.split()).out.splitlines() if not line.startswith(" ")] == names


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("re", ["replay", "resume", "review"]),
        ("play p", ["pig"]),
        ("play --seat e", ["eager"]),
        ("play -e dawn,d", ["dawn,dusk"]),
        ("resume --frontend p", ["plain"]),
    ],
)
def test_shell_completion(line, offered, monkeypatch):
    monkeypatch.setenv("_FORGEHALL_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"forgehall {line}")
    monkeypatch.setenv("COMP_CWORD", str(len(line.split())))
    assert run().out.split() == [f"plain,{word}" for word in offered]


def test_help_loads_no_rules_and_no_heavy_library():
    script = (
        "import atexit, sys; from forgehall_cli.main import main;"
        "atexit.register(lambda: print(*sys.modules, file=sys.stderr)); main(['--help'])"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stderr.split()
    assert "forgehall_cli.plugin" in loaded
    assert not {"asyncio", "prompt_toolkit", "rich", "httpx"} & set(loaded)
    assert not [name for name in loaded if name.startswith("forgehall_cota.")]


def test_the_bare_command_asks_and_then_plays():
    outcome = run(typed=["", "7", "dawn", "3", "unreadable", "2", "eager", "1", "1", "1", "1", "1"])
    assert "Choose from 1 to 2." in outcome.out
    assert "That banner cannot be read." in outcome.out
    assert "forgehall play duel -e dawn --banner blue --seat me --seat eager" in outcome.out
    assert outcome.last_line == "Game over: Player 1 wins."


def test_the_bare_command_offers_an_unfinished_game():
    run("play", typed=["summon troll"])
    assert "Player 1's line: Bog Troll" in run(typed=["resume"]).out


def test_the_bare_command_offers_only_lessons_that_exist():
    outcome = run(typed=["learn"])
    assert "Learn Pig" not in outcome.out
    assert "forgehall learn duel --lesson first" in outcome.out
    assert "Step 1 of 4" in outcome.out
