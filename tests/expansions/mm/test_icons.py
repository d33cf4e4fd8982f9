"""Cards that replace, repeat, stop or follow bonus icons."""

import pytest

from forgehall_keyforge.testing import Placed
from tests.plugins.keyforge.helpers import FILLER, active, damage, waiting


def with_icons(*icons):
    return Placed("Troll", icons=icons)


@pytest.mark.parametrize(("steals", "pool", "held"), [("yes", 1, 0), ("no", 0, 1)])
def test_n23_an_icon_becomes_a_capture_and_then_perhaps_a_steal(table, steals, pool, held):
    ada, ben = table.seat(
        active(hand=[with_icons("draw")], battleline=["Scrivener Favian"], artifacts=["Amphora Captura"], deck=FILLER),
        waiting(aember=2),
    )
    ada.play("Troll", "left", "capture", steals, *["Troll"] * held)
    assert (ada.aember, ada["Troll"].aember, ben.aember, ada.hand) == (pool, held, 1, [])


@pytest.mark.parametrize(("answers", "archived"), [(["draw", "yes"], 1), (["capture"], 0)])
def test_n23_chronus_sees_the_final_form_of_an_icon(table, answers, archived):
    ada, _ = table.seat(
        active(hand=[with_icons("draw")], battleline=["Chronus"], artifacts=["Amphora Captura"], deck=FILLER)
    )
    ada.play("Troll", "left", *answers)
    assert len(ada.pile("archives")) == archived


def test_n24_fission_bloom_and_wild_bounty_make_three_of_each_icon(table):
    ada, _ = table.seat(
        active(hand=["Wild Bounty", Placed("Dust Pixie", icons=("draw",))], artifacts=["Fission Bloom"], deck=FILLER)
    )
    ada.play("Wild Bounty")
    ada.use("Fission Bloom")
    ada.play("Dust Pixie")
    assert (ada.aember, len(ada.hand)) == (6, 3)


def test_n24_a_repeat_comes_straight_after_its_icon_and_is_replaced_by_itself(table):
    ada, ben = table.seat(
        active(hand=[with_icons("amber", "draw")], artifacts=["Fission Bloom", "Amphora Captura"], deck=FILLER),
        waiting(aember=3),
    )
    ada.use("Fission Bloom")
    ada.play("Troll", "aember", "capture", "draw", "draw")
    assert (ada.aember, ben.aember, len(ada.hand)) == (1, 2, 2)


def test_fission_bloom_is_spent_by_a_card_with_no_icons(table):
    ada, _ = table.seat(active(hand=["Troll", "Virtuous Works"], artifacts=["Fission Bloom"]))
    ada.choose("use Fission Bloom", "play Troll", "play Virtuous Works")
    assert ada.aember == 3


def test_n25_icons_resolved_as_if_played_are_doubled_and_spend_wild_bounty(table):
    ada, _ = table.seat(active(hand=["Wild Bounty", "Virtuous Works"], battleline=["Ensign El-Samra"]))
    ada.choose("play Wild Bounty", "use Ensign El-Samra")
    assert ada.aember == 6
    ada.play("Virtuous Works")
    assert ada.aember == 9


def test_n25_master_of_the_grey_stops_icons_resolved_as_if_played(table):
    ada, _ = table.seat(
        active(hand=["Virtuous Works"], battleline=["Ensign El-Samra"]), waiting(battleline=["Master of the Grey"])
    )
    ada.choose("use Ensign El-Samra", "play Virtuous Works")
    assert ada.aember == 0


def test_n30_an_icon_has_no_source_and_maleficorn_is_a_mutant_one(table):
    ada, ben = table.seat(
        active(hand=[with_icons("damage", "damage")], battleline=["Maleficorn"]),
        waiting(battleline=["Ardent Hero", "Valdr"]),
    )
    ada.play("Troll", "left", "Ardent Hero", "Valdr")
    assert damage(ben) == [1, 2]


def test_report_28_the_next_time_is_spent_once(table):
    ada, _ = table.seat(active(hand=["Wild Bounty", "Safe House", "Reclaimed by Nature"]))
    ada.choose("play Wild Bounty", "play Safe House", "play Reclaimed by Nature")
    assert ada.aember == 2 + 1 + 1


def test_report_29_a_house_icon_is_not_offered_as_a_capture(table):
    ada, ben = table.seat(active(hand=[with_icons("mars")], artifacts=["Amphora Captura"]), waiting(aember=1))
    ada.play("Troll")
    assert (table.open_question, ben.aember) == ("", 1)


def test_report_30_two_amphoras_replace_an_icon_once(table):
    ada, ben = table.seat(active(hand=[with_icons("amber")], artifacts=["Amphora Captura"] * 2), waiting(aember=3))
    ada.play("Troll")
    ada.choose(ada.options[0], "capture")
    assert (table.open_question, ada.aember, ben.aember) == ("", 0, 2)
