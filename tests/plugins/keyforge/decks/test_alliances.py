"""N62 to N64, with made-up decks."""

import json
from dataclasses import replace

import pytest

from tests.plugins.keyforge.decks.helpers import dok, keyteki, made, read, run, saved, shown

PARTS = ("Red:brobnar", "Red:Dis", "Blue:mars")


def store(name, brobnar="12x Troll", dis="12x Charette", mars="12x Tunk", more=""):
    run("deck", "add", saved(f"Name: {name}\nSet: CotA\nBrobnar: {brobnar}\nDis: {dis}\nMars: {mars}\n{more}"))


@pytest.fixture(autouse=True)
def decks(home):
    store("Red", brobnar="11x Anger, Troll +draw")
    store("Blue", mars="12x Zorg")


def test_an_alliance_keeps_its_houses_whole_and_is_stored():
    assert "Stored as Both" in run("deck", "alliance", *PARTS, "--name", "Both").out
    [deck] = shown("Both")
    assert deck["alliance"] == {"brobnar": "Red", "dis": "Red", "mars": "Blue"}
    assert deck["cards"] == shown("Red")[0]["cards"][:24] + shown("Blue")[0]["cards"][24:]
    assert read(run("deck", "show", "Both").out).alliance == ("Red", "Red", "Blue")
    printed = run("deck", "alliance", "Red", "brobnar", "Red", "dis", "Blue", "mars", "-o", "-").out
    assert json.loads(printed)["cards"] == deck["cards"]


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        (PARTS[:2], "three houses"),
        (("Red:dis", "Blue:dis", "Blue:mars"), "three different houses"),
        (("Red:logos", *PARTS[1:]), "no house called “logos”. Choose from Brobnar, Dis, Mars"),
        (("Red", *PARTS[1:]), "not a deck and a house"),
        (("other.json:skyborn", *PARTS[1:]), "within one set"),
    ],
)
def test_a_wrong_call_is_explained(parts, cause):
    run("deck", "new", "dm", "--houses", "skyborn", "-o", "other.json")
    outcome = run("deck", "alliance", *parts)
    assert outcome.status == 2
    assert cause in outcome.err


def test_the_extra_cards_come_from_one_deck_that_the_user_picks():
    store("Red2", more="Overreach / Bad Omen\nStars Aligned / The End is Nigh")
    store("Blue2", more="Heads, I Win / Tails, You Lose\nOverreach / Bad Omen")
    parts = ("Red2:brobnar", "Red2:dis", "Blue2:mars", "-o", "-")
    assert "--extras-from" in run("deck", "alliance", *parts).err
    assert "gives the alliance no house" in run("deck", "alliance", *parts, "--extras-from", "Red").err
    assert json.loads(run("deck", "alliance", *parts, "--extras-from", "Blue2").out)["extras"][0] == "heads-i-win"


def test_the_restricted_list_allows_one_name_within_its_limit():
    store("Fire", dis="12x Infurnace", mars="Key Abduction, 11x Tunk")
    store("Keys", mars="2x Key Abduction, 10x Tunk")
    assert run("deck", "alliance", "Red:brobnar", "Fire:dis", "Red:mars").status == 0
    assert run("deck", "alliance", "Fire:brobnar", "Fire:dis", "Fire:mars").status == 0
    assert "more than one restricted card" in run("deck", "alliance", "Red:brobnar", "Fire:dis", "Fire:mars").err
    assert "2 of Key Abduction, whose limit is 1" in run("deck", "alliance", *PARTS[:2], "Keys:mars").err
    assert run("deck", "alliance", *PARTS[:2], "Keys:mars", "--unrestricted", "--name", "Casual").status == 0
    assert "Key Abduction" in shown("Casual")[0]["restricted"]


def test_a_user_can_replace_the_restricted_list(home):
    printed = run("deck", "alliance", "--show-restricted").out
    assert "\nKey Abduction: 1\n" in printed
    assert "12 of Zorg" in run("deck", "alliance", *PARTS, "--restricted", saved(printed + "zorg: 3")).err
    saved("Troll\r\nZorg", home / "decks" / "restricted.txt")
    assert "(Troll, Zorg)" in run("deck", "alliance", *PARTS).err
    assert "Line 2 of" in run("deck", "alliance", *PARTS, "--restricted", saved("Troll\nZork")).err


def test_alliances_are_read_from_files():
    deck = made()
    sources = [{"house": house.name, "name": f"From {house.name}", "keyforgeId": "x"} for house in deck.houses]
    data = dok(deck)["deck"] | {"deckType": "ALLIANCE", "allianceHouses": sources}
    assert read(data) == replace(deck, alliance=tuple(each["name"] for each in sources))
    assert read(keyteki(deck) | {"isAlliance": True}).alliance == ("", "", "")
