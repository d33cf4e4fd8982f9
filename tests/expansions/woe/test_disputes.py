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


def test_a_token_that_died_in_use_was_used_as_a_token(table):
    line = [Placed("Cannon", face="Grunt"), "Nautilixian"]
    ada, _ = table.seat(Side("mars", battleline=line, aside=["Grunt"]), Side(battleline=["Troll"]))
    assert not ada.can("reap Nautilixian")
    ada.fight("Grunt")
    assert (ada.pile("discard"), ada.can("reap Nautilixian")) == (["Cannon"], True)


def test_eldest_bear_gains_once_when_it_returns_to_the_center(table):
    bear = Placed("Eldest Bear", upgrades=("Fyre-Breath",) * 2)
    line = [Placed("Dust Pixie", upgrades=("Soulkeeper",)), "Dust Pixie", "Troll"]
    ada, ben = table.seat(waiting(battleline=[bear, "Frost Giant"]), active(hand=["Harland Mindlock"], battleline=line))
    ben.play("Harland Mindlock", "right", "Frost Giant", "right")
    ben.end_turn()
    ada.fight("Eldest Bear", "Troll")
    for ability in ("Gain 2", "assault", "Fyre-Breath"):
        ada.choose(next(each.words for each in table.game.options() if ability in each.text))
    ada.choose("left")
    assert (ada.battleline, ada.aember) == (["Eldest Bear"], 2)


def test_wipe_clear_destroys_an_upgrade_on_an_artifact(table):
    ada, _ = table.seat(active(hand=["Poltergeistoids", "Wipe Clear"], discard=["Cannon"]))
    ada.play("Poltergeistoids")
    assert len(ada["Cannon"].upgrades) == 1
    ada.play("Wipe Clear")
    assert ada["Cannon"].upgrades == ()
