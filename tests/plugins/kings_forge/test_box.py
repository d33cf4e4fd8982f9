import re

import pytest

from forgehall import Chance, ForgehallError, MalformedData, UsageError
from tests.plugins.kings_forge.helpers import DEFAULT_BOX, RULES, Game, setup

CARAVAN = 'top = { cost = "wood!", gain = "4 metal" }'


def edited(old, new):
    assert old in DEFAULT_BOX
    return DEFAULT_BOX.replace(old, new, 1)


def crafts(count):
    return "".join(f'[[craft]]\nname = "Nail {n}"\nrank = {n}\nneeds = "metal 1"\n' for n in range(count))


def test_the_default_box_has_the_printed_gather_cards_and_says_once_what_is_provisional():
    box = RULES.boxes.default
    assert (len(box.crafts), len(box.gathers), len(box.docks)) == (28, 18, 4)
    assert sum(len(card.actions) for card in box.gathers) == 35
    state = RULES.start(setup(3))
    assert [event.text for event in state.news() if event.kind == "notice"] == [
        "Provisional, and perhaps not as printed: the craft cards, 3 docks, the Caravan. See `help box`."
    ]
    assert "Provisional" not in repr(state.view(0))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("rank = 3,", "rank = 1,", "'Anvil' and 'Precision Caliper' both have rank 1"),
        ("rank = 5,", 'rank = "five",', "craft card 'Shield': in `rank`, the value must be a whole number"),
        ("rank = 5,", "", "craft card 'Shield': `rank` is missing"),
        ('name = "Shield"', 'name = "anvil"', "the name 'Anvil' is used twice"),
        ('name = "Shield"', "name = 5", "craft card number 3: in `name`"),
        ('name = "Shield"', 'name = "\\u001b[2JShield"', "printable characters"),
        ('"metal 5 5",', '"steel 5 5",', "craft card 'Shield': in `needs`, 'steel' is not one of metal"),
        ('"metal 5 5",', '"",', "craft card 'Shield': in `needs`, a card must have 1 to 8 squares"),
        ('"metal 5 5",', '"metal 0",', "craft card 'Shield': in `needs`, a value must be from 1"),
        ('cost = "wood!"', 'cost = "oak!"', "gather card 'Caravan', top action: in `cost`, 'oak' is not one of"),
        ('gain = "4 metal"', 'gian = "4 metal"', "gather card 'Caravan', top action: 'gian' is not a known key"),
        (', gain = "4 metal"', "", "gather card 'Caravan', top action: it gives nothing"),
        ('"4 metal"', '"1 cemetery"', "gather card 'Caravan', top action: in `gain`, 'cemetery' is not one of"),
        (CARAVAN, "", "gather card 'Caravan': it has no action"),
        ('"flip"', '"bonus 20"', "gather card 'Tavern', bottom action: in `ability`"),
        ('die = "wood", 4', 'die = "wood", 7', "'Garden', top action: in `roll`, it must have a die and values"),
        ('die = "wood", ', "", "'Garden', top action: in `roll`, it must have a die"),
        ('die = "wood"', 'die = "oak"', "in `roll`, 'oak' is not one of"),
        ('4 = { gain = "1 wood" }', '4 = "1 wood"', "each reward must be a table of effects"),
        ('4 = { gain = "1 wood" }', "4 = { copy = true }", "'copy' cannot stand here"),
        ("{ bonus = {", '{ "+2" = {', "in `later`, '+2' is not a name to type"),
        ("any* any* any* any*", "any any", "`peddle` has no dice to give"),
        ('cost = "any", copy', 'cost = "all", copy', "leaves nothing to pay for the copy"),
        ("prices = [3, 4]", 'prices = ["any*"]', "no square can be marked *"),
        ("prices = [3, 4]", "prices = [3, 3]", "dock 'Gem': two prices take the same number of dice"),
        ("prices = [3, 4]", "prices = []", "dock 'Gem': `sells` and `prices` must each have an entry"),
        ("craft = [", "craft = [[", "not valid TOML"),
    ],
)
def test_a_faulty_box_names_the_card_and_the_fault(old, new, fault):
    with pytest.raises(MalformedData, match=re.escape(fault)) as caught:
        RULES.start(setup(box=edited(old, new)))
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        pytest.param("", "has no cards", id="empty"),
        pytest.param(crafts(8), "it has 8 craft cards", id="few"),
        pytest.param(crafts(201), "up to 200 entries", id="many"),
        pytest.param("#\n" * 40_000, "larger than 64 KB", id="large"),
        pytest.param("craft = " + "[\n" * 20_000, "nested too deeply", id="deep"),
        pytest.param("a" + ".a" * 20_000 + " = 1", "over 20 full stops", id="dotted"),
        pytest.param(b"\x80\x81", "not UTF-8", id="binary"),
        pytest.param("craft = [1]", "number 1: it must be a table", id="no table"),
    ],
)
def test_an_unusable_file_is_refused(content, fault):
    with pytest.raises(MalformedData, match=fault):
        RULES.start(setup(box=content))


@pytest.mark.parametrize("setting", ["/etc/passwd", {"content": "text"}, {"path": "box.toml"}, [1]])
def test_a_setting_is_never_taken_for_a_path(setting):
    wrong = setup()
    wrong.settings["box"] = setting
    with pytest.raises(UsageError, match="does not hold a box file"):
        RULES.start(wrong)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\r"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_file_of_craft_cards_alone_plays_with_the_default_gather_cards(tmp_path, encoding, newline):
    path = tmp_path / "box.toml"
    path.write_text(crafts(9), encoding=encoding, newline=newline)
    content = RULES.read_setting("box", str(path))["content"]
    state = RULES.start(setup(box=content))
    state.play_randomly(Chance(0), 1000)
    assert state.board.players[state.result().winners[0]].claimed[0].name.startswith("Nail")
    with pytest.raises(UsageError, match="3 players need 10"):
        RULES.start(setup(3, box=content))


def test_a_missing_file_is_reported(tmp_path):
    with pytest.raises(ForgehallError, match="cannot be read"):
        RULES.read_setting("box", str(tmp_path / "absent.toml"))


def test_the_gather_deck_has_the_mines_and_forests_and_seven_of_the_others():
    boards = [RULES.start(setup(seed=seed)).board for seed in range(20)]
    decks = [{card.name for card in board.row + board.deck} for board in boards]
    assert {len(deck) for deck in decks} == {11}
    assert set.intersection(*decks) == {"North Mine", "South Mine", "East Forest", "West Forest"}
    assert len(set.union(*decks)) == 18


@pytest.mark.parametrize(("supply", "gained"), [("1 metal", ""), ("2 metal, 2 wood", "1 wood"), ("5 metal", "1 gem")])
def test_the_caravan_plays_once_its_rewards_are_supplied(supply, gained):
    box = edited(CARAVAN, CARAVAN + '\nbottom = { cost = "all", gain_by_count = { 2 = "1 wood", 5 = "1 gem" } }')
    game = Game({"supply": f"{supply}, 1 library"}, box=box, row=["Caravan"]).play("take caravan bottom")
    assert (game.dice(0), game.dice(0, "placed"), game.dice(0, "smithy")) == ("", supply, gained)
    assert game.board.players[0].library == 1


@pytest.mark.parametrize(
    ("box", "notice"),
    [
        (edited('name = "Mill"', 'name = "Mill"\nlibrary_pays = true'), "a library die never pays a cost"),
        ("dock = []\n" + crafts(9), "an empty `dock` list"),
        (crafts(9).replace("Nail 1", "Shrine"), "The default Shrine gives way"),
    ],
    ids=["library_pays", "empty", "namesake"],
)
def test_what_a_box_says_to_no_effect_is_told(box, notice):
    assert any(notice in event.text for event in RULES.start(setup(box=box)).news())
