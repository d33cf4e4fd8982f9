"""Limits on the shape of the code that import-linter cannot see."""

import re
from collections import defaultdict
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from forgehall import Registry

ROOT = Path(__file__).parent.parent
FIRST_SETS = ("cota", "dm", "pv")
SETS = ["cota", "aoa", "wc", "mm", "dt", "woe", "gr", "menagerie", "as", "toc", "momu", "vm25", "pv", "cc", "dm"]


def sources(*folders):
    return [
        path
        for folder in folders
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".toml", ".template")
    ]


def lines(folder):
    return sum(len(path.read_text("utf-8").splitlines()) for path in sources(folder))


def python_lines(folder):
    return sum(len(path.read_text("utf-8").splitlines()) for path in (ROOT / folder).rglob("*.py"))


def cards_of(sets):
    return [card for card in Registry().rules("keyforge", sets).ruleset.definitions.values() if card.type != "rule"]


@pytest.fixture(scope="module")
def cards():
    return cards_of(SETS)


@pytest.mark.parametrize(
    ("folders", "words"),
    [
        (("core", "plugins", "frontends"), r"entrench|overwhelm|prophec|\bfates?\b"),
        (("core", "frontends"), r"keyforge|king.?s.forge|æmber|aember|creature"),
        (("core",), r"\b(archon|battleline|house|deck|card|dice|reap|craft)s?\b"),
    ],
)
def test_a_layer_has_no_word_of_what_is_built_on_it(folders, words):
    paths = [path for path in sources(*folders) if path.name != "old_names.toml"]  # Frozen names in old records.
    assert [path for path in paths if re.search(words, path.read_text("utf-8"), re.IGNORECASE)] == []


def test_no_file_outside_the_sets_names_the_tide():
    files = [path for folder in ("core", "plugins", "frontends") for path in (ROOT / folder).rglob("*.*")]
    written = [path for path in files if path.is_file() and path.suffix not in (".pyc", ".so", ".pyd")]

    assert {".py", ".js", ".css"} <= {path.suffix for path in written}
    assert [path for path in written if b"tide" in path.read_bytes().lower()] == []


def test_the_core_is_small():
    assert lines("core") <= 1800


def test_the_sets_are_whole(cards):
    assert (len(cards_of(FIRST_SETS)), len(cards)) == (963, 2710)


def test_the_sets_are_short(cards):
    assert python_lines("expansions") / len(cards) <= 6


def test_each_set_is_short_for_the_cards_that_it_brings():
    sets, seen, too_long = Registry().expansions("keyforge"), set(), {}
    for id in SETS:
        whole = {*sets[id].unprinted, *(each.card for each in (*sets[id].printings, *sets[id].anomalies))}
        new = {half for card in whole for half in (card, card.other_half or card)} - seen
        seen |= new
        if (each_card := python_lines(f"expansions/forgehall_{id}") / len(new)) > 7:
            too_long[id] = each_card
    assert too_long == {}


def code_of(word):
    """A word's class, and any function that it holds."""
    held = [getattr(word, field.name) for field in fields(word)] if is_dataclass(word) else []
    return [type(word), *(each.__code__ for each in held if hasattr(each, "__code__"))]


def test_few_cards_have_code_that_only_they_use(cards):
    users = defaultdict(set)
    for card in cards:
        for word in (word for ability in card.box.abilities for word in ability.walk()):
            for code in code_of(word):
                users[code].add(card.name)
    alone = set().union(*(names for names in users.values() if len(names) == 1))
    assert len(alone) / len(cards) < 0.05, sorted(alone)
