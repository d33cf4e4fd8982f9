"""Each of the 35 known actions of the printed gather cards."""

import pytest

from forgehall import Chance
from tests.plugins.kings_forge.helpers import DEFAULT_BOX, RULES, Game

# The action, the least supply that pays for it, then the dice lost, and those in the supply and on the smithy after it.
GAINS = [
    ("Alchemist top", "1 metal, 1 gem, 1 magic", "", "", "1 magic"),
    ("Astrologer top", "", "", "", "1 metal"),
    ("Bazaar top", "2 wood", "", "", "1 gem"),
    ("Bazaar bottom", "5 metal", "", "", "1 gem"),
    ("Caravan top", "1 wood", "1 wood", "", "4 metal"),
    ("Dragon Lair top", "", "", "", "1 metal"),
    ("Dragon Lair bottom", "7 metal", "7 metal", "1 gem, 1 magic", ""),
    ("East Forest top", "2 metal", "", "", "1 wood"),
    ("Jeweler top", "4 metal", "2 metal", "1 gem", ""),
    ("Jeweler bottom", "2 wood", "2 wood", "", "2 gem"),
    ("Library top", "1 metal, 1 gem", "1 gem", "", "1 metal, 1 magic"),
    ("Mill top", "2 metal", "2 metal", "", "2 wood"),
    ("Mill bottom", "3 metal, 1 magic", "1 magic", "", "2 metal, 3 wood"),
    ("North Mine top", "2 metal", "", "", "2 metal"),
    ("Peddler top", "", "", "", "1 metal"),
    ("Shrine top", "4 metal", "1 metal", "", "1 gem"),
    ("Shrine bottom", "7 metal", "", "", "1 magic"),
    ("South Mine top", "2 metal", "", "", "2 metal"),
    ("West Forest top", "2 metal", "", "", "1 wood"),
    ("Workshop bottom", "2 metal", "1 metal", "1 wood", ""),
]
# The action, the dice paid, the roll, the moves that use the ability, and the dice after them.
ABILITIES = [
    ("Alchemist bottom", 0, (1, 1, 4), ["use bonus 1", "metal 4"], "metal 1 1 5"),
    ("Cemetery top", 0, (1, 1, 4), ["use bonus 1", "metal 1"], "metal 1 2 4"),
    ("East Forest bottom", 1, (1, 1, 4), ["use bonus 1x3", "metal 1", "metal 1", "metal 4"], "metal 2 2 5"),
    ("West Forest bottom", 1, (1, 1, 5), ["use bonus 2", "metal 5"], "metal 1 1 7"),
    ("North Mine bottom", 2, (1, 1, 4, 5, 6), ["use reroll", "metal 1", "metal 1", "done"], "metal 4 5 6"),
    ("South Mine bottom", 2, (1, 1, 4), ["use ones to sixes"], "metal 4 6 6"),
    ("Tavern bottom", 1, (1, 2, 4), ["use flip", "metal 2"], "metal 1 4 5"),
]
TESTED_APART = {
    "Astrologer bottom",
    "Cemetery bottom",
    "Garden top",
    "Garden bottom",
    "Library bottom",
    "Peddler bottom",
    "Tavern top",
    "Workshop top",
}


def table(action, *seats, **position):
    return Game(*seats, row=[action.rpartition(" ")[0]], **position), f"take {action.lower()}"


def test_every_action_is_covered():
    actions = {action.label for card in RULES.boxes.default.gathers for action in card.actions}
    assert actions == {row[0] for row in GAINS + ABILITIES} | TESTED_APART


@pytest.mark.parametrize(("action", "supply", "lost", "left", "smithy"), GAINS, ids=[row[0] for row in GAINS])
def test_an_action_that_gives_dice(action, supply, lost, left, smithy):
    game, words = table(action, {"supply": supply})
    game.play(words)
    assert (game.dice(0, "lost"), game.dice(0), game.dice(0, "smithy")) == (lost, left, smithy)


@pytest.mark.parametrize(
    ("action", "supply"),
    [
        ("Alchemist top", "9 metal, 2 magic"),
        ("Alchemist top", "9 metal, 1 gem"),
        ("Bazaar top", "9 metal, 1 wood"),
        ("Caravan top", "9 metal, 1 gem"),
        ("Garden bottom", "9 metal, 9 wood"),
        ("Jeweler bottom", "9 metal, 1 wood"),
        ("Library top", "9 metal, 1 magic"),
        ("Library bottom", "9 metal, 1 gem"),
        ("Mill bottom", "9 metal, 9 wood"),
        ("Peddler bottom", "3 metal"),
    ],
)
def test_a_cost_wants_its_own_colours_and_number(action, supply):
    game, words = table(action, {"supply": supply})
    assert words not in game.words


@pytest.mark.parametrize(("action", "paid", "roll", "uses", "dice"), ABILITIES, ids=[r[0] for r in ABILITIES])
def test_an_action_that_gives_an_ability(action, paid, roll, uses, dice):
    game, words = table(action, {"supply": f"{3 + paid} metal"}, {"passed": True})
    game.play(words).will_roll(*roll).play("pass", *uses)
    assert (game.dice(0, "rolled"), game.dice(0, "lost"), game.board.players[0].abilities) == (dice, "", ())


def test_astrologer_bottom_rolls_the_smithy_but_not_what_is_on_cards():
    game, words = table("Astrologer bottom", {"supply": "3 metal", "smithy": "1 gem"}, {"passed": True})
    assert game.play(words).will_roll(2, 5).play("pass").dice(0, "rolled") == "metal 2, gem 5"
    assert (game.dice(0, "lost"), game.dice(0, "placed")) == ("1 metal", "1 metal")


def test_cemetery_bottom_cancels_the_value_that_it_rolls():
    game, words = table("Cemetery bottom", {"supply": "2 metal"}, {"passed": True})
    game.will_roll(3, 3, 4).play(words, "place", "pass")
    assert (game.dice(0, "rolled"), game.dice(0, "smithy")) == ("metal 4", "1 metal")


def test_library_bottom_gives_a_die_that_is_rolled_but_never_in_the_supply_and_never_kept():
    game, words = table("Library bottom", {"supply": "2 metal, 1 wood"}, {"passed": True}, crafts=["Ruby Collar"])
    assert (game.play(words).dice(0), game.stock("library")) == ("", 1)
    game.will_roll(4).play("pass", "craft ruby collar").finish_round()
    assert (game.dice(0), game.stock("library")) == ("2 metal, 1 wood", 2)


@pytest.mark.parametrize(("face", "cemetery", "smithy"), [(3, 0, ""), (4, 0, "1 wood"), (6, 5, "1 wood"), (5, 5, "")])
def test_garden_top_keeps_an_uncancelled_four_or_more(face, cemetery, smithy):
    game, words = table("Garden top", {"supply": ""}, cemetery=cemetery)
    assert game.will_roll(face).play(words).dice(0, "smithy") == smithy


@pytest.mark.parametrize(
    ("face", "cemetery", "smithy"), [(1, 0, "1 metal"), (2, 0, "1 metal"), (3, 0, "1 gem"), (2, 2, ""), (6, 6, "")]
)
def test_tavern_top_gives_the_gem_or_else_metal_unless_it_is_cancelled(face, cemetery, smithy):
    game, words = table("Tavern top", {"supply": "3 metal"}, cemetery=cemetery)
    game.will_roll(face).play(words)
    assert (game.dice(0, "smithy"), game.dice(0, "placed")) == (smithy, "3 metal")


def test_tavern_top_gives_nothing_when_the_stock_has_no_gem_to_roll():
    game, words = table("Tavern top", {}, {"supply": "14 gem"})
    assert "gain nothing" in game.option(words).warning
    assert game.will_roll(1).play(words).dice(0, "smithy") == ""


def garden(**position):
    game, words = table("Garden bottom", {"supply": "1 wood, 1 magic"}, {"passed": True}, crafts=["Table"], **position)
    return game.play(words)


def test_garden_bottom_gives_wood_to_the_smithy_while_gathering_and_keeps_the_turn():
    game = garden()
    turn = game.state.turn
    assert game.option("use garden").then == ("bonus", "wood")
    game.play("use garden", "wood")
    assert (game.dice(0, "smithy"), game.dice(0, "placed"), game.state.turn) == ("1 wood", "1 magic", turn)
    assert "use garden" not in game.words


def test_garden_bottom_gives_wood_that_is_rolled_at_once_while_crafting():
    game = garden().will_roll(3, 5).play("pass")
    assert (game.state.foregone(), game.option("end").warning) == (
        None,
        "Garden still offers you +2 on a die or 1 wood.",
    )
    game.play("use garden", "wood", "craft table")
    assert game.finish_round().dice(0) == "2 wood, 1 magic"


def test_garden_bottom_gives_a_bonus_instead_and_expires_with_the_round():
    game = garden().will_roll(3).play("pass", "use garden", "bonus", "use bonus 2", "wood 3")
    assert game.dice(0, "rolled") == "wood 5"
    assert garden().finish_round().board.players[0].postponed == ()


def test_wood_from_the_garden_that_is_cancelled_in_the_craft_turn_is_still_owned():
    game = garden(cemetery=2).will_roll(3, 2).play("pass", "use garden", "wood")
    assert (game.dice(0, "rolled"), game.dice(0, "smithy")) == ("wood 3", "1 wood")


def test_peddler_bottom_gives_four_dice_to_a_rival_and_takes_one_of_choice():
    game, words = table("Peddler bottom", {"supply": "5 metal, 1 wood"}, {}, {"supply": "1 gem", "smithy": "1 magic"})
    assert game.option(words).then == ("ben", "cy")
    assert game.play(words, "cy").words == ["metal", "gem"]
    game.play("gem")
    assert (game.dice(0), game.dice(0, "smithy"), game.dice(2)) == ("1 metal, 1 wood", "1 gem", "4 metal")
    assert game.log == [
        "Ada takes Peddler (bottom), paying 4 metal (given).",
        "Cy gets 4 metal from Ada, to the supply.",
        "Ada gets 1 gem from Cy, to the smithy.",
    ]


def test_peddler_bottom_asks_nothing_that_has_one_answer_and_its_dice_can_be_picked():
    game, words = table("Peddler bottom", {})
    assert (game.play(words).state.seat, game.dice(1)) == (1, "8 metal")
    game, words = table("Peddler bottom", {"supply": "4 metal, 1 wood"})
    game.play("hand", words, "wood", "metal", "metal", "metal", "metal")
    assert (game.dice(0), game.dice(1)) == ("1 metal", "7 metal, 1 wood")


def test_a_copy_made_in_the_middle_of_a_question_plays_on_by_itself():
    game, words = table("Peddler bottom", {}, {"supply": "1 gem"}, {})
    game.play(words, "ben")
    guess = game.state.resample(0, Chance(1))
    deck = guess.board.deck
    guess.apply(guess.move_named("answer:metal"))
    assert (guess.board.deck, list(guess.faults())) == (deck, [])
    assert game.play("gem").dice(1) == "4 metal"


def workshop(supply, *taken, **position):
    return Game({"supply": supply}, {"taken": list(taken)}, row=["Workshop"], **position)


def test_workshop_top_pays_both_costs_and_loses_the_same_squares():
    game = workshop("2 metal, 1 gem", "Mill top", "Bazaar top", "Alchemist bottom")
    assert game.option("take workshop top").then == ("mill top", "alchemist bottom")
    game.play("take workshop top", "mill top")
    assert [game.dice(0, place) for place in ("lost", "placed", "smithy")] == ["2 metal", "1 gem", "2 wood"]


def test_workshop_top_needs_a_rivals_action_of_this_round_that_can_be_paid_for():
    own = Game({"taken": ["Mill top"]}, row=["Workshop", "Bazaar"]).play("dock wood", "bazaar", "pass token")
    assert "there is none yet" in own.ask("refusal", "take workshop top")
    assert "cannot pay for both" in workshop("2 metal", "Mill top").ask("refusal", "take workshop top")
    assert workshop("9 metal", "Mill top").finish_round().board.players[1].taken == ()


def test_workshop_top_takes_the_second_library_die():
    game = Game({"supply": "2 metal, 1 wood"}, {"supply": "3 metal, 1 wood"}, row=["Library", "Workshop"])
    game.play("take library bottom", "take workshop top", "library bottom")
    assert ([player.library for player in game.board.players], game.stock("library")) == ([1, 1], 0)


def test_workshop_top_rolls_the_cemetery_die_again():
    for face in (2, 5):
        game = workshop("1 metal", "Cemetery bottom", cemetery=5).will_roll(face)
        assert game.play("take workshop top", "cemetery bottom", "place").board.cemetery == face


def test_workshop_top_copies_actions_that_ask():
    game = workshop("4 metal, 1 wood", "Peddler bottom").play("take workshop top", "peddler bottom")
    assert (game.dice(0, "placed"), game.dice(0, "smithy"), game.dice(1)) == ("1 wood", "1 metal", "8 metal")
    game = workshop("1 metal, 1 gem", "Garden bottom").play("take workshop top", "garden bottom", "pass token")
    assert game.play("use garden", "wood").dice(0, "smithy") == "1 wood"


def test_workshop_top_counts_only_the_copied_part_of_a_whole_supply():
    caravan = 'bottom = { cost = "all", gain_by_count = { 2 = "1 wood", 5 = "1 gem" } }\n# The bottom action'
    game = workshop("5 metal", "Caravan bottom", box=DEFAULT_BOX.replace("# The bottom action", caravan))
    game.play("take workshop top", "caravan bottom")
    assert (game.dice(0, "placed"), game.dice(0, "smithy")) == ("5 metal", "1 wood")
