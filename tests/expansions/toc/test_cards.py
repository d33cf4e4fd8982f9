"""Cards with a rule of their own, or that the recorded cases cannot vouch for."""

import pytest

from forgehall_keyforge.testing import Placed, Side
from tests.plugins.keyforge.helpers import FILLER, active, waiting


def tokens(name, count=1, **facts):
    return [Placed("Troll", face=name, **facts)] * count


def test_report_16_a_borrowed_levy_of_souls_counts_the_borrowers_tokens(table):
    ada, ben = table.seat(
        active(hand=["Skippy the Glorious"], battleline=tokens("Facet"), deck=FILLER, aside=["Facet"]),
        waiting(battleline=tokens("Thrall", 5), artifacts=["Levy of Souls"], aside=["Thrall"]),
    )
    ada.discard("Skippy the Glorious", "left")
    ada.end_turn()
    assert ben.key_cost == 8


@pytest.mark.parametrize(("discard", "deck"), [(FILLER[:9], []), (FILLER[:10], ["Virtuous Works"])])
def test_report_17_minion_moves_a_card_only_for_a_haunted_player(table, discard, deck):
    ada, ben = table.seat(Side("geistoid", battleline=tokens("Minion"), aside=["Minion"]), Side(discard=discard))
    ada.reap("Minion")
    assert (ada.aember, ben.pile("deck")) == (1, deck)


@pytest.mark.parametrize(("aside", "deck", "made"), [("Minion", FILLER, 1), ("Wrecker", FILLER, 0), ("Minion", (), 0)])
def test_suzerain_makes_only_a_minion_and_only_after_a_purge(table, aside, deck, made):
    ada, _ = table.seat(active(battleline=["Suzerain"], deck=FILLER, aside=[aside]), waiting(deck=deck))
    ada.reap("Suzerain", "opponent", *["left"] * made)
    assert len(ada.battleline) == 1 + made


def test_yardbird_readies_another_yardbird_of_either_side(table):
    ada, ben = table.seat(
        Side("shadows", battleline=tokens("Yardbird"), aside=["Yardbird"]),
        Side(battleline=tokens("Yardbird", exhausted=True), aside=["Yardbird"]),
    )
    ada.fight("Yardbird")
    assert (ada["Yardbird"].exhausted, ben["Yardbird"].exhausted) == (True, False)


def test_niffle_sanctuary_rewards_the_fights_of_every_brute(table):
    ada, _ = table.seat(
        Side("untamed", battleline=tokens("Niffle Brute"), artifacts=["Niffle Sanctuary"], aside=["Niffle Brute"]),
        Side(battleline=["Dust Pixie"]),
    )
    ada.use("Niffle Sanctuary")
    ada.fight("Niffle Brute")
    assert ada.aember == 1


def test_n23_whimsical_conjuror_makes_a_token_for_each_icon_that_you_give_up(table):
    ada, _ = table.seat(
        active(hand=["Virtuous Works"], battleline=["Whimsical Conjuror"], deck=FILLER, aside=["Zealot"])
    )
    ada.play("Virtuous Works", "yes", "left", "no", "no")
    assert (ada.aember, ada.battleline) == (2, ["Zealot", "Whimsical Conjuror"])
