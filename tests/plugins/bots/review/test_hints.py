"""Hints with reasons."""

import pytest

from forgehall import Chance, Sight, Table, decode, encode
from forgehall.protocol import TO_SEAT, Ask
from forgehall_bots.review import plans
from forgehall_bots.review.sampling import Sampler
from tests.plugins.bots.review.helpers import KEY_CHARGE, LAST_CARD, URCHIN, begun, coach, registry, type_in


def hint(game):
    table = Table(game.rules, game.record, (0, 1), registry().bot("search"))
    before = game.record.to_bytes()
    [(_, reply)] = table.handle(table.deciding, Ask("hint"))
    assert game.record.to_bytes() == before
    return decode(encode(reply), TO_SEAT)


def test_a_hint_has_the_line_what_it_achieves_and_the_next_best_choice():
    reply = hint(begun(position=URCHIN))

    assert {"Play Urchin", "Reap with Macis Asp", "End your turn"} <= {step["text"] for step in reply.facts["line"]}
    assert "takes them off check" in reply.text
    assert "leaves you 7 Æmber, on check" in reply.text
    assert reply.options[0] == reply.facts["line"][0]["option"] != reply.facts["next_best"]["option"]
    assert f"(`{reply.facts['next_best']['words']}`)" in reply.text.splitlines()[-1]


def test_the_next_best_choice_says_how_much_worse_it_is():
    reply = hint(type_in(begun(position=URCHIN), "reap"))

    assert reply.facts["line"][0]["text"] == "Play Urchin"
    assert reply.facts["next_best"]["loss"] > 0.05
    assert f"Next best, {round(100 * reply.facts['next_best']['loss'])} points worse" in reply.text


def test_a_hint_finds_a_win_of_several_moves():
    reply = hint(begun(position=KEY_CHARGE))

    assert [move.split()[0] for move in reply.facts["moves"]] == ["Reap", "Reap", "Reap", "Play"]
    assert reply.text.endswith("That wins the game.")


def test_kings_forge_says_what_a_roll_makes():
    assert hint(begun("kings-forge", LAST_CARD)).facts["achieves"] == ["wins the game"]
    earlier = hint(begun("kings-forge", LAST_CARD.replace('"Shield", ', "")))
    assert earlier.facts["achieves"][:2] == ["crafts Anvil", "gives you 4 of the 5 items that end the game"]


def test_a_line_names_no_card_that_is_yet_to_be_drawn():
    position = URCHIN.replace('["Urchin"]', '[{ card = "Urchin", icons = ["draw"] }]')
    reply = hint(type_in(begun(position=position.replace('"Troll", "Anger", "Punch"', '"Dodger"')), "reap"))

    assert (reply.facts["open"], len(reply.facts["moves"])) == (True, 1)
    assert "Dodger" not in repr(reply)
    assert "most likely takes them off check" in reply.text


def test_what_a_die_may_bring_is_not_promised(monkeypatch):
    monkeypatch.setattr(plans, "GUESSES", 1)
    state = begun("kings-forge", 'row = ["Tavern"]\nactive = 1').state
    [gamble] = [option.name for option in state.options() if option.words == "take tavern top"]
    plan = plans.make_plan(Sampler(Sight(state), Chance(1)), coach().plan, [gamble])

    assert plan.achieves == ["leaves you 2 metal to roll"]


def test_a_game_that_says_nothing_of_itself_gets_reasons_too():
    game = begun("pig")
    assert hint(game).text.startswith("Roll the die (`roll`)\n")
    assert hint(game).facts["open"]

    game.state.pot = 30
    assert coach().hint(Sight(game.state), Chance(1)).facts["achieves"] == ["leaves you with 30 points"]


@pytest.mark.parametrize(("name", "moves"), [("keyforge", 25), ("kings-forge", 4), ("pig", 3)])
def test_a_hint_owes_nothing_to_what_is_hidden(name, moves):
    state = begun(name).state
    state.play_randomly(Chance(2), moves)
    other = state.resample(state.seat, Chance("another deal"))

    assert coach().hint(Sight(state), Chance(1)) == coach().hint(Sight(other), Chance(1))
