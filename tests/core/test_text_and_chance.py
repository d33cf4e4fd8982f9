from collections import Counter

import pytest

from forgehall import Chance, fold, nearest, printable

NAMES = ["Æmber Imp", "Dew Faerie", "Troll", "Trolley", "Déjà-vu", "King’s Seal"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("TROLL", ["Troll"]),
        ("trol", ["Troll", "Trolley"]),
        ("aember imp", ["Æmber Imp"]),
        ("deja vu", ["Déjà-vu"]),
        ("king's seal", ["King’s Seal"]),
        ("dew fearie", ["Dew Faerie"]),
        ("farie", ["Dew Faerie"]),
        ("zebra", []),
    ],
)
def test_nearest_forgives_case_accents_and_slips(typed, meant):
    assert nearest(typed, NAMES) == meant


def test_fold_keeps_only_words():
    assert fold("  “John”  Smyth, Jr. ") == "john smyth jr"


def test_printable_removes_controls_and_keeps_line_feeds():
    assert printable("a\x1b[2J\r\x9b\u202eb\nÆ") == "a?[2J???b\nÆ"


def test_the_sequence_of_chance_is_pinned():
    chance = Chance(1)
    assert [chance.below(1000) for _ in range(4)] == [604, 431, 423, 928]


def test_a_copy_of_chance_runs_apart():
    chance = Chance(1)
    twin = chance.copy()
    assert [chance.below(10**6) for _ in range(3)] == [twin.below(10**6) for _ in range(3)]


def test_shuffles_are_even():
    chance, orders = Chance(2), Counter()
    for _ in range(6000):
        chance.shuffle(items := [1, 2, 3])
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
