"""A line of the log can be understood by itself: it names its cards, houses and players."""

from forgehall_keyforge.engine.referents import with_names
from tests.plugins.keyforge.helpers import active, waiting


def told(table, seat=None):
    return [event.told_to(seat).text for event in table.game.news()]


def test_a_lasting_effect_names_the_house_and_the_opponent(table):
    ada, ben = table.seat(active(hand=["Control the Weak"]), waiting())
    house = ben.player.houses[0].name
    ada.play("Control the Weak")

    said = f"Ben must choose house {house} as the active house"
    assert any(said in line for line in told(table))
    assert any(said in note for note in table.game.view(1).notes)


def test_a_lasting_effect_names_its_card(table):
    ada, _ = table.seat(active(hand=["Into the Fray"], battleline=["Troll"]), waiting())
    ada.play("Into the Fray")

    assert "Ada's Into the Fray, this turn: Troll gains “Fight: Ready this card.”" in told(table)


def test_a_lasting_effect_says_whose_card_it_is_and_whom_it_binds(table):
    ada, _ = table.seat(active(artifacts=["Lifeward"]), waiting())
    turn = table.game.turn
    ada.use("Lifeward")

    assert f"Ada's Lifeward, in turn {turn + 1}: Ben cannot play creatures." in told(table)


def test_a_lasting_effect_on_no_card_is_not_told(table):
    ada, _ = table.seat(active(hand=["Into the Fray"]), waiting())
    ada.play("Into the Fray")

    assert told(table)[-1] == "Into the Fray has no effect."


def test_a_failed_if_names_its_card(table):
    ada, _ = table.seat(active(battleline=["Harvest Skimmer"], deck=["Anger"]), waiting())
    ada.reap("Harvest Skimmer")

    assert "Anger is not a creature, so that part does nothing (Harvest Skimmer)." in told(table)


def test_gained_text_and_later_pronouns_are_left_alone():
    meanings = {"it": "Troll", "your opponent": "Ben"}
    text = "It gains “Reap: Your opponent discards it.” while your opponent controls it."

    assert with_names(text, meanings) == "Troll gains “Reap: Your opponent discards it.” while Ben controls it."


def test_cards_of_one_name_are_counted(table):
    ada, _ = table.seat(active(hand=["Ammonia Clouds"]), waiting(battleline=["Urchin", "Troll", "Urchin"]))
    ada.play("Ammonia Clouds")

    assert "2x Urchin are destroyed (Ammonia Clouds)." in told(table)


def test_discarding_and_ending_the_turn_are_not_results_of_the_move_before(table):
    ada, _ = table.seat(active(hand=["Anger", "Troll"], deck=["Tunk"] * 6), waiting())
    ada.discard("Anger")
    kinds = {event.verb: event.kind for event in table.game.news()}
    ada.end_turn()
    kinds |= {event.verb: event.kind for event in table.game.news()}

    assert kinds["discard"] == kinds["end turn"] == "move"


def test_a_choice_that_comes_to_nothing_is_no_effect(table):
    ada, _ = table.seat(active(hand=["Too Low"]), waiting(battleline=["Urchin"]))
    ada.play("Too Low")

    assert told(table)[-1] == "Too Low has no effect."


def test_a_failed_comparison_is_told_in_plain_words(table):
    ada, _ = table.seat(active(hand=["Break-key"]), waiting())
    ada.play("Break-key")

    assert told(table)[-1] == "Ben has no more forged keys than Ada, so that part does nothing (Break-key)."
