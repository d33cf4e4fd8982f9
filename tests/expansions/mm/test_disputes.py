"""The right results of the recorded cases that tests/conformance/disputes/mm.toml disputes."""

import pytest

from forgehall_keyforge.testing import Placed
from tests.plugins.keyforge.helpers import FILLER, active, waiting


def test_auto_vac_may_decline_with_an_empty_hand(table):
    ada, ben = table.seat(active(artifacts=["Auto-Vac 5150"], archives=["Troll"]), waiting())
    ada.use("Auto-Vac 5150", "no")
    ada.end_turn()
    assert (ada.pile("archives"), ben.key_cost) == (["Troll"], 6)


@pytest.mark.parametrize(("earlier", "left"), [("ghostly hand", 1), ("commandeer", 0)])
def test_commandeer_may_wait_for_an_idle_play_ability(table, earlier, left):
    ada, ben = table.seat(active(hand=["Commandeer", "Ghostly Hand"], battleline=["Troll"]), waiting(aember=2))
    ada.play("Commandeer")
    ada.play("Ghostly Hand")
    ada.choose(next(each for each in ada.options if earlier in each))
    assert ben.aember == left


@pytest.mark.parametrize("order", [["Troll", "Valdr"], ["Valdr", "Troll"]])
def test_saurian_egg_lets_you_order_the_creatures(table, order):
    ada, _ = table.seat(
        active(battleline=["Saurian Egg"], deck=[Placed("Troll", "saurian"), Placed("Valdr", "saurian")])
    )
    ada.use("Saurian Egg", order[0], "right", "right")
    assert (ada.battleline, ada["Troll"].power, ada["Troll"].exhausted) == (order, 11, False)


def test_teleporter_chief_tink_must_swap(table):
    ada, _ = table.seat(active(battleline=["Teleporter Chief Tink", "Troll"]))
    ada.use("Teleporter Chief Tink")
    assert ada.battleline == ["Troll", "Teleporter Chief Tink"]


def test_omega_works_under_shadow_of_dis(table):
    ada, ben = table.seat(active(hand=["Shadow of Dis"]), waiting(hand=["Duskwitch"]))
    ada.play("Shadow of Dis")
    ada.end_turn()
    ben.play("Duskwitch")
    assert table.game.seat == ada.seat


def test_z_wave_emitter_wards_in_its_own_controllers_turn(table):
    ada, ben = table.seat(active(hand=["Z-Wave Emitter"]), waiting(battleline=["Troll"]))
    ada.play("Z-Wave Emitter")
    ada.end_turn()
    assert not ben["Troll"].warded
    ben.end_turn()
    assert ben["Troll"].warded


def test_blast_shielding_comes_back_unspent(table):
    shielded = Placed("Troll", upgrades=("Blast Shielding",))
    ada, _ = table.seat(active(battleline=[shielded, "Valdr"]), waiting(battleline=["Bumpsy"]))
    ada.fight("Troll", "yes")
    ada.reap("Valdr", "yes")
    assert (ada["Troll"].damage, ada["Troll"].armor_left) == (3, 2)


@pytest.mark.parametrize(("card", "idle"), [("Kartanoo", "Cannon"), ("Commander Chan", "Troll")])
def test_an_exhausted_card_may_be_picked_to_use(table, card, idle):
    ada, _ = table.seat(
        active(
            battleline=[card, Placed("Troll", exhausted=True), "Valdr"],
            artifacts=[Placed("Cannon", exhausted=True), "Library of Babble"],
            deck=FILLER,
        )
    )
    ada.reap(card, idle)
    assert (ada.aember, ada.hand) == (1, [])


def test_keyforgery_ignores_a_keyfrog_destroyed_in_your_turn(table):
    ada, ben = table.seat(
        active(battleline=["Troll"], artifacts=["Keyforgery"], hand=["Anger"]),
        waiting(aember=6, battleline=["Keyfrog"]),
    )
    ada.fight("Troll", "red")
    assert (ben.keys, ada.artifacts) == (1, ["Keyforgery"])


def test_mad_prophet_gizelhart_left_alone_is_in_the_center(table):
    ada, _ = table.seat(active(battleline=["Mad Prophet Gizelhart", "Urchin"], hand=["Punch"]))
    assert not ada.can("use Mad Prophet Gizelhart")
    ada.play("Punch", "Urchin")
    assert ada.can("use Mad Prophet Gizelhart")
