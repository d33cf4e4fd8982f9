"""Where cards live, and that the import paths of release 1.0.0 still lead to them."""

import pkgutil
import subprocess
import sys
from dataclasses import replace
from importlib import import_module

import pytest

from forgehall import Registry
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
