"""The rules that Æmber Skies uses, and the situations that players have reported."""

import pytest

from forgehall import Setup
from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import DIS, ELUSIVE
from tests.plugins.keyforge.helpers import FILLER, active, damage, waiting


def test_report_33_a_stun_does_not_hold_an_artifact(table):
    ada, ben = table.seat(
        active(battleline=["De-Animator"]), Side(houses=[DIS], battleline=[Placed("Vapor Imp", stunned=True)])
    )
    ada.reap("De-Animator", "Vapor Imp")
    ada.end_turn()
    ben.use("Vapor Imp")
    assert ben.pile("discard") == ["Vapor Imp"]


def test_report_34_aember_on_an_artifact_is_not_on_a_creature(table):
    ada, ben = table.seat(active(battleline=["De-Animator", "Parabyte", Placed("Troll", aember=2)]), waiting())
    assert ben.key_cost == 8
    ada.reap("De-Animator", "Troll")
    assert (ben.key_cost, ada["Troll"].aember) == (6, 2)


def test_report_35_the_game_goes_on_without_a_mineralized_blossom_drake(table):
    ada, ben = table.seat(active(battleline=["De-Animator", "Troll"]), waiting(battleline=["Blossom Drake"]))
    ada.reap("De-Animator", "Blossom Drake")
    assert ben.pile("discard") == ["Blossom Drake"]
    assert ada.can("reap troll")


def test_n16_an_artifact_rejoins_the_battleline_when_de_animator_goes(table):
    troll = Placed("Troll", damage=2, upgrades=("Armored Spikes",))
    ada, _ = table.seat(active(battleline=["De-Animator", troll, "Krump"], hand=["Punch"]), waiting())
    ada.reap("De-Animator", "Troll")
    assert (ada.artifacts, ada["Troll"].armor) == (["Troll"], 0)
    ada.play("Punch", "De-Animator", "right")
    assert (ada.battleline, damage(ada), ada["Troll"].armor) == (["Krump", "Troll"], [0, 2], 2)


def test_n16_its_aember_goes_to_the_supply(table):
    ada, ben = table.seat(active(battleline=["De-Animator", Placed("Troll", aember=2)]), waiting())
    ada.reap("De-Animator", "Troll")
    ada.use("Troll")
    assert (ada.pile("discard"), ben.aember) == (["Troll"], 0)


def test_n21_a_blank_de_animator_makes_no_artifacts(table):
    ada, ben = table.seat(
        active(battleline=["De-Animator"]), waiting(battleline=["Troll"], hand=["Shadow of Dis", "Anger"])
    )
    ada.reap("De-Animator", "Troll")
    ada.end_turn()
    assert ben.artifacts == ["Troll"]
    ben.play("Shadow of Dis")
    assert (ben.battleline, ben.artifacts, ada.battleline) == (["Troll"], [], ["De-Animator"])


def test_n20_doppelganger_takes_granted_text_as_it_stands(table):
    naja = Placed("Naja", upgrades=("Wind Shield",))
    ada, _ = table.seat(waiting(battleline=["Doppelganger", naja], hand=["Hoist Operations"]), waiting(aember=1))
    ada.play("Hoist Operations", "Naja")
    double = ada["Doppelganger"]
    assert (double.power, ELUSIVE in double.keywords, "myth" in double.traits) == (3, True, True)
    ada.reap("Doppelganger", "doppelganger")
    assert (ada.aember, ada["Doppelganger"].aember) == (5, 1)
    ada.end_turn()
    assert ELUSIVE not in ada["Doppelganger"].keywords


def test_n20_copied_text_that_names_an_upgrade_still_means_the_upgrade(table):
    urchin = Placed("Urchin", upgrades=("Dapper Chapeau",))
    ada, ben = table.seat(waiting(battleline=["Doppelganger", urchin]), waiting(battleline=["Troll"]))
    table.game = table.rules.restore(Setup("keyforge", ("Ada", "Ben")), table.game.snapshot())
    ada.use("Doppelganger", "Troll")
    assert [card.name for card in ben["Troll"].upgrades] == ["Dapper Chapeau"]
    assert (ada["Doppelganger"].host, ada["Urchin"].upgrades) == (None, ())


def test_n20_a_gained_start_of_turn_ability_joins_the_window(table):
    ada, _ = table.seat(waiting(battleline=["Doppelganger", "Beehemoth"]), waiting())
    ada.choose("doppelganger", "doppelganger", "doppelganger", "doppelganger")
    assert ada["Doppelganger"].power == 5


def test_x26_niche_market_goes_to_all_that_tie(table):
    ada, _ = table.seat(
        active(battleline=["Narplet", "Troll", "Searine", "Slayer"], artifacts=["Niche Market"]),
        waiting(battleline=["Krump"]),
    )
    assert [option for option in ada.options if option.startswith("use")] == ["use narplet", "use slayer"]


@pytest.mark.parametrize(("answer", "hand"), [("draw", ["Anger", "Troll"]), ("discard", [])])
def test_n23_quantum_mouse_may_turn_a_draw_icon_into_a_discard(table, answer, hand):
    card = Placed("Virtuous Works", icons=("draw",))
    ada, _ = table.seat(active(battleline=["Quantum Mouse"], hand=[card, "Anger"], deck=["Troll"]), waiting())
    ada.play("Virtuous Works", answer)
    assert ada.hand == hand


def test_n25_manifestation_reads_only_a_haunted_players_pile(table):
    ada, _ = table.seat(active(hand=["Manifestation"], discard=["Anger"]), waiting(discard=(*FILLER[:9], "Dust Pixie")))
    ada.play("Manifestation")
    assert not ada.can("anger")
    ada.choose("Dust Pixie")
    assert ada.aember == 3


def test_n27_n49_akugyo_takes_what_is_gained_stolen_or_released(table):
    ada, ben = table.seat(
        active(battleline=["Troll"], hand=["Urchin", "Punch"]),
        waiting(aember=1, battleline=["Akugyo", Placed("Dust Pixie", aember=2)]),
    )
    ada.reap("Troll")
    ada.play("Urchin", "left")
    ada.play("Punch", "Dust Pixie")
    assert (ada.aember, ben.aember, ben["Akugyo"].aember) == (0, 0, 5)


def test_n28_aember_on_treasure_island_forges_a_key(table):
    ada, _ = table.seat(waiting(aember=2, artifacts=[Placed("Treasure Island", aember=4)]), waiting())
    ada.choose("red")
    assert (ada.keys, ada.aember, ada["Treasure Island"].aember) == (1, 0, 0)


@pytest.mark.parametrize(("theirs", "stays"), [(4, True), (3, False)])
def test_n29_grizzled_wyvern_takes_all_that_it_can_from_both_pools(table, theirs, stays):
    ada, ben = table.seat(active(aember=2, hand=["Grizzled Wyvern"]), waiting(aember=theirs))
    ada.play("Grizzled Wyvern")
    assert (ada.aember, ben.aember, bool(ada.battleline)) == (0, 0 if stays else 5, stays)


def test_n29_exalting_three_times_is_three_events(table):
    ada, _ = table.seat(active(battleline=["Kretchee"], hand=["Eruption"]), waiting())
    ada.play("Eruption", "left")
    assert ada["Eruption"].aember == 6


@pytest.mark.parametrize(
    ("line", "after"), [(["Troll"], ["Troll"]), (["Troll", "Krump"], ["Ley, Earl of Hurl", "Troll", "Krump"])]
)
def test_n34_ley_is_saved_only_away_from_the_flanks(table, line, after):
    ada, ben = table.seat(
        active(hand=["Rm-Foler"], battleline=["Rm-Foler"]),
        waiting(battleline=[line[0], "Ley, Earl of Hurl", *line[1:]]),
    )
    ada.reap("Rm-Foler", "Ley, Earl of Hurl", *["left"] * (len(line) - 1))
    assert ben.battleline == after
    assert [card.warded for card in ben.player.battleline] == [name.startswith("Ley") for name in after]


def test_n35_slayer_falls_as_soon_as_no_enemy_is_left(table):
    ada, _ = table.seat(active(battleline=["Slayer"], hand=["Fear"]), waiting(battleline=["Troll"]))
    ada.play("Fear")
    assert ada.battleline == []


def test_n39_cards_under_skollenbuzzz_come_into_play(table):
    host = Placed("Skŏllĕnbŭzzz", damage=4, under=("Troll",), face_up=True)
    ada, _ = table.seat(active(battleline=[host], hand=["Punch"]), waiting())
    ada.play("Punch", "left")
    assert (ada.battleline, ada.pile("deck")) == (["Troll"], ["Skŏllĕnbŭzzz"])


@pytest.mark.parametrize(("keys", "after", "left"), [((), ("blue",), 0), (("blue",), ("blue",), 6)])
def test_n42_an_aemberdrake_forges_only_its_own_color_even_in_the_other_turn(table, keys, after, left):
    ada, ben = table.seat(active(battleline=["Rm-Foler"]), waiting(aember=2, keys=keys, battleline=["Blue Æmberdrake"]))
    ada.reap("Rm-Foler")
    assert (ben.player.keys, ben.aember) == (after, left)


@pytest.mark.parametrize(("theirs", "stolen"), [("red", 2), ("blue", 1)])
def test_n42_raiding_party_needs_one_color_forged_by_both(table, theirs, stolen):
    ada, _ = table.seat(
        active(keys=["red"], battleline=["Raiding Party"]), waiting(keys=[theirs], aember=3, battleline=["Dust Pixie"])
    )
    ada.fight("Raiding Party")
    assert ada.aember == stolen


@pytest.mark.parametrize(("line", "after"), [([], None), (["Krump"], ["Troll", "Krump"])])
def test_n45_phantasmaquid_bars_the_right_flank_and_so_an_empty_line(table, line, after):
    ada, _ = table.seat(active(battleline=line, hand=["Troll"]), waiting(battleline=["Phantasmaquid"]))
    assert ada.can("play troll") == bool(after)
    if after:
        ada.play("Troll")
        assert ada.battleline == after


def test_n45_titanarpon_readies_itself_and_no_later_creature(table):
    ada, _ = table.seat(active(hand=["Titanarpon", "Troll"]), waiting())
    ada.play("Titanarpon")
    ada.play("Troll", "right")
    assert [card.exhausted for card in ada.player.battleline] == [False, True]


def test_n48_sentient_cloud_compares_friendly_creatures_only(table):
    ada, ben = table.seat(active(battleline=["Sentient Cloud", "Krump"]), waiting(battleline=["Troll", "Dust Pixie"]))
    ada.fight("Krump", "Dust Pixie")
    assert (ada.aember, damage(ben)) == (2, [0])


@pytest.mark.parametrize(("card", "answer"), [("Key Drain", "Brillix Ponder"), ("Trash Heap", "me")])
def test_t37_a_card_that_a_scrap_draws_is_not_discarded_with_the_rest(table, card, answer):
    ada, _ = table.seat(active(hand=[card, "Brillix Ponder"], deck=["Troll"]), waiting())
    ada.play(card, answer)
    assert ("Troll" in ada.hand, table.open_question) == (True, "")
