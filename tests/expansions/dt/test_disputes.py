"""The right results of the recorded cases that tests/conformance/disputes/dt.toml disputes."""

import pytest

from forgehall_keyforge.testing import Placed
from tests.plugins.keyforge.helpers import active, waiting

TIDE = ["the-tide"]


def test_n22_clariel_switches_the_totals(table):
    clariel = Placed("Lightsmith Clariel", counters={"power": 1})
    ada, ben = table.seat(active(battleline=[clariel]), waiting(battleline=["Bumpsy"]))
    ada.fight("Lightsmith Clariel", "yes")
    card = ada["Lightsmith Clariel"]
    assert (card.power, card.armor, card.damage, ben["Bumpsy"].damage) == (2, 6, 0, 2)
    ada.end_turn()
    assert (ada["Lightsmith Clariel"].power, ada["Lightsmith Clariel"].armor) == (6, 2)


def test_n49_the_evil_clariel_must_switch_a_creature(table):
    ada, ben = table.seat(active(battleline=["lightsmith-clariel-evil-twin"]), waiting(battleline=["Troll"]))
    ada.use("Lightsmith Clariel evil twin")
    assert len(ada.options) == 2
    ada.choose("Troll")
    assert ben.battleline == []


def test_t19_the_attacker_loses_an_enrage_from_the_fight(table):
    ada, _ = table.seat(active(battleline=["Troll", "Bumpsy"]), waiting(battleline=["old-egad-evil-twin"]))
    ada.fight("Troll")
    assert (ada["Troll"].enraged, ada["Bumpsy"].enraged) == (False, True)


def test_t38_slrs_austeralis_plays_no_more_cards_than_the_deck_has(table):
    crew = [Placed("Batdrone", "logos"), Placed("Dextre", "logos")]
    ada, _ = table.seat(active(battleline=crew, artifacts=["SLRS Austeralis"], deck=["Virtuous Works"]))
    ada.use("SLRS Austeralis", "Batdrone", "Dextre")
    assert ada.aember == 3


def test_t2_tidal_wave_destroys_before_the_tide_turns(table):
    ada, _ = table.seat(active(battleline=["Scyphos"], hand=["Tidal Wave"], aside=TIDE))
    ada.choose("tide", "play Tidal Wave")
    assert (ada.pile("archives"), ada.can("tide")) == (["Scyphos"], True)


def test_t25_armor_lost_with_the_tide_is_the_spent_armor(table):
    ada, ben = table.seat(active(battleline=["Urchin"], aside=TIDE), waiting(battleline=["Voice of Rakuzel"]))
    ada.end_turn()
    ben.choose("tide", "end")
    ada.fight("Urchin")
    assert (ben["Voice of Rakuzel"].armor, ben["Voice of Rakuzel"].armor_left) == (2, 1)
    ada.move("tide")
    assert (ben["Voice of Rakuzel"].armor, ben["Voice of Rakuzel"].armor_left) == (1, 1)


@pytest.mark.parametrize(("first", "second"), [("Troll", "Dust Pixie"), ("Dust Pixie", "Troll")])
def test_b10_ol_paddy_plays_creatures_in_the_players_order(table, first, second):
    ada, _ = table.seat(active(battleline=["Ol’ Paddy"], deck=["Troll", "Punch", "Dust Pixie"], aside=TIDE))
    ada.choose("tide", "reap Ol’ Paddy", first, "right", "right")
    assert ada.battleline == ["Ol’ Paddy", first, second]


def test_x27_gizelhart_is_in_the_center_once_a_fourth_creature_has_died(table):
    ada, _ = table.seat(active(battleline=["Urchin", "Troll", "Mad Prophet Gizelhart", "Bumpsy"], hand=["Punch"]))
    assert not ada.can("use Mad Prophet Gizelhart")
    ada.play("Punch", "Urchin")
    assert ada.can("use Mad Prophet Gizelhart")


def test_n18_a_late_mimic_gel_cannot_copy_bumblebird(table):
    ada, _ = table.seat(active(battleline=["Troll", "Bumblebird"], hand=["Mimic Gel"]))
    ada.choose("reap Troll", "play Mimic Gel", "left")
    assert ada.battleline == ["Troll", "Troll", "Bumblebird"]


def test_t37_the_evil_kaupe_may_fight_either_defender(table):
    ada, ben = table.seat(
        active(battleline=["kaupe-evil-twin"], hand=["Punch"]), waiting(battleline=["Troll", "Urchin"])
    )
    ada.fight("Kaupe evil twin", "Troll")
    assert (ada.battleline, ada.hand, ben["Troll"].damage) == ([], ["Punch"], 7)
