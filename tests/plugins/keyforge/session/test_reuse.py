"""What a server's speed rests on: rows last from view to view, and games leave the garbage collector little."""

import gc

import pytest

from forgehall_keyforge.model import Board, Card, Player
from forgehall_keyforge.session.running.leases import release
from forgehall_keyforge.session.showing.row_cache import RowCache
from forgehall_keyforge.session.showing.viewing import view_of
from tests.plugins.keyforge.helpers import active, decisions, each_pair, set_up, waiting


@each_pair
def test_a_view_with_kept_rows_is_the_view_that_a_fresh_start_gives(table, pair):
    for seed in range(3):
        game = table.rules.start(set_up(pair, seed))
        for _ in decisions(game, seed):
            for seat in (0, 1, None):
                assert game.view(seat) == view_of(game.board, seat, RowCache()), (seed, game.turn)


def test_a_row_that_a_move_leaves_alone_is_not_made_again(table):
    ada, _ = table.seat(active(battleline=["Troll"], hand=["Anger"]), waiting(battleline=["Valdr"], discard=["Punch"]))
    before = rows(table.game.view(0))
    ada.reap("Troll")
    after = rows(table.game.view(0))
    assert [key for key in after if after[key] is not before[key]] == [(0, "Creatures")]


def rows(view):
    return {(area.seat, row.title): row for area in view.areas for row in area.rows}


@pytest.fixture
def uncollected():
    """Keep what only the garbage collector could free in the returned list."""
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    yield gc.garbage
    gc.set_debug(0)
    gc.garbage.clear()


def boards_of(game):
    return [game.board, game.checkpoint, game.turn_start]


def test_games_whose_boards_are_released_leave_no_board_and_few_cards_as_garbage(table, uncollected):
    count = 0
    for seed in range(3):
        game = table.rules.start(set_up(("cota", "pv"), seed))
        before = boards_of(game)
        for _ in decisions(game, seed):
            release(before, boards_of(game))
            before = boards_of(game)
            count += bool(game.options())
        release(before + boards_of(game), [])
    del game, before
    gc.collect()
    assert not any(isinstance(each, Board | Player) for each in uncollected)
    assert sum(isinstance(each, Card) for each in uncollected) < count / 3


def test_a_board_that_someone_holds_stays_whole_while_the_game_goes_on(table):
    ada, _ = table.seat(active(battleline=["Troll", "Valdr"]), waiting(aember=4, battleline=["Murmook"]))
    ada.reap("Troll")
    player, board = ada.player, ada.board
    view = view_of(board, 0, RowCache())
    ada.reap("Valdr")
    ada.end_turn()
    gc.collect()
    assert (player.opponent.name, player.opponent.aember) == ("Ben", 4)
    assert view_of(board, 0, RowCache()) == view
