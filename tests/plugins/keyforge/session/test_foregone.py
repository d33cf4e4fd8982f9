"""No question whose answer cannot matter, and none skipped whose answer can."""

import pytest

from forgehall import Chance
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import CREATURE, YOU, Heal, Lose, Reap, Steal, a
from tests.plugins.keyforge.helpers import active, decisions, invent, prop, set_up, trick, waiting
from tests.plugins.keyforge.session.oddities import ODDITIES


def is_skipped(table):
    """Say whether the open question is foregone, and answer it."""
    assert len(table.game.moves()) > 1
    assert table.game.question is not None
    skipped = table.game.foregone() is not None
    while table.open_question:
        table.game.apply(0)
    return skipped


@pytest.mark.parametrize(
    ("other", "skipped"), [("Troll", True), ("Valdr", False), (Placed("Troll", icons=("draw",)), False)]
)
def test_copies_in_hand(table, other, skipped):
    ada, _ = table.seat(active(hand=["Labwork", "Troll", other]))
    ada.play("Labwork")

    assert is_skipped(table) == skipped


@pytest.mark.parametrize(("pile", "skipped"), [(["Troll", "Troll", "Fear"], True), (["Troll", "Fear", "Troll"], False)])
def test_copies_in_a_discard_pile_whose_order_counts(table, pile, skipped):
    ada, _ = table.seat(active(hand=["Regrowth"], discard=pile))
    ada.play("Regrowth")

    assert is_skipped(table) == skipped


@pytest.mark.parametrize(("damage", "skipped"), [(0, True), (1, False)])
def test_a_pick_that_changes_nothing(table, damage, skipped):
    invent(table, trick(Heal(1, a(CREATURE))))
    ada, _ = table.seat(active(hand=["Trick"], battleline=["Troll", Placed("Valdr", damage=damage)]))
    ada.play("Trick")

    assert is_skipped(table) == skipped


@pytest.mark.parametrize(("aember", "skipped"), [(5, True), (0, False)])
def test_two_abilities_whose_order_matters_only_to_a_short_pool(table, aember, skipped):
    invent(table, prop("Haggler", Reap(Steal(2)), Reap(Lose(3, YOU))))
    ada, _ = table.seat(active(battleline=["Haggler"], aember=aember), waiting(aember=4))
    ada.reap("Haggler")

    assert is_skipped(table) == skipped


def test_a_flank_is_always_asked(table):
    ada, _ = table.seat(active(hand=["Troll"], battleline=["Troll"]))
    ada.play("Troll")

    assert not is_skipped(table)


@pytest.mark.parametrize(
    ("own", "other", "open_lists", "skipped"),
    [
        ({}, {}, True, True),
        ({"deck": ["Toll"]}, {}, False, False),
        ({}, {"deck": ["Toll"]}, True, False),
        ({}, {"discard": ["Toll"]}, False, False),
        ({}, {"deck": ["Toll"], "hand": ["Toll"]}, False, True),
    ],
)
def test_a_keys_colour_is_asked_when_a_known_card_reads_it(table, own, other, open_lists, skipped):
    invent(table, *ODDITIES)
    table.seat(waiting(aember=6, **own), waiting(**other))
    table.game.board.open_lists = open_lists

    assert is_skipped(table) == skipped


def test_in_whole_games_a_skipped_question_could_not_have_changed_the_view(table):
    skipped = 0
    for seed, pair in enumerate([("cota", "pv"), ("dm", "pv"), ("cota", "dm"), ("pv", "pv")]):
        game = table.rules.start(set_up(pair, seed), silent=True)
        for _ in decisions(game, seed):
            if game.question is None:
                continue
            assert game.foregone() == game.resample(game.seat, Chance(seed)).foregone()
            if game.foregone() is not None and game.purpose().kind != "key":
                skipped += 1
                assert len({outcome(game, move) for move in game.moves()}) == 1
    assert skipped


def outcome(game, move):
    game = game.copy()
    game.apply(move)
    while game.mid_move:
        game.apply(0)
    return str(
        [
            (area.badges, [[(p.name, p.badges) for p in row.pieces] for row in area.rows])
            for area in game.view(None).areas
        ]
    )
