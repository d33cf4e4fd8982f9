"""Sixteen worked cases of the rules."""

import pytest

from tests.plugins.kings_forge.helpers import GOBLET, Game, crafting, stealing

CRAFT, STEAL = "craft wizards goblet", "steal wizards goblet"
HELD = "metal 3, gem 3 4"


def test_t1_a_crafted_card_is_held_and_the_queue_moves_up():
    game = crafting(HELD, crafts=[GOBLET, "Anvil", "Shield", "Crown", "Ice Sword"]).play(CRAFT)
    assert game.held(0) == {GOBLET: HELD}
    assert [card.name for card in game.board.display] == ["Anvil", "Shield", "Ice Sword"]


@pytest.mark.parametrize(
    ("held", "rolled", "abilities", "result"),
    [
        pytest.param(HELD, "metal 4, gem 3 4", [], "metal 4, gem 3 4", id="T2"),
        pytest.param(HELD, "metal 3, gem 4 4", [], "metal 3, gem 4 4", id="T6"),
        pytest.param(HELD, "metal 3, gem 4, library 4", [], "metal 3, gem 4, library 4", id="T7"),
        pytest.param("metal 6, gem 6 6", "metal 6, gem 6 6", ["bonus 1"], "metal 7, gem 6 6", id="T8"),
    ],
)
def test_steals(held, rolled, abilities, result):
    game = stealing(held, rolled, *abilities).play(STEAL)
    assert (game.held(0), game.held(1)) == ({}, {GOBLET: result})
    assert game.dice(0, "smithy") == "1 metal, 2 gem"
    assert [card.name for card in game.board.crafts] == ["Crown"]


@pytest.mark.parametrize(
    ("rolled", "reason"),
    [
        pytest.param("metal 3, gem 3 4", "must beat at least one die", id="T3"),
        pytest.param("metal 6, gem 3 3", "too low", id="T4"),
        pytest.param("metal 3, gem 4 3", "must beat at least one die", id="T5"),
    ],
)
def test_failed_steals(rolled, reason):
    game = stealing(HELD, rolled)
    assert game.words == ["end"]
    assert reason in game.ask("refusal", "steal goblet")


@pytest.mark.parametrize(
    ("rolled", "abilities", "reason"),
    [
        pytest.param("metal 6 6, gem 6", [], "too little gem", id="T9"),
        pytest.param("metal 1, gem 3 3", ["plus token"], "even with your abilities", id="T10"),
        pytest.param("metal 2, gem 2 3", ["bonus 2"], "even with your abilities", id="T11"),
    ],
)
def test_failed_crafts(rolled, abilities, reason):
    game = crafting(rolled, *abilities)
    assert CRAFT not in game.words
    assert reason in game.ask("refusal", "craft goblet")


def test_t10_by_hand_the_halves_of_a_token_go_on_different_dice():
    game = crafting("metal 1, gem 3 3", "plus token").play("use plus token", "metal 1")
    assert game.words == ["done", "gem 3"]


def test_t12_bonuses_of_two_cards_pile_up():
    game = crafting("metal 1, gem 3 3", "bonus 1", "bonus 1").play(CRAFT)
    assert game.held(0) == {GOBLET: "metal 3, gem 3 3"}
    assert game.words == ["end"]


def test_t13_dice_paid_at_a_dock_are_lost():
    game = Game(row=["Mill"]).play("dock gem", "mill", "pass token").finish_round()
    assert game.dice(0) == "2 metal, 1 gem"


def take_cards(game, count):
    for _ in range(count):
        assert not game.board.crafting
        game.play("dock wood" if not game.words[0].startswith("take") else game.words[0])
        while game.state.mid_move:
            game.play(game.words[0])


RICH = {"supply": "9 metal, 4 wood, 3 gem"}


def test_t14_two_players_stop_after_eight_cards_with_no_reward():
    game = Game(RICH, RICH)
    take_cards(game, 8)
    assert game.board.crafting
    assert len(game.board.row) == 3
    assert not any("passes" in line for line in game.log)


def test_t15_an_empty_row_makes_the_next_player_pass():
    game = Game(RICH, RICH, RICH)
    take_cards(game, 11)
    assert (game.state.seat, game.words) == (2, ["pass metal", "pass token"])
    assert game.play("pass token").board.crafting


def test_t16_the_single_highest_rank_breaks_a_tie():
    ada = {"claimed": ["Anvil", "Shield", "Horseshoes", "Bow of Fire"]}
    ben = {"claimed": ["Ruby Collar", "Axe", "Pick", "Swift Sword"]}
    result = Game(ada, ben, {}).finish_round().state.result()
    assert result.winners == (0,)
    assert result.text == "Ada wins with 4 cards, breaking the tie with the highest rank, 33."
