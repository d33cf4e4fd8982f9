import pytest

from forgehall import IllegalMove
from forgehall_keyforge.testing import Side

pytestmark = pytest.mark.expansions("tide")


def tidal(**cards):
    return Side(house="Unfathomable", aside=["The Tide"], **cards)


def test_the_tide_is_only_in_games_whose_decks_bring_it(table):
    ada, _ = table.seat(Side(house="Brobnar"))

    with pytest.raises(IllegalMove, match="Neither deck"):
        ada.move("raise")


def test_raising_costs_chains_and_shows_on_both_sides(table):
    ada, _ = table.seat(tidal())
    ada.move("raise")

    badges = {area.seat: [badge.text for badge in area.badges] for area in table.game.view(None).areas}
    assert ada.chains == 3
    assert "high tide" in badges[0]
    assert "low tide" in badges[1]
    assert not ada.can("raise")


def test_either_player_can_raise_it_and_constant_abilities_follow(table):
    ada, ben = table.seat(tidal(battleline=["Reef Warden"]), Side(houses=["Brobnar", "Dis", "Logos"]))
    assert ada["Reef Warden"].power == 3
    ada.move("raise")
    assert ada["Reef Warden"].power == 6
    ada.end_turn()
    ben.choose("Brobnar", "raise")

    assert ada["Reef Warden"].power == 3


def test_a_neutral_tide_is_not_low(table):
    ada, ben = table.seat(tidal(battleline=["Mudlark"]), Side(houses=["Brobnar", "Dis", "Logos"]))
    ada.reap("Mudlark")
    assert ada.aember == 1
    ada.end_turn()
    ben.choose("Brobnar", "raise", "end")
    ada.choose("Unfathomable", "reap Mudlark")

    assert ada.aember == 3


def test_a_card_raises_it_for_free_and_others_hear_of_it(table):
    ada, _ = table.seat(tidal(hand=["Spring Surge"], artifacts=["Harbour Bell"], deck=["Troll"]))
    ada.play("Spring Surge")

    assert (ada.chains, ada.hand) == (0, ["Troll"])


def test_raising_can_be_forbidden(table):
    ada, _ = table.seat(tidal(hand=["Spring Surge"], battleline=["Reef Warden"]), Side(battleline=["Sea Gate"]))
    ada.play("Spring Surge")

    assert not ada.can("raise")
    assert ada["Reef Warden"].power == 3


def test_random_games_keep_the_contract(check_game):
    check_game("keyforge", ["tide"], settings={"deck": "random:tide"}, games=1)
