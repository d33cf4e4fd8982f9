"""The right results where the recorded cases of More Mutation are disputed."""

from forgehall_keyforge.testing import Placed, Side


def test_rockatiel_shuffles_no_deck_if_nothing_is_chosen(table):
    ada, _ = table.seat(Side("untamed", battleline=["Rockatiel"], deck=["Troll", "Punch"]))
    ada.reap("Rockatiel", "done")
    assert not any("shuffles" in line for line in table.log)


def test_smite_hits_the_last_neighbors_of_a_token(table):
    ada, ben = table.seat(
        Side("sanctum", hand=["Smite"], battleline=["Troll"]),
        Side(battleline=[Placed("Punch", face="Cleric"), "Valdr"], aside=["Cleric"]),
    )
    ada.play("Smite", "Cleric")
    assert (ben.battleline, ben["Valdr"].damage) == (["Valdr"], 2)
