"""What a server's speed rests on: rows last from view to view, and games leave the garbage collector little."""

import gc
from dataclasses import replace

import pytest

from forgehall import Chance
from forgehall_keyforge.model import Board, Card, Player
from forgehall_keyforge.session.showing.row_cache import RowCache
from forgehall_keyforge.session.showing.viewing import view_of
from forgehall_keyforge.testing import Placed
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
    for seed in range(3):
        game = table.rules.start(set_up(("cota", "pv"), seed))
        for _ in decisions(game, seed):
            count += bool(game.options() and game.view(0))
    game.resample(0, Chance(1))
    del game
    gc.collect()
    assert not any(isinstance(each, Board | Player) for each in uncollected)
    assert sum(isinstance(each, Card) for each in uncollected) < count / 3


def test_a_board_with_a_card_that_works_out_of_play_is_freed_too(table, uncollected):
    seed = next(seed for seed in range(100) if table.rules.start(set_up(("mm", "mm"), seed)).board.working_out_of_play)
    gc.collect()
    earlier = len(uncollected)
    table.rules.start(set_up(("mm", "mm"), seed))
    gc.collect()
    assert not any(isinstance(each, Board) for each in uncollected[earlier:])


def test_every_field_of_a_card_has_a_slot(table):
    ada, _ = table.seat(active(battleline=["Troll"]), waiting())
    assert getattr(ada["Troll"], "__dict__", {}) == {}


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


def other_values(value, spares):
    """Yield values to put in a card's field: those of its kind among the `spares`, or simply another."""
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int):
        yield 1 - value if value in (0, 1) else value + 1
    else:
        yield from [spare for spare in spares if spare != value]


@pytest.mark.parametrize("attached", [False, True])
def test_the_cache_notices_a_change_to_any_field_that_a_view_shows(table, attached):
    """Each field that `Card` has, now or later, is changed in turn on a card that the cache has seen."""
    decked = Placed("Urchin", icons=("draw",), counters={"time": 1}, upgrades=("Way of the Bear",), under=("Anger",))
    host = Placed("Troll", upgrades=("Protect the Weak",), under=("Punch",))
    ada, _ = table.seat(active(battleline=[host, replace(decked, house="logos")], hand=["Fear"]))
    board, spare, loose = ada.board, ada["Urchin"], ada.player.hand[0]
    card = ada["Troll"].upgrades[0] if attached else ada["Troll"]
    extras = {"top_half": spare, "face_up": card.under, "base": loose, "type": "artifact", "host": spare}
    fields = [name for name in dir(card) if not name.startswith("_") and not callable(getattr(card, name))]
    shown = set()
    for name in fields:
        value = getattr(card, name)
        for changed in other_values(value, [getattr(spare, name), *([extras[name]] if name in extras else [])]):
            cache = RowCache()
            before = view_of(board, 0, cache)
            try:
                setattr(card, name, changed)
            except AttributeError:  # A property, which is worked out from the fields.
                break
            fresh = view_of(board, 0, RowCache())
            assert view_of(board, 0, cache) == fresh, name
            if fresh != before:
                shown.add(name)
            setattr(card, name, value)

    assert shown >= {"definition", "base", "damage", "keywords", "counters", "under", "owner", "blank", "icons", "type"}
