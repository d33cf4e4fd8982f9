import pytest

from forgehall import IllegalMove
from forgehall_keyforge.testing import Side

pytestmark = pytest.mark.expansions("crown")

RIVAL = Side(houses=["Brobnar", "Dis", "Logos"], aember=2)


def royal(**cards):
    return Side(house="Sanctum", aside=["The Crown"], **cards)


@pytest.mark.parametrize(
    ("side", "reason"), [(Side(house="Sanctum", aember=2), "Neither deck"), (royal(aember=1), "costs 2 Æmber")]
)
def test_buying_the_crown_needs_its_card_and_its_price(table, side, reason):
    ada, _ = table.seat(side)

    with pytest.raises(IllegalMove, match=reason):
        ada.move("crown")


def test_the_buyer_pays_once_and_shows_the_crown(table):
    ada, _ = table.seat(royal(aember=5))
    ada.move("crown")

    badges = {area.seat: [badge.text for badge in area.badges] for area in table.game.view(None).areas}
    assert ada.aember == 3
    assert "wears the crown" in badges[0]
    assert "wears the crown" not in badges[1]
    assert not ada.can("crown")


def test_the_wearer_refills_to_seven_cards(table):
    ada, _ = table.seat(royal(aember=2, deck=["Troll"] * 9), RIVAL)
    ada.move("crown")
    ada.end_turn()

    assert len(ada.hand) == 7


def test_either_player_can_take_it_and_constant_abilities_follow(table):
    ada, ben = table.seat(royal(aember=2, battleline=["Palace Guard"]), RIVAL)
    assert ada["Palace Guard"].power == 3
    ada.move("crown")
    assert ada["Palace Guard"].power == 6
    ada.end_turn()
    ben.choose("Brobnar", "crown")

    assert ada["Palace Guard"].power == 3


def test_the_pamphleteer_is_paid_only_under_the_opponents_rule(table):
    ada, ben = table.seat(royal(battleline=["Pamphleteer"]), RIVAL)
    ada.reap("Pamphleteer")
    assert ada.aember == 1
    ada.end_turn()
    ben.choose("Brobnar", "crown", "end")
    ada.choose("Sanctum", "reap Pamphleteer")

    assert ada.aember == 3


def test_a_card_takes_it_for_free_and_others_hear_of_it(table):
    ada, _ = table.seat(royal(hand=["Bloodless Coup"], artifacts=["Abbey Bell"], deck=["Troll"]))
    ada.play("Bloodless Coup")

    assert (ada.aember, ada.hand) == (1, ["Troll"])


def test_taking_it_can_be_forbidden(table):
    ada, _ = table.seat(
        royal(aember=2, hand=["Bloodless Coup"], battleline=["Palace Guard"]), Side(battleline=["Old Regent"])
    )
    ada.play("Bloodless Coup")

    assert not ada.can("crown")
    assert ada["Palace Guard"].power == 3


def test_the_assize_remembers_the_accused_past_a_later_pick(table):
    ada, ben = table.seat(
        royal(aember=2, hand=["Royal Assize"], battleline=["Pamphleteer"]), Side(battleline=["Troll", "Bumpsy"])
    )
    ada.move("crown")
    ada.play("Royal Assize", "Troll")

    assert ada["Pamphleteer"].warded
    assert ben.battleline == ["Bumpsy"]


def test_random_games_keep_the_contract(check_game):
    check_game("keyforge", ["crown"], settings={"deck": "random:crown"}, games=1)
