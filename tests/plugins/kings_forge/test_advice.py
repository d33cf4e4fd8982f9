"""What is worked out for a player: dice for a card, re-rolls, odds after a move, and questions not worth asking."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forgehall import Chance, Registry, Sight
from forgehall_kings_forge.box.abilities import TOKENS, read_ability
from forgehall_kings_forge.box.dice import GEM, LIBRARY, METAL, needs_of
from forgehall_kings_forge.odds.exact import Pool, chance
from forgehall_kings_forge.odds.plans import Goal, Hand
from forgehall_kings_forge.odds.rerolls import hopeful_dice
from tests.plugins.kings_forge.helpers import ANY_CARD, RULES, Game, crafting, stealing

BOTH = ["Shield", "Ruby Collar", "Crown"]


def test_a_reroll_can_break_a_tied_steal():
    game = stealing("metal 5 5", "metal 5 5", "reroll", card="Shield")
    assert (game.state.prompt(), game.state.foregone()) == ("Only a re-roll can make a card of metal 5 5.", None)
    assert "re-roll" in game.option("end").warning
    assert "A re-roll could change that" in game.ask("refusal", "steal shield")
    assert game.will_roll(6).play("use reroll", "for shield", "steal shield").held(1) == {"Shield": "metal 5 6"}


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.sampled_from([METAL, METAL, GEM, LIBRARY]), st.integers(1, 6)), min_size=1, max_size=4),
    st.lists(st.tuples(st.sampled_from([METAL, METAL, GEM]), st.integers(3, 7)), min_size=1, max_size=3),
    st.sampled_from([["reroll"], ["reroll 1"], ["reroll 2"], ["reroll 1"] * 2]),
    st.lists(st.sampled_from([*map(read_ability, ["bonus 1", "flip", "ones to sixes"]), *TOKENS.values()]), max_size=1),
    st.booleans(),
)
def test_a_reroll_is_offered_exactly_when_it_has_a_chance(dice, squares, rerolls, others, steal):
    hand = Hand(tuple(sorted(dice)), tuple(sorted([*map(read_ability, rerolls), *others])))
    goal = Goal(ANY_CARD, needs_of(squares), 1 if steal else None)
    if not hand.can_make(goal.needs, steal=steal):
        odds = chance(Pool(abilities=hand.abilities, rolled=hand.dice), goal.needs, steal=steal)
        assert bool(hopeful_dice(hand, goal, 0)) == (odds > 0)


@pytest.mark.parametrize("anvil", [1, 2])
@pytest.mark.parametrize("order", [("shield", "ruby collar"), ("ruby collar", "shield")])
@pytest.mark.parametrize(
    ("rolled", "abilities"),
    [
        ("metal 4 5, gem 3", ["plus token"]),
        ("metal 4 4, gem 3", ["bonus 1x3"]),
        ("metal 1 5, gem 1", ["ones to sixes"]),
        ("metal 4 5, gem 2", ["bonus 1", "bonus 2"]),
        ("metal 2 5, library 5", ["flip"]),
    ],
)
def test_suggested_dice_keep_a_second_card_possible(rolled, abilities, order, anvil):
    game = crafting(rolled, *abilities, crafts=BOTH, anvil=anvil, active=1)
    assert len(game.play(*(f"craft {card}" for card in order)).held(0)) == 2


def test_suggested_dice_share_a_bonus_with_a_steal_and_a_card_of_the_queue():
    ben = {"rolled": "metal 5 5, wood 2 4, gem 3", "abilities": ["bonus 1x3"]}
    crafts = ["Anvil", "Precision Caliper", "Table", "Ruby Collar"]
    game = Game({"held": {"Shield": "metal 5 5"}}, ben, {}, phase="craft", active=2, crafts=crafts)
    assert "gem 3 to 4 by bonus 1x3, for another card" in game.option("steal shield").text
    assert len(game.play("steal shield", "craft table", "craft ruby collar").held(1)) == 3


def test_greedy_wins_by_sharing_a_token_between_two_cards():
    ada = {"rolled": "metal 4 5, gem 3", "abilities": ["plus token"], "claimed": ["Anvil", "Axe", "Pick"]}
    ben = {"claimed": ["Table", "Necklace", "Ice Sword", "Bracelet"]}
    state, greedy = Game(ada, ben, phase="craft", anvil=2, active=1, crafts=BOTH).state, Registry().bot("greedy")
    while state.board.crafting:
        state.apply(greedy.choose(Sight(state), Chance(1)))
    assert state.result().winners == (0,)


def test_the_ranks_claimed_and_the_stocks_tokens_are_shown():
    game = Game({"claimed": ["Anvil", "Pick"], "abilities": ["plus token"]}, {"claimed": ["Ice Sword"]}, {})
    badges = {area.title: [badge.text for badge in area.badges] for area in game.state.view(2).areas}
    assert (badges["Ada"][1], badges["Ben"][1]) == ("ranks 12 1", "rank 38")
    assert badges["Stock"][-2:] == ["2 six token", "1 plus token"]


def test_a_shown_detail_repeats_no_badge():
    for area in Game({}, {}, {}, row=["Mill", "Garden"]).state.view(0).areas:
        for piece in (piece for row in area.rows for piece in row.pieces):
            shown = piece.detail.splitlines()[-1:]
            assert not any(badge.short.strip("[]") in line for badge in piece.badges for line in shown)


def test_a_turn_ends_unasked_only_when_no_ability_could_make_a_card():
    assert crafting("metal 1, gem 1 1", "bonus 1").state.foregone() == "end"
    assert crafting("metal 1 1", "reroll").state.foregone() == "end"
    assert crafting("metal 2, gem 3 3", "bonus 1").state.foregone() is None


def test_an_order_of_dice_that_cannot_matter_is_not_asked():
    assert Game({"supply": "1 metal, 1 wood"}, row=["Mill"]).play("hand", "take mill top").state.foregone() is not None
    assert Game({"supply": "2 metal, 1 wood"}, row=["Mill"]).play("hand", "take mill top").state.foregone() is None
    assert crafting("metal 5 6", crafts=BOTH).play("hand", "craft shield").state.foregone() is not None
    assert crafting("metal 5 6 6", crafts=BOTH).play("hand", "craft shield").state.foregone() is None


def test_the_last_dock_visit_of_two_players_does_not_ask_which_card_goes():
    gone = [card.name for card in RULES.boxes.default.gathers][:7]
    assert Game(gone=gone).play("dock wood").state.foregone() is not None
    assert Game(gone=gone[:6]).play("dock wood").state.foregone() is None


@pytest.mark.parametrize(
    ("seat", "words", "this_round", "next_round"),
    [
        ({"supply": "1 metal, 1 gem"}, "take forest bottom", "83.3%", "50.0%"),
        ({"supply": "1 metal, 2 gem"}, "take forest top", "50.0%", "75.0%"),
        ({"supply": "3 metal"}, "take tavern top", "0%", "33.3%"),
        ({"supply": "3 metal"}, "dock gem", "0%", "50.0%"),
        ({"supply": "1 gem"}, "pass token", "66.7%", "50.0%"),
        ({"supply": "1 gem"}, "take cemetery bottom", "41.7%", "50.0%"),
        ({"supply": "4 metal"}, "take peddler bottom", "0%", "50.0%"),
        ({"supply": "4 metal"}, "take peddler bottom metal", "0%", "0%"),
        ({"supply": "1 gem", "postponed": ["Garden bottom"]}, "use garden", "83.3%", "50.0%"),
    ],
)
def test_odds_after_a_move(seat, words, this_round, next_round):
    row = ["West Forest", "Tavern", "Cemetery", "Peddler"]
    game = Game(seat, {"supply": "1 gem"}, row=row, crafts=["Ruby Collar"])
    before = game.state.snapshot()
    assert game.ask("odds", words).splitlines()[-1].split()[:3] == [this_round, next_round, "Ruby"]
    assert game.state.snapshot() == before


def test_odds_can_be_asked_after_every_action():
    rich = {"supply": "6 metal, 2 wood, 2 gem"}
    for card in RULES.boxes.default.gathers:
        game = Game(rich, {"taken": ["Garden top" if card.name == "Workshop" else "Workshop bottom"]}, row=[card.name])
        for action in card.actions:
            assert game.ask("odds", action.words).startswith(f"After `{action.words}`")


def test_odds_of_a_move_that_is_not_open_say_so():
    assert "take mill top" in Game(row=["Mill"]).ask("odds", "take zzz")
    assert "when it is your turn to gather" in crafting("metal 1").ask("odds", "take mill top")


def test_odds_count_the_gardens_open_choice():
    ada = {"rolled": "wood 3", "postponed": ["Garden bottom"]}
    assert Game(ada, phase="craft", crafts=["Table"]).ask("odds").endswith(" 50.0%  Table (wood 3 4)")
    ada = {"supply": "1 gem", "postponed": ["Garden bottom"]}
    assert "at least 83.3%" in Game(ada, crafts=["Ruby Collar"]).ask("odds")
