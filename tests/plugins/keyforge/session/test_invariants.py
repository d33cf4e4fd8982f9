"""The checks that whole games rely on can fail."""

import pytest

from tests.plugins.keyforge.helpers import active

SABOTAGE = {
    "-1 Æmber": lambda player: setattr(player, "aember", -1),
    "25 chains": lambda player: setattr(player, "chains", 25),
    "0 places": lambda player: player.hand.clear(),
    "2 places": lambda player: player.deck.extend(player.hand),
    "by mistake": lambda player: setattr(player.battleline[0], "controller", 1),
    "lives with": lambda player: setattr(player.battleline[0], "damage", 8),
    "negative": lambda player: setattr(player.battleline[0], "aember", -1),
    "out of date": lambda player: setattr(player.battleline[0], "power", 9),
    "not those on the table": lambda player: player.battleline.clear(),
}


@pytest.mark.parametrize("fault", SABOTAGE)
def test_a_broken_board_is_reported(table, fault):
    ada, _ = table.seat(active(hand=["Punch"], battleline=["Troll"]))
    SABOTAGE[fault](ada.player)
    assert fault in " ".join(table.game.faults())
