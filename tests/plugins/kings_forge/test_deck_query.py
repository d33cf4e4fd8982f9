"""`deck` lists the cards to come, and `odds` gives its chances as facts too."""

from itertools import permutations

from forgehall import Chance, pack
from tests.plugins.kings_forge.helpers import RULES, Game, setup, stealing


def cards(state, words, topic="deck", group=0):
    return state.answer_facts(0, topic, words)["lists"][0]["groups"][group]["cards"]


def test_no_answer_changes_with_the_order_of_the_deck():
    state, chance = RULES.start(setup(3, seed=2), silent=True), Chance(1)
    for _ in range(12):
        guess = state.resample(0, chance)
        for words in ("", "2", "crafts", "lists"):
            assert guess.answer(0, "deck", words) == state.answer(None, "deck", words)
            assert pack(guess.answer_facts(0, "deck", words)) == pack(state.answer_facts(1, "deck", words))
        state.apply(chance.pick(state.lively_moves()))


def test_the_chance_of_a_gather_card_equals_a_count_of_every_order():
    game = Game()
    orders = list(permutations(card.name for card in game.board.deck))
    for count in (1, 3, 7, 8):
        listed = {card["name"]: card["at_least"] for card in cards(game.state, str(count))}
        assert listed == {name: [sum(name in each[:count] for each in orders) / len(orders)] for name in orders[0]}


def test_once_gathering_is_over_every_card_may_start_the_next_round():
    game = Game(phase="craft")
    assert [card["at_least"] for card in cards(game.state, "gather")] == [[4 / 11]] * 11
    assert "Each is among the next 4 with a chance of 36.4%." in game.ask("deck")


def test_the_craft_cards_to_come_are_in_order_and_the_lists_have_every_card():
    state = RULES.start(setup(2))
    assert [card["name"] for card in cards(state, "crafts")] == [card.name for card in state.board.crafts[3:]]
    assert (len(cards(state, "lists")), len(cards(state, "lists", group=1))) == (11, 9)
    assert state.answer(0, "deck", "0").startswith("Type `deck`")


def test_the_dice_odds_come_as_facts():
    game = stealing("metal 2 2 2", "metal 6 6 6", card="Anvil")
    craft, steal = game.state.answer_facts(1, "odds", "")["lists"][0]["groups"]
    assert [(card["name"], card["at_least"]) for card in craft["cards"] + steal["cards"]] == [
        ("Crown", [0.0]),
        ("Anvil", [1.0]),
    ]
    assert game.state.answer_facts(1, "odds", "take mill") == {}
