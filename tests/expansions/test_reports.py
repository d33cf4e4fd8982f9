"""Situations that players have seen other engines get wrong."""

import pytest

from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import DIS, LOGOS, SHADOWS
from tests.expansions.pv.helpers import foretold, fulfilled
from tests.plugins.keyforge.helpers import active, damage, waiting

HOUSES = ["dis", "shadows", "logos"]


def test_report_1_redirected_damage_stays_poisonous(table):
    ada, ben = table.seat(Side(house=SHADOWS, battleline=["Macis Asp"]), Side(battleline=["Troll", "Shadow Self"]))
    ada.fight("Macis Asp", "Troll")
    assert (damage(ben), ben.pile("discard")) == ([0], ["Shadow Self"])


@pytest.mark.parametrize(
    ("card", "named", "choices"),
    [
        pytest.param("Restringuntus", DIS, ["shadows", "logos"], id="report-2-cannot-beats-must"),
        pytest.param("Control the Weak", SHADOWS, ["dis", "shadows"], id="report-3-two-demands"),
    ],
)
def test_pitlord_against_another_ruling(table, card, named, choices):
    ada, ben = table.seat(Side(house=DIS, hand=[card]), Side(houses=HOUSES, battleline=["Pitlord"]))
    ada.play(card, named)
    ada.end_turn()
    assert ben.options == choices
    ben.choose(SHADOWS)


def test_report_4_an_allowance_works_on_the_first_turn(table):
    ada, _ = table.seat(Side(house=LOGOS, hand=["Phase Shift", "Dust Pixie", "Troll", "Labwork"]), turn=1)
    ada.play("Phase Shift")
    ada.play("Dust Pixie")
    assert (ada.aember, ada.options) == (2, ["end"])


def test_report_5_a_forbidden_play_reveals_nothing(table):
    ada, _ = table.seat(
        Side(house=LOGOS, hand=["Foggify", "Wild Wormhole"], deck=["Troll", "Valdr"]), Side(battleline=["Ember Imp"])
    )
    ada.play("Foggify")
    disclosures = table.game.disclosures
    ada.play("Wild Wormhole")
    assert (ada.pile("deck"), table.game.disclosures) == (["Troll", "Valdr"], disclosures)
    assert "troll" not in str([table.game.news(), *map(table.game.view, (0, 1, None))]).lower()


def test_report_6_a_fight_cut_short_is_still_a_use_to_fight(table):
    ada, ben = table.seat(
        active(battleline=["Ancient Bear"]), foretold("Go Forth and Conquer", battleline=["Dust Pixie"])
    )
    ada.fight("Ancient Bear")
    assert (damage(ada), fulfilled(ben)) == ([0], True)


def test_report_7_the_player_who_discards_is_the_one_who_holds_the_card(table):
    ada, ben = table.seat(active(hand=["Mind Barb"]), foretold("Wasteful Regret", hand=["Troll"]))
    ada.play("Mind Barb")
    assert (ben.pile("discard"), fulfilled(ben)) == (["Troll"], False)


@pytest.mark.parametrize(("house", "outcome"), [(DIS, False), (LOGOS, True)])
def test_report_8_an_upgrade_is_a_card_in_play(table, house, outcome):
    troll = Placed("Troll", upgrades=(Placed("Blood of Titans", house="dis"),))
    ada, ben = table.seat(waiting(houses=HOUSES, battleline=[troll]), foretold("Outlook Not So Good"))
    ada.choose(house)
    assert fulfilled(ben) == outcome


def test_report_9_damage_that_a_ward_stops_destroys_nothing(table):
    ada, ben = table.seat(
        active(hand=["Trade Blows"], battleline=["Troll"]), waiting(battleline=[Placed("Dust Pixie", warded=True)])
    )
    ada.play("Trade Blows")
    assert (ben["Dust Pixie"].warded, ada.options) == (False, ["yes", "no"])
    ada.choose("yes")
    assert (damage(ada), ben.battleline) == ([1], [])
