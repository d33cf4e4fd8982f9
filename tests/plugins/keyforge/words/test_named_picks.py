"""A named pick outlasts later picks, and is kept by lasting effects."""

from forgehall_keyforge.words import *
from tests.plugins.keyforge.words.stage import perform

FIRST = Chosen("the first creature")
THOSE = Chosen("those cards", many=True)


def test_a_name_outlasts_later_picks(table):
    effect = Ward(a(CREATURE).called(FIRST)).then(Choose(a(CREATURE)), Stun(FIRST))

    assert perform(table, effect, "Valdr", "Batdrone") == {"Valdr warded": True, "Valdr stunned": True}


def test_a_lasting_effect_keeps_a_name(table):
    effect = Choose(a(CREATURE).called(FIRST)).then(Choose(a(CREATURE)), ThisTurn(Gives(FIRST, Armor(2))))

    assert perform(table, effect, "Valdr", "Batdrone") == {"Valdr armor": 2}


def test_a_name_gathers_what_each_player_picked(table):
    effect = EACH_PLAYER.does(Reveal(Top().called(THOSE))).then(Purge(THOSE))

    assert sorted(value for value in perform(table, effect).values()) == ["Ada purged", "Ben purged"]


def test_a_discard_that_picks_in_its_own_way_keeps_the_name(table):
    effect = Discard(a(HAND_CARD).called(FIRST)).then(Choose(THIS), Purge(FIRST))

    assert perform(table, effect, "Fear") == {"Fear": "Ada purged"}


def test_a_failed_if_is_told(table):
    assert perform(table, If(haunted(OPPONENT), Gain(1))) == {}
    assert "Ben is not haunted, so that part does nothing (Hero)." in table.log


def test_a_failed_test_of_a_hand_is_not_told(table):
    assert perform(table, If(any_exists(HAND_CARD.of(MARS)), Gain(1))) == {}
    assert not [line for line in table.log if "Mars" in line]
