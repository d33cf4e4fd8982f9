"""Where cards live, and that the import paths of release 1.0.0 still lead to them."""

import os
import pkgutil
import subprocess
import sys
from dataclasses import replace
from importlib import import_module

import pytest

from forgehall import ForgehallError, PluginError, Registry
from forgehall_keyforge.model import Definition

SETS = Registry().expansions("keyforge")
OWN = [id for id in SETS if hasattr(sys.modules.get(f"forgehall_{id}"), "SET")]


@pytest.mark.parametrize("id", OWN)
def test_every_card_in_a_module_is_the_one_that_the_sets_print(id):
    printed = Registry().rules("keyforge").ruleset.definitions
    package = import_module(f"forgehall_{id}")
    modules = [import_module(f"{package.__name__}.{each.name}") for each in pkgutil.iter_modules(package.__path__)]
    cards = [value for module in modules for value in vars(module).values() if isinstance(value, Definition)]
    assert [card.id for card in cards if printed.get(card.id) is not card] == []


def test_a_moved_card_keeps_its_old_path():
    import forgehall_aoa.dis
    from forgehall_dm.houses import SKYBORN
    from forgehall_pv.dis import BANISH, PRINTINGS

    assert BANISH is forgehall_aoa.dis.BANISH
    assert [each.number for each in PRINTINGS if each.card is BANISH] == ["31"]
    assert SKYBORN in {each.house for each in SETS["dm"].printings}
    assert not hasattr(import_module("forgehall_pv.dis"), "TROLL")


def test_a_set_can_be_varied_like_any_dataclass():
    renamed = replace(SETS["cota"], id="mine")
    assert (renamed.id, renamed.printings) == ("mine", SETS["cota"].printings)


def test_an_unchosen_set_loads_no_cards():
    program = "import sys, forgehall; forgehall.Registry().rules('keyforge', ['cota']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert {name.partition(".")[0] for name in loaded if "." in name} & {f"forgehall_{id}" for id in OWN} == {
        "forgehall_cota"
    }


def test_every_card_passes_the_checks_that_a_game_leaves_out():
    program = "import forgehall; forgehall.Registry().rules('keyforge')"
    subprocess.run([sys.executable, "-c", program], env=os.environ | {"FORGEHALL_DEBUG": "1"}, check=True)


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Return a function that writes a set after the base set, and loads it."""
    monkeypatch.syspath_prepend(tmp_path)

    def load(rows, card="Creature('Ogre', power=9)", tested=False):
        folder = tmp_path / f"set_{tmp_path.name}"
        folder.mkdir()
        about = f"SetPackage(__name__, 'mine', 'Mine', follows='forgehall_cota', tested={tested})"
        (folder / "__init__.py").write_text(f"from forgehall_keyforge.sets import SetPackage\nSET = {about}")
        (folder / "brobnar.py").write_text(f"from forgehall_keyforge.words import *\nOGRE = {card}")
        (folder / "printings.tsv").write_text("number card house rarity\n".replace(" ", "\t") + rows.replace(" ", "\t"))
        return import_module(folder.name).SET.card_set()

    return load


def test_a_reprint_needs_only_its_id(package):
    cards = package("1 ogre brobnar common\n2 troll dis rare")
    assert [(each.card.name, each.house.id) for each in cards.printings] == [("Ogre", "brobnar"), ("Troll", "dis")]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("1 oger brobnar common", "lists the card 'oger', which no module defines"),
        ("1 ogre brobnarr common", "unknown house 'brobnarr'"),
        ("1 ogre common", "printings.tsv cannot be read"),
    ],
)
def test_a_wrong_printing_is_a_clear_error(package, rows, cause):
    with pytest.raises(PluginError, match=cause):
        package(rows)


@pytest.mark.parametrize(("tested", "debug"), [(False, ""), (True, "1")])
def test_a_faulty_card_is_refused_unless_its_set_leaves_that_to_its_tests(package, monkeypatch, tested, debug):
    monkeypatch.setenv("FORGEHALL_DEBUG", debug)
    with pytest.raises(ForgehallError, match="Ogre"):
        package("1 ogre brobnar common", "Creature('Ogre', power=-1)", tested)
