from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forgehall_kings_forge.box.abilities import TOKENS, read_ability
from forgehall_kings_forge.box.dice import GEM, LIBRARY, METAL, needs_of, read_counts, read_dice, tally
from forgehall_kings_forge.odds import exact
from forgehall_kings_forge.odds.exact import Pool, TooIntricate, chance
from forgehall_kings_forge.odds.plans import Goal, Hand, spent_on
from tests.plugins.kings_forge.brute_force import brute_force, fits
from tests.plugins.kings_forge.helpers import ANY_CARD

NAMES = ("bonus 1", "bonus 2", "bonus 3", "bonus 1x3", "bonus 2x2", "flip", "flip 2", "ones to sixes")
ABILITIES = st.sampled_from([*map(read_ability, NAMES), *TOKENS.values()])
KIND = st.sampled_from([METAL, METAL, METAL, GEM, GEM, LIBRARY])
EXAMPLES = settings(max_examples=100, derandomize=True, deadline=None, database=None)


@st.composite
def puzzles(draw, most_dice):
    """Draw dice, and squares for which they have about the right colours."""
    kinds = draw(st.lists(KIND, min_size=1, max_size=most_dice).filter(lambda kinds: kinds.count(LIBRARY) <= 2))
    colours = [GEM if kind == LIBRARY else kind for kind in kinds[draw(st.integers(0, len(kinds) - 1)) :]]
    return kinds, needs_of((colour, draw(st.sampled_from([4, 5, 3, 6, 2, 7, 1]))) for colour in colours)


def odds(need, dice, *abilities, **others):
    return chance(Pool(read_counts(dice), tuple(map(read_ability, abilities))), needs_of(read_dice(need)), **others)


@EXAMPLES
@given(puzzles(4), st.lists(ABILITIES, max_size=3), st.sampled_from([0, 0, 1, 4, 6]), st.booleans())
def test_odds_equal_a_brute_force_count(puzzle, abilities, cemetery, steal):
    kinds, needs = puzzle
    pool = Pool(tally(kinds), tuple(abilities[: 5 - len(kinds)]), cemetery)
    assert chance(pool, needs, steal=steal) == brute_force(pool, needs, steal)


@settings(EXAMPLES, max_examples=60)
@given(
    puzzles(3),
    st.lists(ABILITIES, max_size=1),
    st.sampled_from([["reroll"], ["reroll 1"], ["reroll 2"], ["reroll"] * 2, ["reroll 1"] * 2]),
    st.sampled_from([0, 0, 2, 6]),
    st.booleans(),
)
def test_odds_with_rerolls_equal_a_brute_force_count(puzzle, abilities, rerolls, cemetery, steal):
    kinds, needs = puzzle
    pool = Pool(tally(kinds), (*abilities, *map(read_ability, rerolls)), cemetery)
    assert chance(pool, needs, steal=steal) == brute_force(pool, needs, steal)


@settings(EXAMPLES, max_examples=250)
@given(puzzles(5), st.lists(ABILITIES, max_size=2), st.booleans(), st.data())
def test_a_plan_is_found_whenever_one_exists_and_is_legal(puzzle, abilities, steal, data):
    kinds, needs = puzzle
    hand = Hand(tuple(sorted((kind, data.draw(st.integers(1, 7))) for kind in kinds)), tuple(sorted(abilities)))
    pool = Pool(abilities=hand.abilities, rolled=hand.dice)
    possible = brute_force(pool, needs, steal)
    assert hand.can_make(needs, steal=steal) == possible == chance(pool, needs, steal=steal)
    goal = Goal(ANY_CARD, needs, 1 if steal else None)
    for plan in (hand.thrifty(goal), hand.guarded(goal)) if possible else ():
        final = [(each.colour, each.lift.value) for each in plan]
        assert fits(final, needs, steal)
        paid = Pool(abilities=tuple(spent_on(plan)), rolled=tuple(each.die for each in plan))
        assert brute_force(paid, needs_of(final), steal=False) == 1
        assert len(hand.after(plan).dice) == len(kinds) - len(final)


@pytest.mark.parametrize(
    ("need", "dice", "abilities", "expected"),
    [
        ("gem 4", "1 gem", (), Fraction(1, 2)),
        ("metal 3, gem 3 3", "3 metal, 2 gem", (), Fraction(26, 27) * Fraction(4, 9)),
        ("metal 6", "15 metal", ("bonus 1",), 1 - Fraction(4, 6) ** 15),
        ("metal 6", "2 metal", ("reroll",), 1 - Fraction(5, 6) ** 4),
        ("metal 7", "9 metal", (), 0),
        ("gem 1", "9 metal", ("reroll",), 0),
    ],
)
def test_odds_worked_out_on_paper(need, dice, abilities, expected):
    assert odds(need, dice, *abilities) == expected


def test_too_much_work_is_refused():
    with pytest.raises(TooIntricate):
        odds("metal 3 4 4 5 5 6", "15 metal", "reroll", most_steps=1000)
    with pytest.raises(TooIntricate):
        odds("metal 6", "5 metal", *(f"bonus {n}x{dice}" for n in range(1, 7) for dice in (1, 2)))
    with pytest.raises(TooIntricate):
        odds("metal 6", "40 metal", *["reroll"] * 11)


EVERY_DIE = "42 metal, 22 wood, 14 gem, 10 magic, 2 library"
TWENTY_SQUARES = "metal 6 6 6 5 5, wood 6 6 5 5 4, gem 6 6 5 5 4, magic 6 5 5 4 4"


@pytest.mark.parametrize(
    ("need", "abilities", "share"),
    [
        (TWENTY_SQUARES, ["flip"] * 20 + ["reroll"] * 3, 0),
        ("metal" + " 6" * 20, ["flip"] * 20, 0),
        ("metal 3 4 4 5 5 6", ["flip"] + ["reroll"] * 3, 0),
        (TWENTY_SQUARES, ["bonus 1", "bonus 2", "bonus 1x3"] + ["reroll"] * 3, 0.05),
    ],
)
def test_the_largest_questions_are_refused_before_the_work_is_done(monkeypatch, need, abilities, share):
    charged, charge = [], exact._Problem._charge
    monkeypatch.setattr(exact._Problem, "_charge", lambda self, steps: (charged.append(steps), charge(self, steps)))
    with pytest.raises(TooIntricate):
        odds(need, EVERY_DIE, *abilities)
    assert sum(charged) <= share * exact.MAX_STEPS
