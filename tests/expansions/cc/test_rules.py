"""The rules that the cards of Crucible Clash use."""

from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import SAURIAN, UNTAMED
from tests.plugins.keyforge.helpers import active, waiting


def test_n22_circle_of_power_overrides_counters_and_modifiers(table):
    bear = Placed("Ancient Bear", counters={"power": 2}, upgrades=("Blood of Titans",))
    ada, _ = table.seat(Side(house=UNTAMED, battleline=[bear, "Dust Pixie", "Troll"], artifacts=["Circle of Power"]))
    assert [card.power for card in ada.player.battleline] == [5, 5, 8]


def test_n22_the_most_powerful_creature_is_found_after_circle_of_power(table):
    line = ["Sentient Cloud", Placed("Dust Pixie", house="untamed"), Placed("Krump", house="untamed")]
    ada, _ = table.seat(active(battleline=line, artifacts=["Circle of Power"]), waiting())
    assert [bool(card.granted) for card in ada.player.battleline] == [False, True, True]


def test_n41_n49_curse_of_forgery_stops_one_affordable_forge(table):
    ada, ben = table.seat(active(aember=0, hand=["Curse of Forgery"]), waiting(aember=12))
    ada.play("Curse of Forgery")
    assert ben.artifacts == ["Curse of Forgery"]
    ada.end_turn()
    assert (ben.keys, ben.aember, ada.pile("purged")) == (0, 12, ["Curse of Forgery"])


def test_n49_curse_of_forgery_waits_while_no_key_is_affordable(table):
    ada, _ = table.seat(waiting(aember=5, artifacts=["Curse of Forgery"]), waiting())
    assert ada.artifacts == ["Curse of Forgery"]


def test_n49_edict_of_conscription_covers_later_arrivals_for_one_turn(table):
    hand = [Placed("Silvertooth", house="saurian"), "Anger"]
    ada, _ = table.seat(
        Side(house=SAURIAN, battleline=["Troll"], artifacts=["Edict of Conscription"], hand=hand), waiting()
    )
    ada.use("Edict of Conscription")
    ada.play("Silvertooth", "right")
    assert ada.can("reap troll")
    assert ada.pile("discard") == ["Edict of Conscription"]
    ada.end_turn()
    assert SAURIAN not in ada["Troll"].houses


def test_n49_journey_onward_steals_after_the_fight_that_it_starts(table):
    finn = Placed("Nantucket", house="skyborn", exhausted=True)
    ada, ben = table.seat(active(battleline=[finn], hand=["Journey Onward"]), waiting(aember=2, battleline=["Urchin"]))
    ada.play("Journey Onward", "Nantucket")
    assert (ada.aember, ben.aember, ada["Nantucket"].exhausted) == (1, 1, True)
