"""Real deck files, where the folder of them is at hand."""

import json

import pytest

from forgehall import Chance
from forgehall_keyforge.decks.sources.reading import read_all
from tests.plugins.keyforge.decks.helpers import ROOT, RULES, run, setup, shown

FOLDER = ROOT.parent / "shared" / "decks"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes()) if FOLDER.is_dir() else {}
WITH_DECKS = [name for name, decks in EXPECTED.items() if decks]

pytestmark = pytest.mark.skipif(not EXPECTED, reason="../shared/decks is not here")


MORE = sorted(f"more/{path.name}" for path in FOLDER.glob("more/*.json"))


def play_each(name):
    for setting in read_all(str(FOLDER / name), RULES.ruleset):
        state = RULES.start(setup(deck=[setting, setting]), silent=True)
        state.play_randomly(Chance(1), 20_000)
        assert state.result()


@pytest.mark.parametrize("name", WITH_DECKS)
def test_each_deck_is_as_expected_and_plays_to_the_end(name):
    for deck, expected in zip(shown(FOLDER / name), EXPECTED[name], strict=True):
        assert {key: deck[key] for key in expected} == expected | {"playable": True}
    play_each(name)


@pytest.mark.parametrize("name", MORE)
def test_each_further_deck_has_its_extra_card_and_plays_to_the_end(name):
    decks = shown(FOLDER / name)
    listed = json.loads((FOLDER / name).read_bytes())
    assert len(decks) == (len(listed) if isinstance(listed, list) else 1)
    for deck in decks:
        assert deck["playable"]
        assert len(deck["cards"]) == 36
        assert len(deck.get("extras", ())) == (deck["set"] in ("DT", "WoE", "ToC"))
    play_each(name)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("dok-deck-no-cards.json", ["without its cards", "cd7591d1"]),
        ("mv-list-no-cards.json", ["without its cards", "9d982c02"]),
        ("dok-export-2019-maverick.csv", ["13 Brobnar", "11 Untamed", "maverick", "1eff93b7"]),
    ],
)
def test_the_others_say_why_they_cannot_be_played(name, words):
    outcome = run("play", "--deck", FOLDER / name)
    assert outcome.status == 1
    assert [word for word in words if word not in outcome.err] == []


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("dok-export-2019.csv#Rattacat", "Age of Ascension"),
        ("dok-list-other-sets.json#1", "Æmber Skies"),
        ("dok-list-other-sets.json#2", "Worlds Collide"),
        ("dok-list-other-sets.json#3", "More Mutation"),
        ("keyteki-standalone.json", "Mass Mutation"),
        ("mv-deck-toc-pupa.json", "Tokens of Change"),
    ],
)
def test_a_deck_of_an_unchosen_set_names_it(name, title):
    outcome = run("play", "-e", "cota,pv,dm", "--deck", FOLDER / name)
    assert outcome.status
    assert title in outcome.err


def test_ratings_and_results_are_read():
    assert shown(FOLDER / "dok-deck-parker.json")[0]["ratings"].items() >= {"sas": 73, "aerc": 59}.items()
    assert shown(FOLDER / "dok-export-2019.csv#1")[0]["ratings"].items() >= {"sas": 92, "aerc": 68.3, "wins": 0}.items()


def test_a_deck_keeps_its_chains():
    assert shown(FOLDER / "mv-list-red-mage.json")[0]["chains"] == 2
