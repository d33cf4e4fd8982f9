"""The right results where the recorded cases of More Mutation are disputed."""

from forgehall_keyforge.testing import Side


def test_rockatiel_shuffles_no_deck_if_nothing_is_chosen(table):
    ada, _ = table.seat(Side("untamed", battleline=["Rockatiel"], deck=["Troll", "Punch"]))
    ada.reap("Rockatiel", "done")
    assert not any("shuffles" in line for line in table.log)
