import pytest

from forgehall import IllegalMove, UsageError
from tests.plugins.kings_forge.helpers import RULES, Game, setup


@pytest.mark.parametrize(("seats", "crafts", "metal", "target"), [(2, 9, 32, 5), (3, 10, 27, 4), (4, 13, 22, 4)])
def test_set_up(seats, crafts, metal, target):
    board = RULES.start(setup(seats)).board
    ranks = [card.rank for card in board.crafts]
    assert (len(ranks), len(board.display), ranks) == (crafts, 3, sorted(ranks))
    assert (board.stock, board.target) == ((metal, 22, 14, 10, 2, 1, 2, 2), target)
    assert (len(board.row), len(board.deck)) == (4, 7)


def test_the_first_player_is_random_unless_chosen():
    assert {RULES.start(setup(3, seed)).seat for seed in range(20)} == {0, 1, 2}
    assert {RULES.start(setup(3, seed, first=RULES.read_setting("first", "2"))).seat for seed in range(9)} == {1}
    with pytest.raises(UsageError, match="from 1 to 2"):
        RULES.start(setup(2, first=2))


@pytest.mark.parametrize("seats", [0, 1])
def test_too_few_seats_are_refused(seats):
    with pytest.raises(UsageError, match="2 to 4"):
        RULES.start(setup(seats))


def test_a_taken_card_is_replaced_and_its_dice_wait_for_clean_up():
    game = Game({"supply": "4 metal, 1 gem"}, row=["Mill"])
    following, gems = game.board.deck[0], game.stock("gem")
    game.play("take mill bottom")
    assert game.board.row[0] is following
    assert (game.dice(0), game.dice(0, "smithy"), game.stock("gem")) == ("1 metal", "2 metal, 3 wood", gems)
    game.finish_round()
    assert (game.dice(0), game.stock("gem")) == ("6 metal, 3 wood", gems + 1)


def test_an_action_that_cannot_be_paid_is_refused_and_changes_nothing():
    game = Game(row=["Bazaar"])
    before = game.state.snapshot()
    with pytest.raises(IllegalMove):
        game.state.apply(game.board.row[0].actions[0])
    assert game.state.snapshot() == before
    assert "costs 2 wood, and your supply has 5 metal" in game.ask("refusal", "take bazaar top")


def test_a_payment_is_found_where_the_obvious_one_fails():
    game = Game({"supply": "1 metal, 1 gem, 1 magic"}, row=["Alchemist"]).play("take alchemist top")
    assert (game.dice(0), game.dice(0, "smithy")) == ("", "1 magic")


def test_the_player_may_pick_which_die_is_lost():
    game = Game({"supply": "3 metal, 1 wood"}, row=["Astrologer"]).play("hand", "take astrologer bottom", "wood")
    assert game.words == ["metal"]
    game.play("metal")
    assert (game.dice(0, "lost"), game.dice(0, "placed")) == ("1 wood", "1 metal")


def test_dice_picked_by_hand_must_leave_the_rest_payable():
    game = Game({"supply": "1 metal, 2 gem"}, row=["Alchemist"]).play("hand", "take alchemist top", "gem", "gem")
    assert game.words == ["metal"]


def test_a_gain_is_cut_to_the_stock_and_the_cost_is_paid_in_full():
    game = Game({}, {"supply": "21 wood"}, row=["Mill"]).play("take mill top")
    assert (game.dice(0), game.dice(0, "smithy")) == ("3 metal", "1 wood")
    assert "the stock has run out" in game.log[-1]


def test_an_action_that_would_gain_nothing_is_legal_with_a_warning():
    game = Game({}, {"supply": "22 wood"}, row=["Mill"])
    assert "gain nothing" in game.option("take mill top").warning
    assert game.state.move_named("take:Mill:top") not in game.state.lively_moves()


def test_each_dock_price_serves_once_a_round():
    rich = {"supply": "12 metal"}
    game = Game(rich, rich, row=["Mill", "Bazaar"]).play("dock gem", "mill", "dock gem", "bazaar")
    assert (game.dice(0, "lost"), game.dice(1, "lost")) == ("3 metal", "4 metal")
    assert "dock gem" not in game.words
    assert "once a round" in game.ask("refusal", "dock gem")
    assert "dock gem" in game.finish_round().words


def test_the_dearer_price_may_go_first():
    game = Game(row=["Mill"]).play("hand", "dock wood for 2", "metal", "metal", "mill")
    assert game.dice(0, "lost") == "2 metal"
    assert "for 1 metal" in game.option("dock wood").text


def test_the_token_dock_sells_either_token_for_one_round():
    game = Game(row=["Mill", "Bazaar"]).play("dock token six", "mill", "dock token plus", "bazaar")
    assert [[each.name for each in player.abilities] for player in game.board.players] == [
        ["six token"],
        ["plus token"],
    ]
    assert not any(words.startswith("dock token") for words in game.words)
    game.finish_round()
    assert (game.stock("six token"), game.stock("plus token"), game.board.players[0].abilities) == (2, 2, ())


def test_only_the_first_to_pass_is_rewarded_and_the_others_carry_on():
    game = Game({}, {}, {}, row=["Astrologer", "Mill"]).play("pass metal", "take astrologer top", "pass")
    assert game.state.seat == 1
    assert game.play("take mill top").state.seat == 1
    assert (game.dice(0), game.dice(0, "smithy"), game.dice(2)) == ("6 metal", "", "5 metal")


def test_an_empty_row_ends_gathering_once_someone_has_passed():
    others = [card.name for card in RULES.boxes.default.gathers if card.name != "Mill"][:10]
    assert Game({}, {}, {"passed": True}, row=["Mill"], gone=others).play("take mill top").board.crafting


def test_a_player_with_no_dice_may_take_free_actions_and_is_warned_before_passing():
    game = Game({"supply": ""}, {"passed": True}, row=["Astrologer", "Mill", "Bazaar", "Caravan"])
    assert game.words == ["take astrologer top", "pass"]
    assert "Astrologer still offers something free" in game.option("pass").warning


def test_a_library_die_pays_no_cost():
    game = Game({"supply": "1 metal, 2 library"}, row=["Mill", "Bazaar", "Caravan", "Shrine"])
    assert game.words == ["dock wood", "hand", "pass metal", "pass token"]


def test_the_cemetery_cancels_everyones_rolls_but_not_changed_dice():
    ada = {"supply": "3 metal", "abilities": ["bonus 1", "bonus 2", "roll smithy too"]}
    game = Game(ada, {"supply": "1 gem, 1 library"}, row=["Cemetery"]).will_roll(2, 4, 3, 1, 5, 4)
    game.play("take cemetery bottom", "use bonus 2", "place", "pass token", "pass")
    assert (game.dice(0, "rolled"), game.dice(0, "smithy")) == ("metal 1 3", "1 metal")
    assert game.play("use bonus 1", "metal 3").dice(0, "rolled") == "metal 1 4"
    assert game.play("end").dice(1, "rolled") == "gem 5"
    assert (game.dice(1, "smithy"), game.stock("library")) == ("", 2)
    assert (game.finish_round().board.cemetery, game.stock("cemetery")) == (0, 1)


def test_a_cemetery_die_above_six_cancels_nothing():
    game = Game({"abilities": ["bonus 2", "flip"]}, row=["Cemetery"]).will_roll(5)
    assert game.play("take cemetery bottom", "use bonus 2").words == ["place"]
    assert game.play("place").state.view(0).notes == ("The Cemetery cancels nothing this round.",)


def test_the_anvil_moves_on_and_starts_both_phases():
    game = Game({}, {}, {}).finish_round()
    assert (game.state.seat, len(game.board.row), len(game.board.deck)) == (1, 4, 7)
    order = []
    game.play("pass metal", "pass", "pass")
    for _ in range(3):
        order.append(game.state.seat)
        game.play("end")
    assert order == [1, 2, 0]
