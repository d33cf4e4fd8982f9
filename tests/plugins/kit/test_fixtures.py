import pytest

from forgehall import Registry
from forgehall_keyforge.testing import Side
from forgehall_keyforge.words import BROBNAR, CardSet, Creature, printings

LOOSE = CardSet("loose", "Loose", printings=printings(BROBNAR, common={Creature("Loose Giant", power=9): 1}))

OPEN_QUESTION = """
import pytest
from forgehall_keyforge.testing import Side

@pytest.mark.expansions("cota")
def test_it(table):
    ada, _ = table.seat(Side(house="Brobnar", hand=["Troll"], battleline=["Bumpsy"]))
    ada.play("Troll")
"""


def test_the_table_has_every_installed_set(table):
    assert set(table.rules.ruleset.sets) == set(Registry().expansions("keyforge"))


@pytest.mark.expansions("cota", LOOSE)
def test_a_mark_picks_installed_sets_and_loose_ones(table):
    ada, _ = table.seat(Side(house="Brobnar", battleline=["Loose Giant", "Troll"]))

    assert list(table.rules.ruleset.sets) == ["cota", "loose"]
    assert ada["Loose Giant"].power == 9


def test_a_question_left_open_fails_the_test(machine):
    (machine.folder / "test_open.py").write_text(OPEN_QUESTION)

    with pytest.raises(AssertionError, match="left a question open: Choose a flank"):
        machine.run("python", "-m", "pytest", "test_open.py")


def test_a_set_that_fails_to_load_is_blamed(machine):
    machine.run("forgehall", "new-expansion", "moon")
    machine.install(machine.folder / "moon")
    (machine.folder / "moon/forgehall_moon/keywords.py").write_text("MEND = Kyeword()")

    with pytest.raises(AssertionError, match=r"PluginError: The plugin 'moon' .*Kyeword"):
        machine.run("python", "-m", "pytest", "-x", "moon")


def test_the_pytest_plugins_load_nothing_else_of_forgehall(machine):
    script = "import sys, forgehall_kit.pytest_plugin, forgehall_keyforge.pytest_plugin"
    loaded = machine.run("python", "-c", f"{script}; print(*sys.modules)").split()

    assert {name for name in loaded if name.startswith(("forgehall", "click", "msg"))} == {
        "forgehall_kit",
        "forgehall_kit.pytest_plugin",
        "forgehall_keyforge",
        "forgehall_keyforge.pytest_plugin",
    }


def test_a_strangers_undefined_table_is_not_found(machine):
    (machine.folder / "test_sql.py").write_text("def test_rows(table):\n    pass\n")

    with pytest.raises(AssertionError, match="fixture 'table' not found"):
        machine.run("python", "-m", "pytest", "test_sql.py")


@pytest.mark.parametrize(("fixture", "project"), [("keyforge_table", "[]"), ("table", '["forgehall"]')])
def test_a_test_that_imports_nothing_can_have_the_table(machine, fixture, project):
    (machine.folder / "pyproject.toml").write_text(f"[project]\ndependencies = {project}\n[tool.pytest.ini_options]\n")
    (machine.folder / "test_it.py").write_text(f"def test_it({fixture}):\n    assert {fixture}.rules.ruleset.sets\n")

    assert "1 passed" in machine.run("python", "-m", "pytest", "test_it.py")
