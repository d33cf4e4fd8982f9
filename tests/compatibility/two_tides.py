"""The tide example of release 1.0.0 in one game with Dark Tidings. test_old_plugins.py installs it and runs these."""

import pytest

from forgehall_keyforge.testing import Side

pytestmark = pytest.mark.expansions("tide", "dt")


@pytest.mark.parametrize(("move", "other", "power"), [("raise", "tide", 6), ("tide", "raise", 3)])
def test_each_move_raises_its_own_tide(table, move, other, power):
    ada, _ = table.seat(Side(house="Unfathomable", aside=["The Tide", "dt:the-tide"], battleline=["Reef Warden"]))
    ada.move(move)

    assert (ada.chains, ada["Reef Warden"].power) == (3, power)
    assert not ada.can(move)
    assert ada.can(other)


@pytest.mark.parametrize("deck", ["random:tide", "random:dt"])
def test_the_decks_of_either_play_with_both_installed(check_game, deck):
    check_game("keyforge", ["tide", "dt"], settings={"deck": deck}, games=1)
