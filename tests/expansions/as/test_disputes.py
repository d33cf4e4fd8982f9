"""The right results of the recorded cases that are disputed."""

import pytest

from forgehall_keyforge.testing import Placed
from tests.plugins.keyforge.helpers import active, waiting


def test_n49_aero_o_fore_keeps_its_own_place(table):
    ada, _ = table.seat(active(battleline=["Troll", "Aero O’Fore", "Krump"]), waiting(aember=4))
    ada.reap("Aero O’Fore", "yes")
    assert ada.options == ["troll", "krump"]
    ada.choose("Krump")
    assert ada.battleline == ["Krump", "Aero O’Fore", "Troll"]
    assert [card.aember for card in ada.player.battleline] == [2, 0, 2]


@pytest.mark.parametrize(
    ("target", "ours", "theirs"), [("De-Animator", [], ["Blossom Drake"]), ("Blossom Drake", ["De-Animator"], [])]
)
def test_t39_only_the_card_that_undoes_itself_leaves_play(table, target, ours, theirs):
    ada, ben = table.seat(active(hand=["De-Animator", "Anger"]), waiting(battleline=["Blossom Drake"]))
    ada.play("De-Animator", target)
    assert (ada.battleline, ben.battleline, ada.artifacts + ben.artifacts) == (ours, theirs, [])
    assert ada.pile("discard") + ben.pile("discard") == [target]


def test_x22_saucer_149_keeps_its_aember_with_no_enemy_creature(table):
    ada, _ = table.seat(active(battleline=[Placed("Saucer 149", aember=4)]), waiting())
    ada.use("Saucer 149")
    assert ada["Saucer 149"].aember == 4


def test_n21_a_blank_card_gains_no_action_from_de_animator(table):
    twin = Placed("eclectic-ambrosius-evil-twin")
    ada, ben = table.seat(active(battleline=[twin]), waiting(battleline=["De-Animator", "Troll"]))
    ada.reap("Eclectic Ambrosius evil twin", "Troll")
    ada.end_turn()
    ben.reap("De-Animator", "Troll")
    assert (ben.artifacts, ben.can("use troll")) == (["Troll"], False)


def test_niche_market_serves_the_other_player_too(table):
    ada, _ = table.seat(
        active(battleline=["Slayer"]), waiting(aember=1, battleline=["Troll"], artifacts=["Niche Market"])
    )
    ada.use("Slayer")
    assert ada.aember == 1
