"""The examples in the manual run, and the expansion among them shows that plugins can add cards and actions."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path
from types import ModuleType

import pytest
from click.testing import CliRunner

import forgehall_kings_forge
from forgehall import Chance, Expansion, MalformedData, PluginError, Registry
from forgehall_kings_forge import plugin
from forgehall_kings_forge.box.effect_reader import effect_readers
from forgehall_kings_forge.box.reader import read_box
from forgehall_kings_forge.command import odds
from forgehall_kings_forge.rules import KingsForge
from tests.plugins.kings_forge.helpers import DEFAULT_BOX, RULES, Game, setup

DOCS = Path(__file__).parents[3] / "docs"


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[1]


@pytest.fixture(scope="module")
def registry():
    tolls = ModuleType(__name__)
    exec(block("kings-forge-box.md", "python"), vars(tolls))
    return Registry({"kings-forge": plugin, "tolls": tolls}, installed=False)


def test_the_odds_examples_print_what_is_shown():
    lines = block("kings-forge.md", "console").splitlines()
    for command, shown in zip(lines[::2], lines[1::2], strict=True):
        assert CliRunner().invoke(odds, command.split()[3:], obj=Registry()).output == shown + "\n"


def test_the_position_example_allows_its_steal():
    state = RULES.arrange(setup(), tomllib.loads(block("kings-forge.md", "toml")))
    assert "steal:Wizard's Goblet" in [option.name for option in state.options()]


def test_the_box_example_reads():
    box = read_box(block("kings-forge-box.md", "toml").encode(), effect_readers({}))
    assert box.gathers[0].actions[0].text() == "1 metal!, 1 any > 2 wood"


def test_the_public_api_is_pinned():
    assert forgehall_kings_forge.__all__ == ["Effect", "KingsForgeExpansion", "Scene"]


def test_an_expansion_adds_cards_and_a_kind_of_action(registry):
    rules = registry.rules("kings-forge")
    game = Game({}, {}, {"supply": "1 gem"}, rules=rules, row=["Toll House"], crafts=["Tax Chest"])
    assert game.option("take toll house top").text == "Toll House top: 1 metal from each rival, for 1 metal"
    game.play("take toll house top")
    assert game.log[1:] == ["Ben loses 1 metal.", "Ada gains 1 metal to the smithy."]
    assert {"toll", "Tax Chest", "Toll House"} <= rules.glossary().keys()
    assert "Tax Chest" not in registry.rules("kings-forge", []).glossary()
    game.state.play_randomly(Chance(0), 200)
    assert not list(game.state.faults())


def test_an_expansions_action_can_roll_and_ask_and_acts_only_once(registry):
    game = Game({}, {}, {"supply": "2 wood"}, rules=registry.rules("kings-forge"), row=["Toll House"]).will_roll(4, 1)
    assert game.play("take toll house bottom", "cy").words == ["supply", "smithy"]
    game.play("supply")
    assert (game.dice(0), game.dice(2)) == ("3 metal, 1 wood", "1 wood")
    assert game.log[1:] == ["Ada rolls a metal die of the stock: 4.", "Ada gets 1 wood from Cy, to the supply."]


def test_every_rule_number_that_is_cited_can_be_looked_up():
    number = r"\b[KR][0-9]{1,2}\b"
    listed = re.findall(
        f"^\\| ({number}) \\|", (DOCS / "kings-forge-rules.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    sources = [
        *Path(plugin.__file__).parent.rglob("*.py"),
        *Path(__file__).parent.glob("*.py"),
        *DOCS.glob("kings*.md"),
    ]
    cited = {each for path in sources for each in re.findall(number, path.read_text(encoding="utf-8"))}
    assert "K73" in cited
    assert cited <= set(listed)


def test_a_players_box_may_use_an_expansions_action(registry):
    rules, box = registry.rules("kings-forge"), DEFAULT_BOX.replace('gain = "4 metal"', 'toll = "gem"')
    assert "1 gem from each rival" in rules.start(setup(box=box)).answer(0, "why", "caravan")
    with pytest.raises(MalformedData, match="'Caravan', top action: in `toll`, the value must be a colour"):
        rules.start(setup(box=box.replace('toll = "gem"', "toll = 3")))


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"effects": {}}, "'tolls', gather card 'Toll House', top action: 'toll' is not a known key"),
        ({"effects": {"gain": str}}, "'tolls' adds the effect 'gain'"),
        ({"cards": 'craft = [{ name = "Nail", rank = 1, needs = "gem 1" }]'}, "'tolls' clashes .* both have rank 1"),
    ],
)
def test_a_faulty_expansion_is_named(registry, changes, fault):
    with pytest.raises(PluginError, match=fault):
        KingsForge([replace(registry.expansions("kings-forge")["tolls"], **changes)])


def test_an_expansion_of_the_wrong_class_is_named():
    with pytest.raises(PluginError, match="'plain' is not a KingsForgeExpansion"):
        KingsForge([Expansion("plain", "Plain")])
