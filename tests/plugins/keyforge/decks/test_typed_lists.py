"""In a typed list, every line is used or named."""

import csv
import io

import pytest

from tests.plugins.keyforge.decks.helpers import refusal, run, saved, shown

FIRST = "Brobnar: 12x Troll\nDis: 12x Charette\nMars: 12x Tunk\n"
SECOND = FIRST.replace("Troll", "Anger")
FACES = ["overreach", "bad-omen", "stars-aligned", "the-end-is-nigh"]


def one(text):
    [deck] = shown(saved(text))
    return deck


@pytest.mark.parametrize(
    "text",
    [
        f"One\nChains: 1\n{FIRST}\nTwo\nChains: 5\nSet: PV2\n{SECOND}",
        f"One\nChains: 1\n{FIRST}Two\nSet: PV2\nChains: 5\n{SECOND}",
        f"Chains: 1\nName: One\n{FIRST}\nChains: 5\nSet: PV2\nName: Two\n{SECOND}",
        f"Name: One\n{FIRST}Chains: 1\nName: Two\n{SECOND}Chains: 5\nSet: PV2",
        f"Name: One\n{FIRST}\nChains: 1\n\nName: Two\n{SECOND}\nChains: 5\n\nSet: PV2",
        f"# One\n\nChains: 1\n\n{FIRST}\n---\n\n# Two\n\nChains: 5\nSet: PV2\n\n{SECOND}",
    ],
)
def test_a_fact_goes_to_its_own_deck(text):
    decks = shown(saved(text.replace("PV2", "Discovery")))
    facts = [(deck["name"], deck["chains"], deck["set"], deck.get("note")) for deck in decks]
    assert facts == [("One", 1, "CotA", None), ("Two", 5, "DISC", None)]


@pytest.mark.parametrize(
    "line",
    [
        "Chains 3",
        "Chain: 3",
        "3 chains",
        "Chains - 3",
        "**Chains:** 3",
        "**Chains**: 3",
        "Starting chains: 3",
        "- chains = 3",
        "Chains,3",
        "Chains\t3",
        "Chains: 3 chains",
    ],
)
def test_ways_to_give_chains(line):
    for text in (f"Name: X\n{line}\n{FIRST}", f"Name: X\n{FIRST}{line}"):
        assert (one(text)["chains"], one(text).get("note")) == (3, None)


def test_chains_that_make_no_sense_are_refused_by_line():
    assert "Line 1, “Chains: some”" in refusal(f"Chains: some\n{FIRST}")
    assert "Lines 1 and 5" in refusal(f"Chains: 1\n{FIRST}Chains: 2")


@pytest.mark.parametrize("heading", ["Prophecy\n", "Prophecies:\n", "Prophecies: ", "Extras\n", ""])
def test_prophecies_under_any_heading(heading):
    deck = one(f"{FIRST}{heading}Overreach/Bad Omen\nStars Aligned / The End is Nigh")
    assert (deck["extras"], deck.get("note")) == (FACES, None)


def test_prophecies_on_lines_of_their_own_are_paired_with_a_note():
    deck = one(FIRST + "Prophecies\n" + "\n".join(FACES))
    assert deck["extras"] == FACES
    assert "paired in the order listed" in deck["note"]


@pytest.mark.parametrize("line", ["Troll: 6", "Troll = 6", "Troll - 6", "Troll 6", "Troll: x6"])
def test_a_count_after_the_title(line):
    deck = one(FIRST.replace("Brobnar: 12x Troll", f"Brobnar\n{line}\n6 Anger"))
    assert [card["id"] for card in deck["cards"][:12]] == ["troll"] * 6 + ["anger"] * 6


def test_a_count_after_the_icons():
    deck = one(FIRST.replace("Brobnar: 12x Troll", "Brobnar\nPunch +draw x2\n10 Anger"))
    assert deck["cards"][:3] == [{"id": "punch", "house": "brobnar", "icons": ["draw"]}] * 2 + [
        {"id": "anger", "house": "brobnar"}
    ]


def test_a_wrong_count_names_the_lines_that_were_not_understood():
    assert "Ignored: line 2 “Trol: 6”" in refusal(FIRST.replace("Brobnar: 12x Troll", "Brobnar\nTrol: 6\n6 Anger"))


def test_lines_that_are_not_used_are_named():
    text = f"My deck\nbought in May\nHouses: Dis, Mars, Logos\n{FIRST}# 12x Anger\nSAS: 70\nwow\n" + "so good\n" * 3
    deck = one(text)
    assert (deck["name"], deck["ratings"]) == ("My deck", {"sas": 70})
    assert deck["note"] == (
        "Ignored: line 2 “bought in May”; line 3 “Houses: Dis, Mars, Logos”; line 7 “# 12x Anger”; line 9 “wow”; "
        "line 10 “so good”; lines 11–12."
    )
    assert "line 9 “wow”" in run("deck", "add", saved(text)).err
    assert "note" not in shown("My deck")[0]


def test_an_unknown_set_is_named():
    assert "No set called “Cotta”" in one(f"Set: Cotta\n{FIRST}")["note"]


@pytest.mark.parametrize("delimiter", ",;")
def test_a_list_saved_by_a_spreadsheet(delimiter):
    rows = [["Deck number:", 1], ['Made "Up", the Deck', ""], ["Chains:", 2], ["Brobnar"], ["Troll", 12], ["Logos"]]
    rows += [['C: Quixo the "Adventurer"']] * 6 + [["Ozmo, Martianologist", 6], ["Mars"], ['"John Smyth"', 12]]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    deck = one(text.getvalue())
    assert (deck["name"], deck["chains"], deck["playable"]) == ('Made "Up", the Deck', 2, True)


@pytest.mark.parametrize("above", ["```text", "sep=,", "Source: my shelf"])
def test_what_frames_a_list_is_not_its_title(above):
    assert one(f"{above}\nMine\n{FIRST}```")["name"] == "Mine"


def test_a_line_past_the_limit_is_refused_not_cut():
    assert "Line 3 has over 1000 characters" in refusal("\n\n" + "Troll, " * 200)
