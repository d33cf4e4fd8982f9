"""The tide: its rules, what the table shows of it, and what bots make of it."""

import pytest

from forgehall import Chance, ForgehallError, IllegalMove, Sight
from forgehall_bots.players.simple import choose_greedily, choose_quickly
from forgehall_dt.tide import HIGH_FOR, Tide
from forgehall_keyforge.testing import Placed, Position
from tests.plugins.keyforge.helpers import FILLER, active, waiting

TIDE = ["the-tide"]


def levels(table):
    return [player["tide"] for player in table.game.view(None).facts["players"]]


def test_n1_a_neutral_tide_is_neither_high_nor_low(table):
    ada, ben = table.seat(active(hand=["Deepwater Gruen", "All Tide Up", "Strange Ordination"]))
    ada.play("Deepwater Gruen")
    assert (levels(table), ben.aember, ada.can("play Strange Ordination")) == (["neutral", "neutral"], 0, False)
    ada.play("All Tide Up")
    assert (levels(table), ada.aember, ada.can("play Strange Ordination")) == (["high", "low"], 3, True)


def test_n1_a_reset_is_no_raise_and_trial_by_water_bars_both_players(table):
    side = active(hand=["Trial by Water"], battleline=["Photic Raider", "Abyssal Zealot"], aside=TIDE)
    ada, ben = table.seat(side, waiting(aember=5))
    ada.move("tide")
    assert ada["Photic Raider"].power == 6
    ada.play("Trial by Water")
    assert (levels(table), ada["Photic Raider"].power, ben.aember) == (["neutral", "neutral"], 2, 3)
    assert not ada.can("tide")
    ada.end_turn()
    assert not ben.can("tide")
    ben.end_turn()
    assert ada.can("tide")


def test_n2_an_ability_raises_for_no_chains_and_only_a_real_raise_triggers(table):
    ada, ben = table.seat(
        active(hand=["Marshal Ewer", "Cross Porpoises"], battleline=["Abyssal Zealot"]), waiting(aember=5)
    )
    ada.choose("play Marshal Ewer", "left", "play Cross Porpoises")
    assert (ada.chains, ben.aember) == (0, 3)


def test_n3_either_deck_brings_the_move_and_it_uses_no_card(table):
    ada, _ = table.seat(active(hand=["Early Birds"]), waiting(aside=TIDE), turn=1)
    ada.move("tide")
    assert (ada.chains, ada.can("tide"), ada.can("play Early Birds")) == (3, False, True)


def test_n3_it_can_be_raised_again_in_one_turn(table):
    ada, _ = table.seat(active(battleline=["Bilgewarden"], aside=TIDE))
    ada.choose("tide", "reap Bilgewarden", "tide")
    assert (ada.chains, levels(table)) == (6, ["high", "low"])


def test_n3_without_the_tide_card_there_is_no_move(table):
    ada, _ = table.seat(active(battleline=["Bilgewarden"]))
    with pytest.raises(IllegalMove, match="Neither deck has the tide card"):
        ada.move("tide")


def test_report_10_valoocanth_cannot_be_used_until_the_tide_changes(table):
    ada, ben = table.seat(active(aside=TIDE), waiting(battleline=["Valoocanth"]))
    ada.choose("tide", "end")
    assert not ben.can("reap Valoocanth")
    ben.move("tide")
    assert ben.can("reap Valoocanth")


@pytest.mark.parametrize(("hosts_side_raises", "captured"), [(False, 0), (True, 2)])
def test_report_11_aember_vac_speaks_as_the_creatures_controller(table, hosts_side_raises, captured):
    ada, ben = table.seat(active(aember=4, hand=["Æmber-vac"], aside=TIDE), waiting(aember=1, battleline=["Troll"]))
    ada.choose("play Æmber-vac", "end")
    if hosts_side_raises:
        ben.move("tide")
    ben.end_turn()
    assert ben["Troll"].aember == 0
    ada.end_turn()
    assert (ben["Troll"].aember, ada.aember, ben.aember) == (captured, 4 - captured, 1)


def test_the_table_shows_and_explains_it(table):
    ada, _ = table.seat(active(aside=TIDE))
    ada.move("tide")
    badges = {
        area.seat: badge.value for area in table.game.view(0).areas for badge in area.badges if badge.key == "tide"
    }
    assert badges == {0: "high", 1: "low"}
    assert [(event.verb, event.seat) for event in table.game.news()] == [("raise", 0), ("gain chains", 0)]
    assert "high for Ada and low for Ben" in table.game.answer(0, "why", "the tide")


def test_a_game_with_no_card_that_speaks_of_it_has_no_tide(table):
    table.seat(active(battleline=["Wikolia"]))
    assert "tide" not in table.game.view(0).facts["players"][0]


def test_a_position_must_name_a_seat_for_it(table):
    with pytest.raises(ForgehallError, match="names no seat"):
        table.start(Position([active(aside=TIDE), waiting()], notes={HIGH_FOR: "Ada"}))


def test_it_is_worth_most_to_a_player_whose_cards_in_play_ask_for_it(table):
    def worths(**cards):
        ada, ben = table.seat(active(aside=TIDE, **cards), waiting(battleline=["Hookmaster"]))
        ada.move("tide")
        return [Tide().worth(ada.board, seat.player) for seat in (ada, ben)]

    assert worths(battleline=["Troll", "Orphion, Land’s Chosen"]) == [0, 0]
    assert worths(battleline=["Hookmaster"]) > worths(hand=["Hookmaster"]) == worths(deck=["Hookmaster"]) > [0, 0]


def test_a_bot_raises_it_to_stop_the_last_key(table):
    side = active(battleline=[Placed("Portalmonger", exhausted=True)], deck=FILLER, aside=TIDE)
    table.seat(side, waiting(aember=7, keys=["red", "blue"]))
    assert choose_greedily(Sight(table.game), Chance(0)) == table.game.move_named("tide")


def test_raising_the_tide_is_a_move_of_its_own_in_the_log_and_why_tells_its_level(table):
    ada, _ = table.seat(active(aside=TIDE))
    assert "neutral for Ada" in table.game.answer(0, "why", "tide")
    ada.move("tide")
    assert [event.kind for event in table.game.news() if event.verb == "raise"] == ["move"]


def test_quick_takes_no_chains_for_a_tide_that_does_nothing_for_it(table):
    table.seat(active(battleline=[Placed("Troll", exhausted=True)], deck=FILLER, aside=TIDE), waiting(deck=FILLER))
    assert choose_quickly(Sight(table.game), Chance(0)) == table.game.move_named("end")
