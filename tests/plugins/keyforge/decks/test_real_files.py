"""Real deck files, where the folder of them is at hand."""

import json

import pytest

from forgehall import Chance
from tests.plugins.keyforge.decks.helpers import ROOT, RULES, run, setup, shown

FOLDER = ROOT.parent / "shared" / "decks"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes()) if FOLDER.is_dir() else {}
WITH_DECKS = [name for name, decks in EXPECTED.items() if decks]

pytestmark = pytest.mark.skipif(not EXPECTED, reason="../shared/decks is not here")


def without_top_halves(cards):
    """The two halves of a gigantic that we lack look like two copies of a card."""
    bottoms = {card["id"] + "2": card["id"] for card in cards}
    return [card | {"id": bottoms.get(card["id"], card["id"])} for card in cards]


@pytest.mark.parametrize("name", WITH_DECKS)
def test_each_deck_is_as_expected_and_plays_to_the_end(name):
    for deck, expected in zip(shown(FOLDER / name), EXPECTED[name], strict=True):
        if not expected["playable"]:
            expected = expected | {"cards": without_top_halves(expected["cards"])}
        assert {key: deck[key] for key in expected} == expected
        if expected["playable"]:
            setting = RULES.read_setting("deck", f"{FOLDER / name}#{expected['name']}")
            state = RULES.start(setup(deck=[setting, setting]), silent=True)
            state.play_randomly(Chance(1), 5000)
            assert state.result()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("dok-deck-no-cards.json", ["without its cards", "cd7591d1"]),
        ("mv-list-no-cards.json", ["without its cards", "9d982c02"]),
        ("dok-export-2019-maverick.csv", ["13 Brobnar", "11 Untamed", "maverick", "1eff93b7"]),
        ("dok-export-2019.csv#Rattacat", ["Age of Ascension", "Bingle Bangbang"]),
        ("dok-list-other-sets.json#1", ["Æmber Skies", "Ace Jonavan"]),
        ("dok-list-other-sets.json#2", ["Worlds Collide", "Mimic Gel"]),
        ("dok-list-other-sets.json#3", ["More Mutation", "Cadet Allison"]),
        ("keyteki-standalone.json", ["Mass Mutation", "galeatops"]),
        ("mv-deck-toc-pupa.json", ["Tokens of Change", "Chronicler"]),
    ],
)
def test_the_others_say_why_they_cannot_be_played(name, words):
    outcome = run("play", "--deck", FOLDER / name)
    assert outcome.status == 1
    assert [word for word in words if word not in outcome.err] == []


def test_a_deck_keeps_its_chains():
    assert shown(FOLDER / "mv-list-red-mage.json")[0]["chains"] == 2
