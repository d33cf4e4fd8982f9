"""The view, the answers to questions, and the `odds` command."""

import json

import pytest
from click.testing import CliRunner

from forgehall import ForgehallError, Registry
from forgehall_kings_forge.command import odds
from tests.plugins.kings_forge.helpers import DEFAULT_BOX, GOBLET, RULES, Game, crafting, stealing


def run(line, *more):
    return CliRunner().invoke(odds, [*line.split(), *more], obj=Registry(), catch_exceptions=False).output


def test_the_view_says_in_words_what_was_rolled_and_what_to_beat():
    view = stealing("metal 3, gem 3, library as gem 6", "metal 4 2, gem 3", "flip").state.view(1)
    rows = {(area.title, row.title): row.pieces for area in view.areas for row in area.rows}
    assert [piece.name for piece in rows["Ben", "Dice"]] == ["metal 2 4", "gem 3"]
    assert [piece.name for piece in rows["Ben", "Abilities"]] == ["flip"]
    assert rows["Ada", "Held"][0].badges[0].text == "beat metal 3, gem 3 6"
    assert view.areas[-1].title == "Ben"


def test_odds_in_play_cover_the_display_with_the_dice_in_hand():
    game = Game({"supply": "1 gem", "smithy": "3 metal", "abilities": ["bonus 1"]}, crafts=["Ruby Collar", "Anvil"])
    assert game.ask("odds").splitlines() == [
        "Rolling 1 gem, bonus 1:",
        "      0%  Anvil (metal 2 2 2)",
        "   66.7%  Ruby Collar (gem 4)",
    ]
    assert "Necklace" in game.ask("odds", "necklce")
    assert game.ask("odds", "zzz") == "No craft card is called 'zzz'."


def test_odds_after_the_roll_count_rerolls_and_steals():
    game = stealing("metal 5 5", "metal 1 5", "reroll", card="Shield")
    assert "16.7%  Steal Shield (metal 5 5)" in game.ask("odds")
    assert game.ask("odds", seat=0).startswith("Next round, rolling 2 metal")


def test_odds_that_are_too_much_work_become_a_stated_lower_bound():
    game = Game({"supply": "1 gem", "abilities": ["reroll", "reroll 1"], "smithy": "1 wood"}, crafts=["Ruby Collar"])
    assert "87.5%" in game.ask("odds")
    game = Game({"supply": "2 gem", "abilities": ["reroll", "reroll 1"]}, crafts=["Ruby Collar"])
    assert "at least 75.0%" in game.ask("odds")


@pytest.mark.parametrize(
    ("topic", "words", "expected"),
    [
        ("refusal", "craft anvil", "only after gathering"),
        ("refusal", "pass", "The first to pass picks a reward"),
        ("refusal", "take caravan bottom", "has no bottom action"),
        ("refusal", "take astrologer top", "still in the deck"),
        ("refusal", "dock magic", "costs 4 any!, and your supply has 3 metal"),
        ("refusal", "take zzz", "names no card"),
        ("why", "take mill top", "Nothing forbids that"),
        ("why", "dice", "On the smithy, until next round: 1 gem"),
        ("why", "stock", "returns only at clean-up"),
        ("why", "crown", "It is not in this game"),
        ("why", "peddler", "go to one rival's supply"),
        ("why", "gather:Mill", "It is in the row"),
        ("why", "0:smithy:gem", "On the smithy"),
        ("why", "cards 1", "Ben has claimed no card"),
        ("refusal", "dock:Magic", "costs 4 any!"),
        ("refusal", "take gather:Bazaar", "Bazaar costs 2 wood or 5 any"),
        ("refusal", "craft:Anvil", "only after gathering"),
    ],
)
def test_answers_while_gathering(topic, words, expected):
    row = ["Mill", "Caravan", "Bazaar", "Cemetery"]
    assert expected in Game(
        {"supply": "3 metal", "smithy": "1 gem"}, row=row, deck=["Astrologer"], crafts=["Anvil"]
    ).ask(topic, words)


def test_answers_while_crafting():
    game = crafting("metal 3, gem 3 3")
    assert "Gathering is over" in game.ask("refusal", "take mill top")
    assert "no such ability" in game.ask("refusal", "use flip")
    assert "Only a held card can be stolen" in game.ask("refusal", "steal goblet")
    assert "It is Ada's turn" in game.ask("why", "craft goblet", seat=1)
    assert game.ask("refusal", "dance") == game.ask("weather") == ""


def test_the_glossary_has_every_card():
    box, glossary = RULES.boxes.default, RULES.glossary()
    assert all(card.name in glossary for card in box.crafts + box.gathers)
    assert glossary[GOBLET].startswith("Craft card of rank 24. Needs metal 3, gem 3 3.")


def test_the_first_lesson_ends_in_a_win():
    lesson = RULES.lessons()[0]
    game = Game(*lesson.position["seat"], **{key: value for key, value in lesson.position.items() if key != "seat"})
    moves = [typed for _, typed in lesson.steps if typed.split()[0] not in ("look", "odds")]
    scripts = [iter(" / ".join(moves).replace("six ", "six / ").split(" / ")), iter(lesson.replies)]
    while game.state.seat is not None:
        game.play(next(scripts[game.state.seat]) if len(game.words) > 1 else game.words[0])
    assert game.state.result().winners == (0,)


@pytest.mark.parametrize(
    ("line", "fraction"),
    [
        ("metal:3,gem:3,gem:3 --dice metal=3,gem=2", "104/243"),
        ("wizard's goblet --dice metal=3 --dice gem=2", "104/243"),
        ("gem:4 --dice gem=1 --steal", "1/3"),
        ("gem:6 --dice gem=1 --bonus 1 --bonus +2", "2/3"),
        ("gem:6,gem:6 --dice gem=2 --bonus 1x3", "1/9"),
        ("gem:6,gem:6 --dice gem=2 --plus-tokens", "1/9"),
        ("gem:6,gem:6 --dice gem=2 --six-tokens 1", "11/36"),
        ("gem:6 --dice gem=0 --library 2", "11/36"),
        ("gem:6 --dice library=1 --flips 1", "1/3"),
        ("gem:6 --dice gem=1 --rerolls 2", "91/216"),
        ("gem:6 --dice gem=2 --reroll-dice 1", "91/216"),
        ("gem:6 --dice gem=1 --ones-to-sixes --cemetery 6", "1/6"),
    ],
)
def test_the_command_as_json(line, fraction):
    numerator, denominator = map(int, fraction.split("/"))
    assert json.loads(run(line, "--json")) == {"probability": numerator / denominator, "fraction": fraction}


def test_the_command_in_words_never_rounds_to_certainty():
    assert run("collar --dice gem=1") == "50.0% to craft Ruby Collar (gem 4) with 1 gem\n"
    assert run("collar --dice gem=14").startswith("over 99.9%")


def test_the_command_looks_cards_up_in_another_box(tmp_path):
    (tmp_path / "box.toml").write_text(DEFAULT_BOX.replace('"gem 4"', '"gem 6"'), encoding="utf-8")
    assert run("collar --dice gem=1 --box", str(tmp_path / "box.toml")).startswith("16.7%")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("sword --dice gem=1", "Did you mean"),
        ("iron:3 --dice gem=1", "In NEED, 'iron' is not one of"),
        ("gem:0 --dice gem=1", "a value must be from 1"),
        ("gem:3 --dice gem=15", "the game has only 14 gem"),
        ("gem:3 --dice gem=-1", "In --dice"),
        ("gem:3 --dice gem=1 --bonus x", "In --bonus"),
    ],
)
def test_the_command_names_a_bad_argument(line, fault):
    with pytest.raises(ForgehallError, match=fault):
        run(line)
