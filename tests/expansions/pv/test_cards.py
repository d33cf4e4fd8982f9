"""Cards whose text needs a careful reading."""

import pytest

from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import DIS, LOGOS, POISON, TAUNT, YOU, Forge, Gain, at_end_of_turn
from tests.expansions.pv.helpers import foretold
from tests.plugins.keyforge.helpers import FILLER, active, damage, invent, prop, trick, waiting


@pytest.mark.parametrize(
    ("deck", "houses"),
    [
        ([Placed("Fear", house="dis")], ["dis"]),
        ([Placed("Fear", house="mars")], ["dis", "logos"]),
        ([], ["dis", "logos"]),
    ],
)
def test_atrocity_picks_the_opponents_house_and_hurts_itself(table, deck, houses):
    ada, ben = table.seat(active(battleline=["Atrocity"]), waiting(houses=["dis", "logos"], deck=deck))
    ada.end_turn()
    if len(houses) > 1:
        assert ben.options == houses
        ben.choose(DIS)
    assert (ben.board.house, len(ben.pile("discard")), damage(ada)) == (DIS, len(deck), [1])
    ben.end_turn()
    assert damage(ada) == [1]


def test_atrocitys_demand_outlasts_it_but_not_the_turn(table):
    ada, ben = table.seat(
        active(battleline=[Placed("Atrocity", damage=2)]),
        waiting(houses=["dis", "logos"], deck=[Placed("Fear", house="dis"), *FILLER]),
    )
    ada.end_turn()
    assert (ada.battleline, ben.board.house) == ([], DIS)
    ben.end_turn()
    ada.end_turn()
    ben.choose(LOGOS)


@pytest.mark.parametrize(
    ("line", "answers", "stolen", "wounds"),
    [
        (["Troll"], [], 2, [6]),
        (["Bumpsy"], [], 1, []),
        (["Urchin", "Troll"], ["Urchin"], 1, [3]),
        (["Urchin"], [], 0, []),
        ([], [], 0, []),
    ],
)
def test_cosmic_recompense_strikes_twice_and_steals_for_each_survival(table, line, answers, stolen, wounds):
    ada, ben = table.seat(active(hand=["Cosmic Recompense"]), waiting(aember=5, battleline=line))
    ada.play("Cosmic Recompense", *answers)
    assert (ada.aember, damage(ben)) == (stolen, wounds)


def test_cosmic_recompenses_fate_stops_the_rest_of_the_turn(table):
    ada, ben = table.seat(
        active(hand=["Punch"], battleline=["Valdr", Placed("Troll", stunned=True)], artifacts=["Cannon"]),
        foretold("Overreach", "Cosmic Recompense"),
    )
    ada.reap("Valdr")
    assert ada.options == ["end"]
    ada.end_turn()
    ben.end_turn()
    assert {"play punch", "discard punch", "use cannon"} <= set(ada.options)


def test_ragatha_joins_the_enemy_and_burns_her_neighbors_when_you_reap(table):
    ada, ben = table.seat(active(hand=["Ragatha"], battleline=["Valdr"]), waiting(battleline=["Troll", "Bumpsy"]))
    ada.play("Ragatha", "left")
    ada.reap("Valdr")
    assert (ben.battleline, damage(ben), damage(ada)) == (["Ragatha", "Troll", "Bumpsy"], [0, 3, 0], [0])
    ada.end_turn()
    ben.reap("Bumpsy")
    assert damage(ben) == [0, 3, 0]


@pytest.mark.parametrize(
    ("aember", "answers", "keys"), [(18, ["red", "yes", "blue"], 2), (18, ["red", "no"], 1), (11, ["red"], 1)]
)
def test_relativity_imp_offers_a_second_key_and_never_a_third(table, aember, answers, keys):
    ada, _ = table.seat(waiting(aember=aember, battleline=["Relativity Imp"]))
    ada.choose(*answers)
    assert (ada.keys, ada.aember, ada.can("end")) == (keys, aember - 6 * keys, True)


def test_relativity_imp_ignores_keys_forged_outside_step_one_but_counts_them(table):
    invent(table, trick(Forge()))
    ada, _ = table.seat(active(aember=30, hand=["Trick"] * 3, battleline=["Relativity Imp"]))
    ada.play("Trick", "red")
    ada.play("Trick", "blue")
    ada.play("Trick")
    assert (ada.keys, ada.aember) == (2, 18)


@pytest.mark.parametrize(
    ("friends", "answers", "mine", "theirs"),
    [
        (["Troll"], ["no"], [0], [1]),
        (["Troll"], ["yes", "yes"], [2], []),
        ([], [], [], [1]),
        (["Urchin"], ["yes"], [], [2]),
    ],
    ids=["declined", "until-it-is-destroyed", "no-friend", "until-no-friend-is-left"],
)
def test_trade_blows_repeats_at_a_price(table, friends, answers, mine, theirs):
    ada, ben = table.seat(active(hand=["Trade Blows"], battleline=friends), waiting(battleline=["Murmook"]))
    ada.play("Trade Blows", *answers)
    assert (damage(ada), damage(ben)) == (mine, theirs)


@pytest.mark.parametrize(("neighbor", "usable"), [("brobnar", True), ("dis", False)])
def test_x4_t3r_35a_needs_a_neighbor_of_the_active_house(table, neighbor, usable):
    ada, _ = table.seat(active(battleline=[Placed("T3R-35A", house="mars"), Placed("Troll", house=neighbor), "Valdr"]))
    assert ada.can("reap t3r 35a") == usable


@pytest.mark.parametrize(
    ("answers", "size", "usable"), [(["creature", "right"], 3, False), (["upgrade", "Valdr"], 2, True)]
)
def test_x31_t3r_35a_is_played_as_either_type_and_is_a_creature_out_of_play(table, answers, size, usable):
    ada, _ = table.seat(
        active(hand=["T3R-35A", "Gateway to Dis", "Regrowth"], battleline=[Placed("Valdr", house="dis"), "Troll"])
    )
    ada.play("T3R-35A", *answers)
    assert (len(ada.battleline), ada.can("reap valdr")) == (size, usable)
    ada.play("Gateway to Dis")
    ada.play("Regrowth", "T3R-35A")
    assert ada.hand == ["T3R-35A"]


def test_x31_came_back_wrong_stays_in_play_as_an_upgrade(table):
    ada, _ = table.seat(active(hand=["Came Back Wrong"], discard=["Troll"]))
    ada.play("Came Back Wrong")
    assert (ada["Troll"].power, POISON in ada["Troll"].keywords, ada.pile("discard")) == (6, True, [])


def test_x38_picaroon_follows_its_neighbors_and_is_nothing_alone(table):
    ada, ben = table.seat(active(hand=["Fear", "Fear"]), waiting(battleline=["Troll", "Picaroon", "Valdr"]))
    assert ben["Picaroon"].power == 14
    ada.play("Fear", "Troll")
    assert ben["Picaroon"].power == 6
    ada.play("Fear", "Valdr")
    assert ben.pile("discard") == ["Picaroon"]


@pytest.mark.parametrize(("held", "keys"), [(2, 0), (3, 1)])
def test_x40_sample_42_c_is_purged_only_after_its_key(table, held, keys):
    ada, ben = table.seat(active(artifacts=[Placed("Sample 42-C", aember=held)]), waiting(aember=2))
    ada.use("Sample 42-C", *["red"] * keys)
    assert (ada.keys, len(ada.pile("purged")), ben.aember) == (keys, keys, 1)


def test_x40_cyber_clone_copies_base_values_only(table):
    knight = Placed("Champion Anaphiel", counters={"power": 2}, upgrades=("Blood of Titans", "Armageddon Cloak"))
    ada, ben = table.seat(active(hand=["Cyber-Clone"]), waiting(battleline=[knight]))
    ada.play("Cyber-Clone")
    clone = ada["Cyber-Clone"]
    assert (clone.power, clone.armor, list(clone.keywords), set(clone.traits)) == (
        6,
        1,
        [TAUNT],
        {"mutant", "knight", "spirit"},
    )
    assert ben.pile("purged") == ["Champion Anaphiel"]


def test_x40_book_of_leq_skips_to_the_end_of_turn_window(table):
    invent(table, prop("Owl", at_end_of_turn(YOU, Gain(1))))
    ada, ben = table.seat(
        active(artifacts=["Book of leQ"], battleline=["Owl"], deck=[Placed("Troll", house="staralliance")]), waiting()
    )
    ada.use("Book of leQ")
    assert (ada["Book of leQ"].exhausted, ada.hand, ada.aember, ben.can("end")) == (True, [], 1, True)


@pytest.mark.parametrize(("house", "keys"), [(DIS, 0), (LOGOS, 1)])
def test_x40_redacted_tests_its_aember_only_when_logos_is_chosen(table, house, keys):
    ada, _ = table.seat(waiting(houses=[DIS, LOGOS], artifacts=[Placed("[REDACTED]", aember=4)]))
    ada.choose(house, *["red"] * keys)
    assert (ada.keys, len(ada.artifacts)) == (keys, 1 - keys)


@pytest.mark.parametrize(("line", "answers", "holder"), [(["Troll"], [], 1), ([], ["me"], 0), ([], ["opponent"], 1)])
def test_x40_the_active_player_settles_a_tie_for_the_promised_blade(table, line, answers, holder):
    seats = table.seat(waiting(artifacts=["The Promised Blade"], battleline=line), waiting())
    seats[0].choose(*answers)
    assert seats[holder].artifacts == ["The Promised Blade"]


def test_equalize_keeps_each_sides_aember_on_that_side(table):
    line = [Placed("Troll", aember=3), "Valdr"]
    ada, _ = table.seat(active(hand=["Equalize"], battleline=line), waiting(battleline=line))
    ada.play("Equalize", 1, 0)
    assert [card.aember for card in ada.board.creatures()] == [1, 2, 0, 3]


@pytest.mark.parametrize(("chosen", "gained"), [("Troll", 0), ("Valdr", 0), ("Shooler", 2)])
def test_harmonic_ritual_runs_left_to_a_change_of_house(table, chosen, gained):
    ada, _ = table.seat(
        active(hand=["Harmonic Ritual"], battleline=[Placed("Troll", house="dis"), "Valdr", "Bumpsy", "Shooler"])
    )
    ada.play("Harmonic Ritual", chosen)
    assert ada.aember == 1 + gained


def test_tectonic_shift_destroys_a_half_of_each_line(table):
    ada, ben = table.seat(
        active(hand=["Tectonic Shift"], battleline=["Troll", "Valdr", "Bumpsy"]),
        waiting(battleline=["Urchin", "Shooler"]),
    )
    ada.play("Tectonic Shift", "right 1", "left 1")
    assert (ada.battleline, ben.battleline) == (["Troll", "Valdr"], ["Shooler"])


@pytest.mark.parametrize(
    ("move", "line"),
    [("play Kasheek Fall", ["Troll", "Valdr"]), ("discard Kasheek Fall", ["Bumpsy", "Shooler"])],
    ids=["play", "fate"],
)
def test_kasheek_fall_compares_neighbors(table, move, line):
    side = active(hand=["Kasheek Fall"], battleline=["Troll", "Bumpsy", "Shooler", "Valdr"])
    ada, _ = table.seat(side, foretold("Wasteful Regret", "Kasheek Fall"))
    ada.move(move)
    assert ada.battleline == line


@pytest.mark.parametrize(("house", "readied"), [("dis", True), ("brobnar", False), ("staralliance", False)])
def test_stronger_together_needs_two_other_houses(table, house, readied):
    line = ["Valdr", Placed("Troll", house="staralliance", exhausted=True), Placed("Bumpsy", house=house)]
    ada, _ = table.seat(active(hand=["Stronger Together"], battleline=line))
    ada.play("Stronger Together")
    assert ada["Troll"].exhausted != readied


def test_flying_broomstick_cleans_a_creature(table):
    worn = Placed("Troll", damage=3, aember=2, counters={"power": 1, "time": 1})
    ada, ben = table.seat(
        active(battleline=[Placed("Valdr", upgrades=("Flying Broomstick",))]), waiting(battleline=[worn])
    )
    ada.reap("Valdr", "Troll")
    assert (damage(ben), ben["Troll"].aember, any(ben["Troll"].counters.values()), ada.aember) == ([0], 0, False, 1)


def test_timequake_draws_only_for_cards_that_reach_your_deck(table):
    ada, ben = table.seat(active(hand=["Timequake"], battleline=["Troll", Placed("Valdr", owner=1)], deck=FILLER))
    ada.play("Timequake")
    assert (ada.battleline, len(ada.hand), ben.pile("deck")) == ([], 1, ["Valdr"])


def test_resonant_orb_trades_an_enemy_for_the_discarded_creature(table):
    ada, ben = table.seat(active(battleline=["Resonant Orb"], deck=["Valdr", "Punch"]), waiting(battleline=["Troll"]))
    ada.reap("Resonant Orb", "left")
    assert (ada.battleline, ada.pile("discard"), ben.battleline) == (["Valdr", "Resonant Orb"], ["Punch"], [])
