"""KeyForge's judgement, and what the bots make of it."""

import pytest

from forgehall import Chance, Sight
from forgehall_bots.players.search import choose_by_search
from forgehall_bots.players.simple import choose_greedily
from forgehall_keyforge.session.judging.judgement import read_position
from forgehall_keyforge.session.judging.weights import WEIGHTS
from forgehall_keyforge.testing import Side
from forgehall_keyforge.words import Action, Gain, Play, Reap, Steal
from tests.plugins.keyforge.helpers import FILLER, active, invent, prop, waiting

HOUSES = ["brobnar", "dis", "shadows"]


def search(sight, chance):
    return choose_by_search(sight, chance, steps=200)


def turn(table, choose):
    state, words = table.game.copy(), []
    while state.seat is not None and state.turn == table.game.turn:
        move = choose(Sight(state), Chance(1))
        words.append(state.options()[state.moves().index(move)].words)
        state.apply(move)
    return words


@pytest.mark.parametrize("rival_aember", [0, 6, 13])
def test_ending_a_finished_turn_leaves_the_judgement_as_it_was(table, rival_aember):
    ada, _ = table.seat(active(aember=3, deck=FILLER), Side(houses=HOUSES, aember=rival_aember, deck=FILLER))
    before = table.game.judge(0)
    ada.end_turn()

    assert table.game.seat == 1
    assert table.game.judge(0) == pytest.approx(before)
    if rival_aember:
        table.game.apply(table.game.moves()[0])  # The key's colour.
        assert table.game.judge(0) == pytest.approx(before)
    assert table.game.judge(0) + table.game.judge(1) == pytest.approx(1)


def test_every_feature_has_a_weight(table):
    table.seat(active())

    assert set(read_position(table.game.board)[2]) == set(WEIGHTS)


def test_an_unknown_sets_cards_are_valued_by_their_figures_and_abilities(table):
    invent(table, prop("Mouse", power=1), prop("Ox", power=6), prop("Golden Ox", Reap(Gain(1)), power=6))
    chances = []
    for battleline in ([], ["Mouse"], ["Ox"], ["Golden Ox"]):
        table.seat(active(battleline=battleline))
        chances.append(table.game.judge(0))

    assert chances == sorted(set(chances))


@pytest.mark.parametrize("choose", [choose_greedily, search])
def test_a_bot_chooses_its_fullest_house_and_plays_it_out(table, choose):
    table.seat(Side(houses=HOUSES, hand=["Troll", "Urchin", "Silvertooth", "Shooler"], battleline=["Macis Asp"]))
    words = turn(table, choose)

    assert words[0] == "shadows"
    assert {"play urchin", "play silvertooth", "reap silvertooth", "reap macis asp"} < set(words)


def test_search_chooses_the_house_that_stops_the_last_key(table):
    invent(table, Action("Pilfer", Play(Steal(1))))
    hand = [*active(hand=["Pilfer"]).hand, "Dust Imp", "Dust Imp", "Pit Demon"]
    table.seat(Side(houses=HOUSES, hand=hand), waiting(keys=["red", "blue"], aember=6, deck=FILLER))

    assert turn(table, search) == ["brobnar", "play pilfer", "end"]
