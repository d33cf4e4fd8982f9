"""The right results where the recorded cases are wrong."""

from tests.plugins.keyforge.helpers import FILLER, active, waiting


def test_shoulder_id_steals_under_lucky_dice(table):
    ada, ben = table.seat(
        active(battleline=["Shoulder Id"], artifacts=["Lucky Dice"]), waiting(aember=2, battleline=["Troll"])
    )
    ada.use("Lucky Dice")
    ada.end_turn()
    ben.fight("Troll")
    assert (ada.battleline, ada.aember, ben.aember) == (["Shoulder Id"], 1, 1)


def test_spontaneous_awakening_does_not_reach_the_archives(table):
    ada, ben = table.seat(
        active(hand=["Spontaneous Awakening"]), waiting(battleline=["Batdrone", "Archimedes"], discard=FILLER)
    )
    ada.play("Spontaneous Awakening", "Batdrone")
    assert (ada.battleline, ben.pile("archives")) == ([], ["Batdrone"])
