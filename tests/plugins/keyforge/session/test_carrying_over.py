"""A silent game takes over what constant abilities made of its cards, where one with a log works that out afresh."""

import pytest

from forgehall_keyforge.engine.carrying_over import carried_over
from forgehall_keyforge.engine.constant_abilities import copy_board
from forgehall_keyforge.model.player import HAND, Zone
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import CREATURE, Gives, KeysCost, each
from tests.plugins.keyforge.helpers import active, decisions, invent, prop, set_up, waiting

PAIRS = [("cota", "dm"), ("wc", "dt"), ("mm", "gr"), ("woe", "as"), ("aoa", "pv")]


@pytest.mark.parametrize("pair", PAIRS, ids="-".join)
@pytest.mark.parametrize("seed", range(3))
def test_a_silent_game_goes_as_one_with_a_log(table, pair, seed):
    silent, logged = (table.rules.start(set_up(pair, seed), silent=quiet) for quiet in (True, False))
    for move in decisions(logged, seed):
        assert (silent.moves(), silent.judge(0)) == (logged.moves(), logged.judge(0))
        silent.apply(move)
    assert silent.result() == logged.result()


def waiting_abilities(board):
    return {hook: [(one.key, one.giver.life) for one in scenes] for hook, scenes in board.index.items() if scenes}


@pytest.mark.parametrize(
    "side",
    [
        {"battleline": ["Blossom Drake"], "artifacts": ["Grump Buggy"]},
        {"battleline": [Placed("Troll", upgrades=["Protect the Weak", "Shoulder Armor"])]},
        {"battleline": ["Troll", "Patron"]},
    ],
    ids=["blank", "bonuses", "granted"],
)
def test_a_copy_keeps_the_abilities_that_others_gave_or_took_away(table, side):
    invent(table, prop("Patron", Gives(each(CREATURE), KeysCost(1))))
    ada, _ = table.seat(active(**side), waiting())
    carried, fresh = carried_over(ada.board), copy_board(ada.board)

    assert waiting_abilities(carried) == waiting_abilities(fresh)
    assert [(card.blank, card.armor) for card in carried.live] == [(card.blank, card.armor) for card in fresh.live]
    assert all(scene.board is carried and scene.card in carried.live for scene in carried.granted_scenes)


def test_copies_of_a_board_draw_the_same_chance_and_leave_each_other_alone(table):
    board = table.rules.start(set_up(("cota", "cota"), 1)).board
    held = board.chance
    copy = copy_board(board)
    copy_of_copy = copy_board(copy)

    assert held.below(1 << 60) == copy.chance.below(1 << 60) == copy_of_copy.chance.below(1 << 60)


def test_a_copy_has_piles_of_its_own_with_any_that_a_set_has_added(table):
    board, vault = table.rules.start(set_up(("cota", "cota"), 1)).board, Zone("vault", "vault")
    board.players[0].piles[vault] = [board.players[0].deck.pop()]

    for player, copy in zip(board.players, copy_board(copy_board(board)).players, strict=True):
        assert list(copy.piles.items()) == list(player.piles.items())
        assert copy.piles[HAND] is copy.hand
        assert not any(pile is player.piles[zone] for zone, pile in copy.piles.items())
