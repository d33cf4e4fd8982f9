"""The right results where the recorded cases of Grim Reminders are disputed."""

import pytest

from forgehall_keyforge.testing import Placed, Side


@pytest.mark.parametrize(("answer", "power"), [("no", 4), ("yes", 9)])
def test_3ll_i0t_may_decline(table, answer, power):
    ada, _ = table.seat(Side("staralliance", battleline=["3LL-I0T", "Troll"], discard=["Blood of Titans"]))
    ada.reap("3LL-I0T", answer)
    assert (ada["3LL-I0T"].power, ada["Troll"].power) == (power, 8)


def test_necromorph_is_saved_at_the_price_of_a_ward(table):
    line = [Placed("Necromorph", damage=3), Placed("Troll", warded=True)]
    ada, ben = table.seat(Side("brobnar", artifacts=["Cannon"]), Side(battleline=line))
    ada.use("Cannon", "Necromorph")
    assert (ben.battleline, ben["Necromorph"].damage, ben["Troll"].warded) == (["Necromorph", "Troll"], 0, False)


def test_well_of_memory_returns_a_card_for_each_purged(table):
    ada, _ = table.seat(Side("geistoid", hand=["Well of Memory", "Troll", "Urchin"], discard=["Anger", "Punch"]))
    ada.play("Well of Memory", "Troll", "Urchin", "Anger")
    assert (ada.hand, sorted(ada.pile("purged"))) == (["Anger", "Punch"], ["Troll", "Urchin"])


def test_veil_of_ectoplasm_captures_round_by_round(table):
    ada, _ = table.seat(
        Side("geistoid", hand=["Veil of Ectoplasm"], discard=["Boiler", "Echofly"], battleline=["Kretchee", "Troll"]),
        Side(aember=2),
    )
    ada.play("Veil of Ectoplasm", "Troll", "Troll")
    assert ada["Troll"].aember == 4


def test_press_gang_is_archived_after_a_fight(table):
    ada, _ = table.seat(
        Side("brobnar", hand=["Press Gang"], battleline=["Thunderdell"]), Side(battleline=["Dust Pixie"])
    )
    ada.fight("Thunderdell")
    ada.play("Press Gang")
    assert ada.pile("archives") == ["Press Gang"]


@pytest.mark.parametrize(
    ("held", "line", "after"), [(3, [], [3]), (0, ["Tick-Tock"], [0, 0]), (2, ["Tick-Tock"], [0, 2])]
)
def test_synchronizer_neither_loses_nor_makes_counters(table, held, line, after):
    ada, _ = table.seat(Side("geistoid", artifacts=[Placed("Synchronizer", counters={"time": held})], battleline=line))
    ada.use("Synchronizer")
    assert [ada[name].counters.get("time", 0) for name in ("Synchronizer", *line)] == after


def test_came_back_wrong_counts_as_an_action_played(table):
    ada, _ = table.seat(
        Side("untamed", hand=["Came Back Wrong", "The Circle of Life"], discard=["Troll"]), Side(battleline=["Kaupe"])
    )
    assert ada.can("play The Circle of Life")
    ada.play("Came Back Wrong")
    assert (ada["Troll"].power, ada.can("play The Circle of Life")) == (6, False)


def test_poltergeistoids_counts_as_an_action_played(table):
    side = Side("geistoid", hand=["Poltergeistoids", "Veil of Ectoplasm"], discard=["Troll"])
    ada, _ = table.seat(side, Side(battleline=["Kaupe"]))
    assert ada.can("play Veil of Ectoplasm")
    ada.play("Poltergeistoids")
    assert (len(ada["Troll"].upgrades), ada.can("play Veil of Ectoplasm")) == (1, False)


def test_t25_iron_heidys_armor_is_whole_once_you_are_haunted_again(table):
    hand = [Placed("Be Our Geist", icons=("damage",))]
    ada, _ = table.seat(
        Side("geistoid", hand=hand, battleline=["Iron Heidy"], discard=["Troll", *["Punch"] * 9]), Side()
    )
    ada.play("Be Our Geist", "left")
    assert (ada["Iron Heidy"].damage, ada["Iron Heidy"].armor_left) == (0, 2)
