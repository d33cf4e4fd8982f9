"""The plugins under docs/examples work from outside the engine."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.plugins.kit.helpers import ROOT, Machine, finish

TYPED = "roll\nroll\nhold\n" * 500


def install(machine, name):
    machine.install(shutil.copytree(ROOT / "docs/examples" / name, machine.folder / name))


@pytest.mark.parametrize("name", ["pig", "crown", "chests"])
def test_an_examples_own_tests_pass(machine, name):
    install(machine, name)

    assert re.search(r"= \d+ passed in ", machine.run("python", "-m", "pytest", name))


@pytest.mark.parametrize(("name", "extra"), [("crown", "The Crown"), ("chests", " Map")])
def test_an_examples_deck_can_be_saved_and_played(machine, name, extra):
    install(machine, name)
    machine.run("forgehall", "deck", "new", name, "--seed", "1", "-o", "deck.json")

    assert extra in machine.run("forgehall", "deck", "show", "deck.json")
    game = ("play", "-e", name, "--deck", "deck.json", "--seat", "random", "--seat", "random", "--seed", "1")
    assert machine.run("forgehall", *game).splitlines()[-1].startswith("Game over")


def test_pig_plays_in_the_repl(machine):
    install(machine, "pig")
    output = machine.run("forgehall", "play", "pig", "--seat", "me", "--seat", "greedy", "--seed", "1", typed=TYPED)

    assert "Roll or hold?" in output
    assert re.match(r"Game over.* wins with \d+", output.splitlines()[-1])


def test_pig_plays_over_the_network_with_a_guest_who_lacks_it(machine, tmp_path):
    guests_machine = Machine(tmp_path / "guest", machine.bytecode)
    guests_machine.folder.mkdir()
    install(machine, "pig")
    host = machine.start("forgehall", "play", "pig", "--seat", "me", "--seat", "remote")
    try:
        invitation = next(line.split() for line in host.stdout if line.startswith("forgehall join 127.0.0.1:"))
        with ThreadPoolExecutor() as readers:
            outputs = list(readers.map(finish, [host, guests_machine.start(*invitation)], [TYPED, TYPED]))
    finally:
        host.kill()

    assert len({re.match(r"Game over.*?(\d+)\.", output.splitlines()[-1])[1] for output in outputs}) == 1
