"""The right results of the recorded cases that are disputed."""

import pytest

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
