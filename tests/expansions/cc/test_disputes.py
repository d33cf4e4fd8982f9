"""The right results of the recorded cases that are disputed."""

import pytest

from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import DIS
from tests.plugins.keyforge.helpers import active, damage, waiting


@pytest.mark.parametrize(("answers", "line"), [(("yes", "left"), 2), (("no",), 1)])
def test_n49_katha_the_wise_plays_a_creature_at_once_or_not_at_all(table, answers, line):
    ada, _ = table.seat(Side(house=DIS, battleline=["Katha the Wise"], hand=["Dust Pixie", "Troll"]), waiting())
    ada.use("Katha the Wise", *answers)
    assert (len(ada.battleline), ada.options) == (line, ["end"])


def test_n49_stasis_nexus_must_forge(table):
    ada, _ = table.seat(
        active(aember=11, artifacts=["Stasis Nexus"]), waiting(battleline=[Placed("Troll", stunned=True)])
    )
    ada.use("Stasis Nexus")
    assert sorted(ada.options) == ["blue", "red", "yellow"]
    ada.choose("red")
    assert (ada.keys, ada.aember, ada.pile("purged")) == (1, 0, ["Stasis Nexus"])


@pytest.mark.parametrize(("exhausted", "dealt"), [(True, 2), (False, 0)])
def test_n49_uberking_tablets_must_change_the_creature(table, exhausted, dealt):
    ada, ben = table.seat(
        active(artifacts=["Überking Tablets"]), waiting(battleline=[Placed("Troll", exhausted=exhausted)])
    )
    ada.use("Überking Tablets", "ready a creature")
    assert (damage(ben), ben["Troll"].exhausted) == ([dealt], False)
