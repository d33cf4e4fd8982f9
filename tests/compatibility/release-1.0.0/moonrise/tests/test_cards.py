"""The `table` and `check_game` fixtures come with forgehall."""

import pytest

from forgehall_keyforge.testing import Placed, Side

pytestmark = pytest.mark.expansions("moonrise")


def test_mend_heals_only_the_neighbors(table):
    line = ["Moonrise Healer", Placed("Troll", damage=3), Placed("Bumpsy", damage=3)]
    ada, _ = table.seat(Side(house="Untamed", battleline=line))
    ada.reap("Moonrise Healer")

    assert (ada["Troll"].damage, ada["Bumpsy"].damage) == (1, 3)


def test_the_charm_gives_power_and_mend(table):
    line = ["Dew Faerie", Placed("Troll", damage=3)]
    ada, _ = table.seat(Side(house="Untamed", hand=["Moonrise Charm"], battleline=line))
    ada.play("Moonrise Charm", "Troll")

    assert ada["Troll"].power == 10
    assert "mend" in [keyword.name for keyword in ada["Troll"].keywords]


@pytest.mark.parametrize(("target", "stolen"), [("Dew Faerie", 1), ("Troll", 0)])
def test_the_ambush_steals_only_when_it_destroys(table, target, stolen):
    ada, ben = table.seat(
        Side(house="Shadows", hand=["Moonrise Ambush"]),
        Side(aember=3, battleline=["Dew Faerie", "Troll"]),
    )
    ada.play("Moonrise Ambush", target)

    assert (ada.aember, ben.aember) == (stolen, 3 - stolen)


def test_the_lens_draws(table):
    ada, _ = table.seat(Side(house="Logos", artifacts=["Moonrise Lens"], deck=["Troll", "Bumpsy"]))
    ada.use("Moonrise Lens")

    assert ada.hand == ["Troll"]


def test_random_games_keep_the_contract(check_game):
    check_game("keyforge", ["moonrise"], settings={"deck": "random:moonrise"}, games=2)
