from tests.plugins.kings_forge.helpers import GOBLET, Game, crafting, stealing

FOUR_CARDS = ["Anvil", "Shield", "Horseshoes", "Ruby Collar"]


def test_the_card_that_moves_up_can_be_crafted_in_the_same_turn():
    game = crafting("metal 5 5 1, gem 4", crafts=FOUR_CARDS)
    assert "waits in the queue" in game.ask("refusal", "craft ruby collar")
    game.play("craft shield", "craft ruby collar", "end")
    assert (list(game.held(0)), game.dice(0, "smithy")) == (["Shield", "Ruby Collar"], "1 metal")


def test_suggested_dice_are_the_best_unless_another_card_needs_them():
    assert crafting("metal 2 2 3 6", crafts=FOUR_CARDS).play("craft anvil").held(0) == {"Anvil": "metal 2 3 6"}
    game = crafting("metal 2 2 3 5 6", crafts=FOUR_CARDS).play("craft anvil", "craft shield")
    assert game.held(0) == {"Anvil": "metal 2 2 3", "Shield": "metal 5 6"}


def test_spare_abilities_guard_a_card_unless_it_is_safe_already():
    game = crafting("gem 1", "flip", "bonus 2", crafts=["Ruby Collar"])
    assert game.option("craft ruby collar").text == "Craft Ruby Collar with gem 8 (gem 1 to 8 by flip and bonus 2)"
    last = Game({}, {"rolled": "gem 4 6", "abilities": ["bonus 2"]}, phase="craft", active=2, crafts=["Ruby Collar"])
    assert last.option("craft ruby collar").text == "Craft Ruby Collar with gem 4"


def test_dice_picked_by_hand_merge_their_equals_and_never_dead_end():
    game = crafting("metal 1 3 3 6, gem 3, library 5").play("hand", "craft wizards goblet")
    assert game.words == ["metal 3", "metal 6"]
    assert game.play("metal 3", "library 5", "gem 3").held(0) == {GOBLET: "metal 3, gem 3, library 5"}


def test_a_steal_by_hand_must_beat_a_die():
    game = stealing("metal 5 5", "metal 5 5 6", card="Shield").play("hand", "steal shield", "metal 5")
    assert game.words == ["metal 6"]


def test_a_library_die_on_a_card_has_the_colour_of_its_square():
    held = "metal 3, gem 3, library as gem 6"
    assert stealing(held, "metal 6, gem 5 5").words == ["end"]
    game = stealing(held, "metal 4, gem 3 6").play("steal wizards goblet")
    assert game.dice(0, "smithy") == "1 metal, 1 gem, 1 library"


def test_a_stolen_card_can_be_stolen_again_but_not_from_oneself():
    game = stealing("metal 5 5", "metal 5 6 6 6", card="Shield").play("hand", "steal shield", "metal 6", "metal 5")
    assert game.words == ["end"]
    assert "You hold Shield already" in game.ask("refusal", "steal shield")
    assert game.will_roll(6, 6, 1, 1, 1).play("end", "steal shield").held(2) == {"Shield": "metal 6 6"}


def test_a_claimed_card_is_safe():
    game = Game({"rolled": "metal 6 6"}, {"claimed": ["Shield"]}, phase="craft", crafts=["Crown"])
    assert game.words == ["end"]
    assert "safe for good" in game.ask("refusal", "steal shield")


def test_changes_apply_in_any_order_and_each_once():
    game = crafting("metal 2", "six token", "bonus 1", "flip").play(
        "use six token", "metal 2", "use bonus 1", "metal 6"
    )
    assert (game.dice(0, "rolled"), game.words) == ("metal 7", ["end"])
    game = crafting("metal 2", "bonus 1", "flip").play("use bonus 1", "metal 2", "use flip", "metal 3")
    assert game.dice(0, "rolled") == "metal 4"


def test_leftover_parts_of_a_bonus_are_lost():
    game = crafting("metal 2 2 2", "bonus 1x3").play("use bonus 1x3", "metal 2", "done")
    assert (game.dice(0, "rolled"), game.words) == ("metal 2 2 3", ["end"])


def test_a_reroll_takes_its_dice_together_and_meets_the_cemetery_before_ones_to_sixes():
    game = crafting("metal 3 3 4 5", "reroll", "ones to sixes", cemetery=6).will_roll(1, 6, 2)
    game.play("use reroll", "metal 3", "metal 3", "metal 4", "done", "use ones to sixes")
    assert (game.dice(0, "rolled"), game.dice(0, "smithy")) == ("metal 2 5 6", "1 metal")


def test_a_reroll_is_offered_ready_made_and_ending_with_it_unused_warns():
    game = crafting("metal 1 4, wood 1, gem 2 5", "reroll")
    assert "re-roll" in game.option("end").warning
    assert game.play("use reroll").option("for wizards goblet").text == "Re-roll gem 2 for Wizard's Goblet"


def test_crafting_may_be_declined_after_a_warning():
    game = crafting("metal 3, gem 3 3")
    assert game.option("end").warning == "You can still craft Wizard's Goblet."
    assert game.play("end").held(0) == {}


def test_the_last_round_is_played_out_so_the_winning_card_can_be_stolen():
    def last_round(*faces):
        ada = {"rolled": "metal 5 5", "claimed": ["Anvil", "Axe", "Pick", "Table"]}
        return Game(ada, phase="craft", crafts=["Shield"]).will_roll(*faces).play("craft shield", "end")

    assert last_round(6, 6, 1, 1, 1).play("steal shield", "end").state.result() is None
    state = last_round(1, 1, 1, 1, 1).play("end").state
    assert (state.result().text, state.seat, state.moves()) == ("Ada wins with 5 cards.", None, ())
    assert (state.judge(0), state.judge(1)) == (1, 0)


def test_more_cards_beat_a_higher_rank():
    ada = {"claimed": ["Anvil", "Axe", "Pick", "Table", "Shield"]}
    ben = {"claimed": ["Crown", "Necklace", "Bracelet", "Ice Sword"]}
    assert Game(ada, ben, {}).finish_round().state.result().winners == (0,)
