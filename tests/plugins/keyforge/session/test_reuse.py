"""What a server's speed rests on: rows last from view to view, and games leave the garbage collector little."""

import gc

import pytest

from forgehall_keyforge.model import Board, Card, Player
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


def test_games_leave_no_board_and_few_cards_as_garbage(table, uncollected):
    count = 0
    for seed in range(6):
        game = table.rules.start(set_up(("cota", "pv"), seed))
        for _ in decisions(game, seed):
            count += bool(game.options())
    del game
    gc.collect()
    assert not any(isinstance(each, Board | Player) for each in uncollected)
    assert sum(isinstance(each, Card) for each in uncollected) < count / 3
