"""The rulings of More Mutation."""

from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import CREATURE, ELUSIVE, Artifact, Gives, each
from tests.plugins.keyforge.helpers import invent


def test_n21_grey_aberrant_takes_traits_from_what_counts_them(table):
    ada, _ = table.seat(Side("sanctum", hand=["Grey Aberrant"], battleline=["Sequis"], artifacts=["Round Table"]))
    assert ada["Sequis"].power == 5
    ada.play("Grey Aberrant", "left")
    assert (ada["Sequis"].power, ada["Sequis"].traits, ada["Sequis"].keywords) == (4, (), {})


def test_n21_grey_aberrant_takes_gained_traits_too(table):
    ada, _ = table.seat(Side("untamed", hand=["Mutation of Fury"], battleline=["Grey Aberrant"]))
    ada.play("Mutation of Fury")
    assert ada["Grey Aberrant"].traits == ()


def test_j43g3r_v_allows_two_reaps_and_no_fight(table):
    line = ["Troll", "Bumpsy", "Valdr"]
    ada, _ = table.seat(Side("staralliance", battleline=["J43G3R V", *line]), Side(battleline=["Urchin"]))
    ada.reap("J43G3R V")
    assert not ada.can("fight Troll")
    ada.reap("Troll")
    ada.reap("Bumpsy")
    assert not ada.can("reap Valdr")


def test_n21_under_grey_aberrant_a_gained_trait_earns_no_keyword(table):
    invent(table, Artifact("Banner", Gives(each(CREATURE.of("mutant")), ELUSIVE)))
    hand = [Placed("Grey Aberrant", "untamed"), "Mutation of Fury"]
    ada, _ = table.seat(Side("untamed", hand=hand, artifacts=[Placed("Banner", "untamed")]))
    ada.play("Grey Aberrant")
    ada.play("Mutation of Fury")
    assert ELUSIVE not in ada["Grey Aberrant"].keywords
