"""The chance to win, the quick policy, and the bots that rest on them."""

import json
from itertools import islice

import pytest
from click.testing import CliRunner

from forgehall import Chance, Registry, Sight
from forgehall_kings_forge import Effect, KingsForgeExpansion
from forgehall_kings_forge.box.abilities import read_ability
from forgehall_kings_forge.box.dice import needs_of, read_counts, read_dice
from forgehall_kings_forge.judging.chances import squares_of
from forgehall_kings_forge.judging.kits import help_of, packed
from forgehall_kings_forge.judging.weights import learned_model
from forgehall_kings_forge.odds.exact import Pool, chance
from forgehall_kings_forge.rules import KingsForge
from tests.plugins.kings_forge.helpers import RULES, Game, crafting, setup
from tests.plugins.kings_forge.test_contract import random_states

BOTS = Registry().bots()
FOUR = ["Anvil", "Axe", "Pick", "Table"]


def choice(bot, state, seed=0):
    move = BOTS[bot].choose(Sight(state), Chance(seed))
    return state.options()[state.moves().index(move)].words


@pytest.mark.parametrize(
    ("needs", "dice", "abilities", "cemetery", "within"),
    [
        ("metal 5 5", "5 metal", [], 0, 1e-9),
        ("metal 3 4 4 5 5 6", "11 metal", [], 4, 1e-9),
        ("wood 4 4, gem 5", "3 wood, 2 gem", ["bonus 1"], 0, 1e-9),
        ("metal 6 6 6, magic 2", "7 metal, 1 magic", ["ones to sixes"], 6, 1e-9),
        ("metal 4 4 4", "4 metal", ["reroll"], 2, 1e-9),
        ("gem 2 2 2", "2 gem, 1 library", [], 0, 1e-9),
        ("gem 2 2 2", "9 metal, 2 gem", ["bonus 2"], 0, 1e-9),
        ("metal 5, wood 3 3", "3 metal, 2 wood", ["bonus 2"], 0, 0.12),
        ("wood 3 4 5", "4 wood", ["flip"], 0, 0.12),
    ],
)
def test_the_estimate_of_a_card_agrees_with_the_exact_odds(needs, dice, abilities, cemetery, within):
    pool = Pool(read_counts(dice), tuple(map(read_ability, abilities)), cemetery)
    needs = needs_of(read_dice(needs))
    estimate = squares_of(needs).chance(packed(pool.dice), help_of(pool.abilities, cemetery))
    assert estimate == pytest.approx(float(chance(pool, needs)), abs=within)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_judgement_or_preference_depends_on_what_is_hidden_or_changes_the_game(seats):
    for place, state in enumerate(islice(random_states(seats, seed=11), 150)):
        before, guess = state.snapshot(), state.resample(0, Chance(place))
        assert len(state.preferences()) == len(state.moves())
        assert (state.preferences(), state.judge(0)) == (guess.preferences(), guess.judge(0))
        if place % 10 == 0:
            assert 0 <= state.outlook(state.moves()[-1], 2).chance <= 1
        assert state.snapshot() == before


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_quick_play_follows_the_preferences_to_the_end_of_the_game(seats):
    in_place, stepped = RULES.start(setup(seats), silent=True), RULES.start(setup(seats))
    in_place.play_quickly(400)
    while stepped.seat is not None and stepped.moves_made < 400:
        stepped.apply(BOTS["quick"].choose(Sight(stepped), Chance()))
    assert in_place.seat is None
    assert in_place.snapshot() == stepped.snapshot()


def test_the_favourite_of_the_middle_game_wins_about_as_often_as_it_is_said_to():
    said = won = 0
    for seed in range(60):
        state = RULES.start(setup(2, seed), silent=True)
        state.play_quickly(45)
        favourite = int(state.judge(1) > 0.5)
        said += state.judge(favourite)
        state.play_quickly(400)
        won += state.judge(favourite)
    assert said / 60 > 0.65
    assert won / 60 == pytest.approx(said / 60, abs=0.1)


def test_a_lead_in_cards_or_in_dice_counts():
    crafts = ["Shield", "Ruby Collar", "Necklace", "Fancy Toys", "Ice Sword"]
    rich = {"supply": "7 metal, 3 wood, 3 gem, 2 magic"}
    assert Game({"claimed": FOUR}, {}, crafts=crafts).state.judge(0) > 0.9
    assert Game({}, rich).state.judge(1) > 0.85


@pytest.mark.parametrize("bot", ["quick", "greedy", "search"])
def test_a_bot_takes_a_winning_steal(bot):
    ada = {"claimed": FOUR, "held": {"Shield": "metal 5 5"}}
    ben = {"claimed": ["Horseshoes", "Necklace", "Bracelet", "Crown"], "rolled": "metal 5 6, gem 4"}
    game = Game(ada, ben, phase="craft", active=2, crafts=["Ruby Collar"])
    while game.state.seat is not None:
        game.play(choice(bot, game.state))
    assert game.state.result().winners == (1,)


@pytest.mark.parametrize("bot", ["quick", "greedy"])
def test_a_bot_rerolls_the_low_dice_and_keeps_the_high_one(bot):
    for seed in range(8):
        game = crafting("metal 1 2 3 5", "reroll", crafts=["Shield", "Ice Sword", "Crown"])
        assert choice(bot, game.state, seed) == "use reroll"
        assert choice(bot, game.play("use reroll").state, seed) == "for shield"


def test_the_policy_rerolls_for_two_cards_at_once_where_they_need_different_dice():
    game = crafting("metal 1 5, gem 1", "reroll", crafts=["Shield", "Ruby Collar", "Crown"])
    while game.board.players[0].abilities:
        game.play(choice("quick", game.state))
    assert game.log[0].startswith("Ada re-rolls metal 1, gem 1, and gets")


def test_a_later_decision_of_a_turn_gets_less_thought():
    game = Game()
    first = game.state.outlook(game.state.moves()[0], 1).work
    assert game.play("hand").state.decisions_this_turn == 1
    assert game.state.outlook(game.state.moves()[0], 1).work > 2 * first
    assert Game(row=["Mill"]).play("take mill top").state.decisions_this_turn == 0


def test_the_policy_plays_with_an_effect_that_it_cannot_read():
    class Toll(Effect):
        def text(self):
            return "a die from a rival"

        def resolve(self, scene):
            scene.move("metal", True, giver=scene.ask_rival("Who pays?"), taker=scene.seat, to_smithy=1)

    cards = '[[gather]]\nname = "Gate"\nalways = true\ntop = { toll = true }'
    rules = KingsForge([KingsForgeExpansion("toll", "Toll", cards=cards, effects={"toll": lambda _: Toll()})])
    state = rules.start(setup(3), silent=True)
    state.play_quickly(600)
    assert state.seat is None
    assert any("Gate" in state.used(seat) for seat in range(3))


def test_training_repeats_and_writes_weights_of_the_shipped_shape(tmp_path):
    pytest.importorskip("numpy")
    from forgehall_kings_forge.training import train

    files = [tmp_path / "first.json", tmp_path / "second.json"]
    for file in files:
        assert CliRunner().invoke(train, [str(file), "--rounds", "2", "--games", "2"]).exit_code == 0
    assert files[0].read_bytes() == files[1].read_bytes()
    assert sum(map(len, json.loads(files[0].read_bytes())["policy"])) == len(learned_model().policy)
