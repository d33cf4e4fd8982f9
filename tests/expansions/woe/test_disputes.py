"""The right results where the recorded cases are wrong."""

import pytest

from forgehall_keyforge.testing import Placed, Side
from tests.plugins.keyforge.helpers import FILLER, active, damage, waiting


def test_fresh_marks_exalts_three_creatures(table):
    ada, ben = table.seat(active(hand=["Fresh Marks"], battleline=["Troll"]), waiting(battleline=["Troll"] * 3))
    ada.play("Fresh Marks")
    assert [card.aember for card in ben.player.battleline] == [1, 1, 1]


@pytest.mark.parametrize(
    ("answers", "place", "exhausted"), [(["Valdr"], 1, False), (["left", "yes"], 0, False), (["left", "no"], 0, True)]
)
def test_knightapult_is_an_offer_for_one_creature(table, answers, place, exhausted):
    ada, _ = table.seat(active(hand=["Troll", "Pelf"], battleline=["Bumpsy", "Valdr"], artifacts=["Knightapult"]))
    ada.use("Knightapult")
    ada.play("Troll", *answers)
    ada.play("Pelf")
    assert ada.options == ["left", "right"]
    ada.choose("right")
    assert (ada.battleline[place], ada["Troll"].exhausted, ada["Pelf"].exhausted) == ("Troll", exhausted, True)


def test_endless_hordes_makes_and_fights_one_at_a_time(table):
    ada, ben = table.seat(
        active(hand=["Endless Hordes"], deck=FILLER, aside=["Grunt"]),
        waiting(battleline=["Troll", "Champion Anaphiel"]),
    )
    ada.play("Endless Hordes", "Troll")
    assert (damage(ben), ada.battleline, len(ada.pile("deck"))) == ([3, 2], [], len(FILLER) - 2)


def test_red_aeronaut_shuffles(table):
    ada, _ = table.seat(active(hand=["Red Aeronaut"], deck=FILLER, discard=["Nautilixian"]))
    ada.play("Red Aeronaut", "Nautilixian", "left")
    assert (ada.battleline, any("shuffles" in line for line in table.log)) == (["Nautilixian", "Red Aeronaut"], True)


def test_a_creature_with_no_aember_to_give_may_be_chosen(table):
    ada, _ = table.seat(
        active(
            aember=1, battleline=["Yxlix Mesmerist", "Pelf", Placed("Valdr", aember=1)], artifacts=["Æmbrosia Outpost"]
        ),
        waiting(battleline=["Troll"]),
    )
    ada.use("Yxlix Mesmerist", "Troll")
    ada.use("Æmbrosia Outpost", "Yxlix Mesmerist", "Pelf")
    assert (ada.aember, ada["Valdr"].aember) == (1, 1)


def test_befuddle_tests_what_mimicry_becomes(table):
    ada, ben = table.seat(
        Side("unfathomable", hand=["Befuddle"], discard=["Virtuous Works"]), Side(houses=["untamed"], hand=["Mimicry"])
    )
    ada.play("Befuddle")
    ada.end_turn()
    ben.play("Mimicry")
    assert ben.aember == 0


@pytest.mark.parametrize("deck", [FILLER, ()])
def test_press_gang_is_archived_after_a_kill(table, deck):
    ada, _ = table.seat(active(hand=["Punch", "Press Gang"], deck=deck, aside=["Grunt"]), waiting(battleline=["Pelf"]))
    ada.play("Punch")
    ada.play("Press Gang")
    assert ada.pile("archives") == ["Press Gang"]
