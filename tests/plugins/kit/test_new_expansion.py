import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from forgehall import ForgehallError, Registry
from forgehall_kit.command import new_expansion


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def generate(*arguments):
    return CliRunner().invoke(new_expansion, arguments, obj=Registry(), catch_exceptions=False).output


@pytest.mark.parametrize(
    ("game", "options"),
    [("keyforge", ["-e", "cota,moon-rise,other", "--deck", "random:moon-rise"]), ("kings-forge", [])],
)
def test_a_starter_passes_its_tests_and_plays_beside_another(machine, game, options):
    for name, id in (("Moon Rise", "moon-rise"), ("other", "other")):
        assert f"cd {id}" in generate(name, "--game", game)
        machine.install(machine.folder / id)

    # The tutorial's test plays the starters' random games.
    assert re.search(r"= \d+ passed, 1 des", machine.run("python", "-m", "pytest", "moon-rise", "-k", "not random"))
    listed = json.loads(machine.run("forgehall", "plugins", "--json"))
    assert ("moon-rise", ["moon-rise"]) in [(plugin["name"], plugin["expansions"]) for plugin in listed["plugins"]]
    assert not listed["problems"]
    log = machine.run("forgehall", "play", game, *options, "--seat", "random", "--seat", "random", "--seed", "1")
    assert "Moon Rise " in log
    assert log.splitlines()[-1].startswith("Game over")


@pytest.mark.parametrize("name", ["", "../up", "a/b", "9lives", "moon-", "mond\u00e4", "moon\n", 'a"b', "m" * 25])
def test_a_name_that_no_package_can_have_is_refused(tmp_path, name):
    with pytest.raises(ForgehallError, match="cannot name a package"):
        generate(name)

    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["cota", "kings_forge", "Bots"])
def test_an_installed_name_is_refused(name):
    with pytest.raises(ForgehallError, match="is installed"):
        generate(name)


def test_an_unknown_game_is_told_the_choices():
    with pytest.raises(ForgehallError, match="keyforge, kings-forge"):
        generate("moonrise", "--game", "chess")


def test_an_empty_folder_is_used_and_work_is_never_overwritten():
    Path("moonrise").mkdir()
    generate("moonrise")
    Path("moonrise/README.md").write_text("mine")

    with pytest.raises(ForgehallError, match="already"):
        generate("moonrise")
    assert Path("moonrise/README.md").read_text() == "mine"
