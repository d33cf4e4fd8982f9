"""The engine's general extension points, each on the hardest card that uses it."""

import pytest

from forgehall import Setup, pack, unpack
from forgehall_keyforge.testing import Placed, Side

DECK = ("Troll",) * 14


def restored(table):
    """Return the game as it comes back from the snapshot of its latest turn."""
    return table.rules.restore(Setup("keyforge", ("Ada", "Ben")), unpack(pack(table.game.snapshot())))


def test_n18_a_copy_has_the_text_of_its_model_and_stays_one_in_a_snapshot(table):
    ada, _ = table.seat(Side("logos", hand=["Mimic Gel"]), Side(houses=["dis"], aember=2, battleline=["Urchin"]))
    ada.play("Mimic Gel")
    assert (ada.battleline, ada.aember) == (["Urchin"], 1)
    ada.end_turn()
    copy = restored(table).board.players[0].battleline[0]
    assert (copy.name, copy.base.name, [house.id for house in copy.houses]) == ("Urchin", "Mimic Gel", ["logos"])


def test_n18_a_copy_needs_a_model(table):
    ada, _ = table.seat(Side("logos", hand=["Mimic Gel"]))
    assert not ada.can("play Mimic Gel")


def test_n15_an_animated_artifact_is_a_creature_until_the_turn_ends(table):
    ada, _ = table.seat(Side("logos", artifacts=["Animator", "Cannon"]), Side(houses=["dis"]))
    ada.use("Animator", "Cannon")
    assert (ada.battleline, ada["Cannon"].power) == (["Cannon"], 3)
    ada.reap("Cannon")
    ada.end_turn()
    assert (ada.battleline, ada.artifacts, ada.aember) == ([], ["Animator", "Cannon"], 1)


def test_n23_an_icon_resolves_as_another(table):
    ada, ben = table.seat(
        Side("untamed", hand=["Dust Pixie"], artifacts=["Amphora Captura"]), Side(aember=3, battleline=[])
    )
    ada.play("Dust Pixie", "capture", "aember")
    assert (ada.aember, ada["Dust Pixie"].aember, ben.aember) == (1, 1, 2)


def test_n26_stolen_aember_is_captured_point_by_point(table):
    ada, ben = table.seat(
        Side("shadows", hand=["Ghostly Hand"], battleline=["Troll"]), Side(aember=1, battleline=["Gargantodon"])
    )
    ada.play("Ghostly Hand")
    assert (ada.aember, ada["Troll"].aember, ben.aember) == (2, 1, 0)


def test_n31_a_limit_holds_for_the_defender_too(table):
    ada, _ = table.seat(Side("brobnar", battleline=["Troll"]), Side(battleline=["Gargantodon"]))
    ada.fight("Troll")
    assert ada["Troll"].damage == 4


def test_n11_a_card_turned_face_down_is_a_token_in_a_snapshot_and_turns_up_again(table):
    arcane = Placed("Gĕzdrutyŏ the Arcane", aember=1)
    ada, ben = table.seat(
        Side("ekwidon", houses=["ekwidon"], battleline=[arcane], aside=["Cleric"]),
        Side(houses=["staralliance"], hand=["Temporal Purge"]),
    )
    ada.use("Gĕzdrutyŏ the Arcane")
    ada.end_turn()
    token = restored(table).board.players[0].battleline[0]
    assert (token.name, token.face_down, token.aember, token.base.name) == ("Cleric", True, 1, arcane.card)
    ben.play("Temporal Purge")
    assert ada.battleline == [arcane.card]


def test_n36_an_ability_in_the_discard_pile_replaces_a_draw(table):
    ada, _ = table.seat(Side("logos", battleline=["Doc Bookton"], discard=["Scooboo"], deck=DECK))
    ada.reap("Doc Bookton", "yes")
    assert (ada.hand, ada.pile("discard")) == (["Scooboo"], ["Troll"] * 3)


def test_n43_extra_turns_add_up_and_the_opponents_next_turn_waits(table):
    miasma = Placed("Miasma", house="ekwidon")
    ada, ben = table.seat(
        Side("ekwidon", houses=["ekwidon"], artifacts=["Tachyon Manifold"] * 2, hand=[miasma]),
        Side(houses=["dis"], aember=6),
    )
    ada.choose("play Miasma", "use Tachyon Manifold", "use Tachyon Manifold", "end")
    assert restored(table).board.extra_turns == (0,)
    ada.choose("end", "end")
    assert (table.game.seat, table.game.turn, ben.keys) == (1, 6, 0)


@pytest.mark.parametrize(("keys", "wins"), [(["red", "blue"], False), (["red", "blue", "yellow"], True)])
def test_n13_a_power_works_from_the_start_and_may_ask_for_a_fourth_key(table, keys, wins):
    ada, _ = table.seat(Side(houses=["dis"], aember=4, keys=keys, aside=["Tinkerer"]))
    assert (ada.keys, table.game.result() is not None) == (len(keys) + 1, wins)


def test_x32_a_borrowed_capture_takes_from_the_borrowers_opponent(table):
    ada, ben = table.seat(Side("logos", aember=2, battleline=["Replicator"]), Side(aember=2, battleline=["Sequis"]))
    ada.reap("Replicator")
    assert (ada.aember, ben.aember, ben["Sequis"].aember) == (3, 1, 1)
