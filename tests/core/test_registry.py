from types import SimpleNamespace

import forgehall_pig
import pytest

from forgehall import Expansion, Game, PluginError, Registry, UsageError, hookimpl
from tests.core import duel


def plugin(**members):
    return SimpleNamespace(**{name: hookimpl(each) if callable(each) else each for name, each in members.items()})


def raises():
    raise OSError("no disk")


@pytest.mark.parametrize(
    ("faulty", "cause", "remedy"),
    [
        (plugin(forgehall_game=lambda: None), "forgehall_game", "forgehall_games"),
        (plugin(forgehall_expansions=lambda title: []), "forgehall_expansions", "forgehall_expansions(game)"),
        (plugin(FORGEHALL_API=2), "API version 2", "Upgrade forgehall"),
        (plugin(forgehall_games=forgehall_pig.forgehall_games), "'pig', as 'pig' does", "another id"),
        (plugin(forgehall_games=lambda: raises()), "OSError: no disk, at test_registry.py, line", "uninstall"),
        (plugin(forgehall_games=lambda: ["chess"]), "no Game", "uninstall"),
        (plugin(forgehall_expansions=lambda game: [Expansion("sty", "Sty", ("farm",))]), "'farm'", "Install 'farm'"),
        (SimpleNamespace(forgehall_games=raises), "forgehall_games", "hookimpl"),
    ],
)
def test_a_faulty_plugin_is_named_and_skipped_and_the_rest_work(faulty, cause, remedy):
    registry = Registry({"pig": forgehall_pig, "stranger": faulty}, installed=False)
    assert list(registry.games()) == ["pig"]
    assert registry.expansions("pig") == {}
    (problem,) = registry.problems
    assert "'stranger'" in problem.cause
    assert cause in problem.cause
    assert remedy in problem.remedy


def test_a_doubled_id_is_settled_the_same_in_any_order():
    copy = plugin(forgehall_games=forgehall_pig.forgehall_games)
    for plugins in ({"a": copy, "b": forgehall_pig}, {"b": forgehall_pig, "a": copy}):
        registry = Registry(plugins, installed=False)
        assert registry.provider(registry.game("pig")) == "a"


def test_choosing_an_expansion_brings_those_it_requires():
    registry = Registry({"duel": duel}, installed=False)
    assert [each.id for each in registry.chosen("duel", ["dusk"])] == ["dawn", "dusk"]
    assert registry.rules("duel", ["dusk"]) is registry.rules("duel")


def test_an_unknown_id_lists_the_known_ones():
    with pytest.raises(UsageError, match="Choose from dawn, dusk"):
        Registry({"duel": duel}, installed=False).chosen("duel", ["noon"])


def test_a_game_that_cannot_be_assembled_names_its_plugin():
    broken = plugin(forgehall_games=lambda: [Game("go", "Go", range(2, 3), lambda expansions: raises())])
    with pytest.raises(PluginError, match=r"'stranger'.*no disk"):
        Registry({"stranger": broken}, installed=False).rules("go")
