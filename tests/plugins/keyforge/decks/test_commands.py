import json
import re
import shlex
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from forgehall import Chance
from forgehall_keyforge.decks.sources.reading import read_all
from tests import samples
from tests.plugins.keyforge.decks.helpers import (
    ID,
    REGISTRY,
    ROOT,
    RULES,
    SAMPLES,
    SETS,
    dok,
    essence,
    made,
    read,
    run,
    saved,
    shown,
)

FIRST, SECOND = made(name="Red #1"), made("dm", name="Red Baron")


def listed(*words):
    return [deck["name"] for deck in json.loads(run("deck", "list", "--json", *words).out)]


def test_file_and_name_pick_one_deck():
    path = saved([dok(FIRST), dok(SECOND)], "my#decks.json")
    for wanted, deck in {"Red #1": FIRST, "red baron": SECOND, "bar": SECOND, "2": SECOND}.items():
        assert RULES.read_setting("deck", f"{path}#{wanted}")["name"] == deck.name
    assert re.search("2 decks.*FILE#NAME", run("play", "--deck", path).err)
    assert "#1 Red #1; #2 Red Baron" in run("play", "--deck", f"{path}#red").err
    assert "Did you mean “Red Baron”?" in run("play", "--deck", f"{path}#red barn").err


def test_show_lists_unplayable_decks_and_fails_only_if_none_is_read():
    foreign = json.dumps(dok(FIRST)).replace("CALL_OF_THE_ARCHONS", "DARK_TIDINGS")
    foreign = json.loads(foreign.replace(json.dumps(FIRST.slots[0].card.name), '"Sea Cow"'))
    empty = {"name": "Empty", "keyforgeId": ID}
    outcome = run("deck", "show", "--json", saved([foreign, empty, dok(SECOND)]))
    lacking, whole = json.loads(outcome.out)
    assert (outcome.status, lacking["playable"], lacking["set"], whole["playable"], whole["set"]) == (
        0,
        False,
        "DT",
        True,
        "DM",
    )
    assert re.search("Dark Tidings.*Sea Cow", lacking["reason"])
    assert lacking["cards"][0] == {"id": "sea-cow", "house": FIRST.houses[0].id}
    assert "“Empty” comes without its cards" in outcome.err
    assert run("deck", "show", saved(foreign)).status == 0
    assert (run("deck", "show", "--json", saved(empty)).status, run("deck", "show", "nowhere.json").status) == (1, 1)


def test_show_counts_types_and_icons():
    text = "Brobnar\n11x Troll\nAnger +draw\nDis\n12x Ember Imp\nMars\n11x Mothergun\nTroll +amber"
    lines = [" ".join(line.split()) for line in run("deck", "show", saved(text, "Mine.txt")).out.splitlines()]
    assert lines[:4] == [
        "Deck: Mine",
        "Set: Call of the Archons",
        "Cards: 24 creatures, 1 action, 11 artifacts, 0 upgrades",
        "Bonus icons: 2 Æmber, 1 draw",
    ]
    assert lines[-3:] == ["Mars", "1x Troll +Æmber creature, 8 power, maverick", "11x Mothergun artifact"]


@pytest.mark.parametrize("set_word", ["CotA", "pv", "Draconian Measures"])
def test_a_new_deck_reads_back_the_same(set_word):
    outcome = run("deck", "new", set_word, "--seed", 7, "--houses", "shadows")
    [path] = Path().glob("*.json")
    deck = read(path.read_bytes())
    assert deck.slots == RULES.maker(deck.set).make(Chance(7, "deck", 0), [RULES.ruleset.houses["shadows"]]).slots
    assert essence(read(outcome.out)) == essence(deck)
    assert read(shown(path)) == deck
    assert run("deck", "new", set_word, "--seed", 7, "--houses", "shadows", "-o", "-").out == path.read_text()


def test_new_takes_houses_however_they_are_separated():
    for houses in (["Star Alliance,dis,LOGOS"], ["star", "alliance", "dis", "logos"]):
        assert json.loads(run("deck", "new", "pv", "-o", "-", "--houses", *houses).out)["houses"] == [
            "dis",
            "logos",
            "staralliance",
        ]
    for words, cause in {
        "nowhere": "No set",
        "discovery": "can be read but not generated",
        "pv --houses dis,mars": "no house called “mars”",
        "pv --houses dis,dis": "different",
    }.items():
        outcome = run("deck", "new", *words.split())
        assert outcome.status == 2
        assert cause in outcome.err


def test_a_name_stays_text_and_no_file_is_overwritten():
    name = "../../\x1b[2J'; DROP TABLE decks;\n[b]\u202e"
    said = [run("deck", "new", "cota", "--seed", seed, "--name", name).out for seed in (1, 2)]
    paths = sorted(path.name for path in Path().iterdir())
    assert paths == ["deck-2j-drop-table-decks-b-2.json", "deck-2j-drop-table-decks-b.json"]
    path = saved(dok(replace(FIRST, name=name)))
    said += [run("deck", *words).out for words in (["add", path], ["list"], ["show", path])]
    assert all("../../?[2J'; DROP TABLE decks; [b]?" in text and "\x1b" not in text for text in said)


def test_the_collection_is_found_by_name_and_by_the_menu(home):
    assert "empty" in run("deck", "list").out
    assert not home.exists()
    assert run("deck", "add", saved([dok(FIRST), dok(SECOND)])).out == "Added Red #1\nAdded Red Baron\n"
    assert list(RULES.suggestions("deck")) == ["random", *[f"random:{id}" for id in SETS], "Red #1", "Red Baron"]
    assert essence(read(RULES.read_setting("deck", "baron"))) == essence(SECOND)
    assert listed("dm") == ["Red Baron"]
    assert run("deck", "remove", "red").status == 1
    assert run("deck", "remove", "red baron").status == 0
    assert listed() == ["Red #1"]


def test_adding_again_updates_and_a_namesake_gets_a_number():
    namesake = replace(SECOND, name=FIRST.name)
    for decks in ([FIRST, namesake], [namesake, replace(FIRST, chains=4), replace(FIRST, name="random")]):
        run("deck", "add", saved([*map(dok, decks)]))
    assert listed() == ["Red #1", "Red #1 (2)", "“random”"]
    assert RULES.read_setting("deck", "Red #1")["chains"] == 4


def test_version_1_of_the_collection_still_opens(home):
    (home / "decks").mkdir(parents=True)
    with closing(sqlite3.connect(home / "decks" / "collection.sqlite")) as database:
        database.executescript((SAMPLES / "collection-1.sql").read_text("utf-8"))
    assert listed() == ["Sample"]
    assert RULES.read_setting("deck", "Sample") == json.loads((SAMPLES / "deck-1.json").read_bytes())


def test_a_damaged_collection_is_left_alone_and_bars_no_game(home):
    (home / "decks").mkdir(parents=True)
    saved("no database " * 20, path := home / "decks" / "collection.sqlite")
    assert "collection cannot be used" in run("deck", "add", saved(dok(FIRST))).err
    assert path.read_text() == "no database " * 20
    assert "random" in RULES.suggestions("deck")


def test_the_manuals_commands_run():
    manual = (ROOT / "docs" / "decks.md").read_text("utf-8")
    saved(re.search(r"```text\n(.*?)```", manual, re.DOTALL)[1], "giants.txt")
    commands = re.findall(r"^forgehall (.*)", manual, re.MULTILINE)
    assert len(commands) > 5
    for command in commands:
        outcome = run(*shlex.split(command, comments=True), typed=["quit"])
        assert (outcome.status, outcome.err) == (0, ""), command


def test_the_collection_keeps_ratings_and_finds_decks_by_card():
    rated = dok(FIRST)["deck"] | {"sasRating": 73, "wins": 3, "losses": 1, "aercScore": "many"}
    assert (
        "“aercScore” is not a number" in run("deck", "add", saved([rated, dok(SECOND)["deck"] | {"sasRating": 80}])).err
    )
    run("deck", "add", saved(dok(FIRST)["deck"] | {"wins": 4}))
    assert "SAS 73  won 4, lost 1" in run("deck", "list").out
    assert shown("Red #1")[0]["ratings"] == {"sas": 73, "wins": 4, "losses": 1}
    assert listed("--sort", "sas") == ["Red Baron", "Red #1"]
    card = next(slot.card for slot in FIRST.slots if slot.card not in [each.card for each in SECOND.slots])
    assert listed("--card", card.name.upper()) == listed(*card.name.split()) == listed("red", card.name) == ["Red #1"]
    assert "did you mean Troll" in run("deck", "list", "--card", "Trol").err


def test_a_collection_of_the_first_release_is_migrated_whole_when_a_deck_is_added(home):
    (home / "decks").mkdir(parents=True)
    path = Path(saved(samples.content("collection.sqlite"), home / "decks" / "collection.sqlite"))
    before = {name: shown(name) for name in listed()}
    assert len(before) > 1
    assert path.read_bytes() == samples.content("collection.sqlite")
    run("deck", "add", saved(dok(FIRST)["deck"] | {"sasRating": 73}))
    assert {name: shown(name) for name in before} == before
    assert "SAS 73" in run("deck", "list", "Red #1").out


def test_a_folder_is_added_with_its_subfolders():
    Path("box/inner").mkdir(parents=True)
    for content, name in ((dok(FIRST), "a.json"), (dok(SECOND), "inner/b"), ("Dear diary", "c.txt"), ("x", ".hidden")):
        saved(content, f"box/{name}")
    outcome = run("deck", "add", "box")
    assert outcome.out == "Added Red #1\nAdded Red Baron\n"
    assert re.fullmatch(r"Skipped: box.c\.txt: The file holds no deck.*\n", outcome.err)
    first, diary, second = read_all("box", REGISTRY.rules("keyforge", ["cota"]).ruleset)
    assert (first["name"], "holds no deck" in str(diary), "needs Draconian Measures" in str(second)) == (
        "Red #1",
        True,
        True,
    )


def test_rank_takes_every_deck_of_a_file():
    outcome = run("deck", "rank", saved([dok(FIRST), dok(SECOND)]), "--games", 2, "--bot", "random", "--jobs", 1)
    assert outcome.status == 0
    assert "Red #1" in outcome.out
    assert "Red Baron" in outcome.out
