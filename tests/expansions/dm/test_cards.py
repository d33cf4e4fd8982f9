"""Cards whose text needs a careful reading."""

import pytest

from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import GEISTOID
from tests.plugins.keyforge.helpers import FILLER, active, damage, told, waiting


def test_brackish_shoreline_keeps_fighters_exhausted_for_that_turn_only(table):
    ada, ben = table.seat(
        active(battleline=["Troll", "Valdr"]), waiting(battleline=["Urchin"], artifacts=["Brackish Shoreline"])
    )
    ada.fight("Troll")
    ada.reap("Valdr")
    ada.end_turn()
    assert (ada["Troll"].exhausted, ada["Valdr"].exhausted) == (True, False)
    ben.end_turn()
    ada.end_turn()
    assert not ada["Troll"].exhausted


def test_brackish_shoreline_binds_its_own_side_and_lets_abilities_ready(table):
    ada, _ = table.seat(
        active(hand=["Anger"], battleline=["Troll"], artifacts=["Brackish Shoreline"]),
        waiting(battleline=["Dust Pixie"]),
    )
    ada.fight("Troll")
    ada.play("Anger")
    ada.reap("Troll")
    ada.end_turn()
    assert ada["Troll"].exhausted


@pytest.mark.parametrize(
    ("counters", "aember", "keys", "left"), [(2, 8, 1, 1), (2, 6, 0, 6), (12, 6, 1, 0), (12, 5, 0, 5)]
)
def test_forged_currency_melts_counters_and_aember_into_a_discount(table, counters, aember, keys, left):
    line = [Placed("Troll", counters={"power": counters}, aember=1), Placed("Valdr", aember=2)]
    ada, ben = table.seat(active(aember=aember, hand=["Forged Currency"], battleline=line), waiting(battleline=line))
    ada.play("Forged Currency", *["red"] * keys)
    assert (ada.keys, ada.aember, ben.aember) == (keys, left, 0)
    assert [(card.power, card.aember) for card in ada.board.creatures()] == [(8, 0), (6, 0), (8 + counters, 1), (6, 2)]


@pytest.mark.parametrize(
    ("mine", "theirs", "answers", "wounds", "discarded"),
    [
        ([], [], [], 2, []),
        (["Fear"], ["Urchin"], ["me"], 5, ["Fear"]),
        (["Fear"], ["Urchin"], ["opponent"], 5, ["Urchin"]),
        ([], ["Urchin"], ["me"], 2, []),
    ],
)
def test_harmonic_pack_hits_harder_for_a_card_from_either_archives(table, mine, theirs, answers, wounds, discarded):
    ada, ben = table.seat(active(hand=["Harmonic Pack"], archives=mine), waiting(battleline=["Troll"], archives=theirs))
    ada.play("Harmonic Pack", *answers)
    assert (damage(ben), ada.pile("discard")[1:] + ben.pile("discard")) == ([wounds], discarded)


def test_t23_harmonic_packs_damage_is_one_batch(table):
    ada, ben = table.seat(
        active(hand=["Harmonic Pack"]), waiting(battleline=[Placed("Troll", warded=True)], archives=["Fear"])
    )
    ada.play("Harmonic Pack", "opponent")
    assert (damage(ben), ben["Troll"].warded) == ([0], False)


def test_x23_honorable_abagnale_spends_up_to_three_of_the_opponents(table):
    ada, ben = table.seat(waiting(aember=3, battleline=["Honorable Abagnale"]), waiting(aember=5))
    ada.choose("red")
    assert (ada.keys, ada.aember, ben.aember) == (1, 0, 2)


def test_x31_an_action_can_become_an_upgrade_on_an_artifact(table):
    ada, _ = table.seat(active(hand=["Poltergeistoids"], discard=["Cannon"]))
    ada.play("Poltergeistoids")
    assert (ada["Cannon"].houses, ada.pile("discard"), ada.pile("purged")) == ((GEISTOID,), [], [])


@pytest.mark.parametrize(("chosen", "wounds"), [({}, [2]), ({"warded": True}, [0]), ({"damage": 8}, [])])
def test_x40_the_chosen_one_takes_one_batch_and_no_creature_readies(table, chosen, wounds):
    line = [Placed(name, exhausted=True) for name in ("Troll", "Valdr")]
    ada, ben = table.seat(
        active(battleline=line, artifacts=[Placed("Cannon", exhausted=True)]),
        waiting(battleline=[Placed("The Chosen One", **chosen)]),
    )
    ada.end_turn()
    assert (damage(ben), [ada[name].exhausted for name in ("Troll", "Valdr", "Cannon")]) == (
        wounds,
        [True, True, False],
    )


def test_glittering_horde_counts_each_colour_once(table):
    ada, ben = table.seat(active(hand=["Glittering Horde"], keys=["red"]), waiting(keys=["red", "blue"], aember=5))
    ada.play("Glittering Horde")
    assert ben.aember == 3


@pytest.mark.parametrize(("held", "stolen"), [(4, 2), (5, 0)])
def test_luis_compere_watches_the_refill(table, held, stolen):
    ada, ben = table.seat(active(aember=3, hand=FILLER[:held], deck=FILLER), waiting(battleline=["Luis Compère"]))
    ada.end_turn()
    assert ben.aember == stolen


def test_luis_compere_counts_what_abilities_draw_in_the_step(table):
    hand = ["Brillix Ponder", "Brillix Ponder"]
    ada, ben = table.seat(
        active(aember=3, chains=24, hand=hand, artifacts=["Curse of Spontaneity"], deck=FILLER),
        waiting(battleline=["Luis Compère"]),
    )
    ada.end_turn("Brillix Ponder", "Brillix Ponder")
    assert (len(ada.hand), ben.aember) == (2, 2)


def test_varghasts_vengeance_bans_a_name_until_your_next_turn(table):
    ada, ben = table.seat(
        active(artifacts=["Varghast’s Vengeance"]), waiting(hand=["Troll"], battleline=["Troll", "Valdr"])
    )
    ada.use("Varghast’s Vengeance", "Troll")
    ada.end_turn()
    assert (ada.chains, ben.options) == (1, ["reap valdr", "discard troll", "end"])
    ben.end_turn()
    ada.end_turn()
    assert ben.can("play troll")


@pytest.mark.parametrize(("answer", "discarded"), [("no", "Troll"), ("yes", "Fear")])
def test_plunder_stops_at_a_card_of_your_choice(table, answer, discarded):
    ada, ben = table.seat(active(hand=["Plunder"]), waiting(hand=["Troll", "Fear"]))
    ada.play("Plunder", answer, "yes")
    assert (ben.pile("discard"), told(table, "Fear")) == ([discarded], answer == "yes")


@pytest.mark.parametrize(("answer", "left"), [("yes", 1), ("no", 2)])
def test_fading_apparition_may_reap_from_a_friend(table, answer, left):
    ada, _ = table.seat(active(battleline=[Placed("Fading Apparition", exhausted=True), Placed("Valdr", aember=2)]))
    ada.reap("Valdr", answer)
    assert (ada.aember, ada["Valdr"].aember) == (1, left)


def test_widespread_corruption_captures_only_the_reaped_aember(table):
    ada, ben = table.seat(
        active(aember=2, battleline=["Valdr"], artifacts=["Widespread Corruption"]), waiting(battleline=["Troll"])
    )
    ada.reap("Valdr")
    assert (ada.aember, ben["Troll"].aember) == (2, 1)


def test_barter_and_games_pays_and_destroys_by_both_revealed_cards(table):
    line = [Placed("Troll", house="dis"), Placed("Valdr", house="mars"), "Bumpsy"]
    ada, ben = table.seat(
        active(hand=["Barter and Games", Placed("Virtuous Works", house="dis")]),
        waiting(archives=[Placed("Punch", house="mars")], battleline=line),
    )
    ada.play("Barter and Games")
    for pile in (0, 1):
        ada.choose(ada.options[pile])
    assert (ada.aember, ben.aember, ben.battleline, ada.hand, ben.pile("archives")) == (3, 1, ["Bumpsy"], [], [])
