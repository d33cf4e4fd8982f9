"""A constant ability keeps up with the one thing that it watches."""

from forgehall_keyforge.model.keywords import SPLASH_ATTACK, VERSATILE
from forgehall_keyforge.testing import Placed, Side


def test_a_fight_is_watched_from_its_start_to_its_end(table):
    ada, ben = table.seat(Side(house="brobnar", battleline=["Troll"]), Side(battleline=["Lapisaurus"]))
    ada.fight("Troll")
    assert ben.battleline == []
    assert ada["Troll"].aember == 1

    ada, ben = table.seat(Side(house="brobnar", battleline=["Bumpsy"]), Side(battleline=["Lapisaurus"]))
    ada.fight("Bumpsy")
    assert ben.battleline == ["Lapisaurus"]
    assert ada["Bumpsy"].granted == ()


def test_damage_is_watched(table):
    ada, ben = table.seat(Side(house="brobnar", hand=["Punch"]), Side(battleline=["Blernean Hydra"]))
    ada.play("Punch")
    assert ben["Blernean Hydra"].keywords[SPLASH_ATTACK] == 3


def test_the_active_house_is_watched(table):
    ada, _ = table.seat(Side(battleline=["Troll", "T3R-35A"]))
    assert VERSATILE not in ada["T3R-35A"].keywords
    ada.choose("brobnar")
    assert VERSATILE in ada["T3R-35A"].keywords


def test_a_card_that_is_a_creature_again_is_asked_about_flanks_before_it_joins_an_empty_battleline(table):
    ley = Placed("Ley, Earl of Hurl", counters={"mineralize": 1})
    ada, ben = table.seat(
        Side(house="brobnar", hand=["Punch"]), Side(battleline=[Placed("De-Animator", damage=1)], artifacts=[ley])
    )
    ada.play("Punch")
    assert ben.battleline == ["Ley, Earl of Hurl"]
