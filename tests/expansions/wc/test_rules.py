"""The rules and the reported situations that the cards of Worlds Collide bring into play."""

import pytest

from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import Creature, Gain, Play, Steal
from tests.plugins.keyforge.helpers import invent

DECK = ("Troll",) * 8


def test_report_23_a_copys_own_name_means_the_copy(table):
    ada, ben = table.seat(
        Side("logos", hand=["Mimic Gel", Placed("Punch", house="logos")], battleline=["Troll", "Bumpsy"]),
        Side(battleline=["Urchin", "Weasand", "Valdr"]),
    )
    ada.play("Mimic Gel", "Weasand", "Bumpsy")
    ada.play("Punch", "Urchin")
    assert (ada.battleline, ben.battleline) == (["Troll", "Weasand", "Bumpsy"], ["Valdr"])


def test_report_24_each_aember_of_a_steal_may_go_to_another_creature(table):
    ada, ben = table.seat(
        Side("shadows", battleline=["Troll", "The Shadow Council", "Bumpsy"]),
        Side(aember=3, battleline=["Gargantodon"]),
    )
    ada.use("The Shadow Council", 1, 0)
    assert (ada.aember, ada["Troll"].aember, ada["Bumpsy"].aember, ben.aember) == (0, 1, 1, 1)


def test_report_25_keyforgery_ignores_a_key_forged_in_your_turn(table):
    ada, ben = table.seat(
        Side("dis", hand=["Turnkey", "Gateway to Dis", "Troll"], artifacts=["Keyforgery"]),
        Side(keys=["red"], hand=["Troll"], artifacts=["Keyforgery"]),
    )
    ada.play("Turnkey")
    assert ben.keys == 0
    ada.play("Gateway to Dis", "red")
    assert (ben.keys, ada.artifacts, ben.artifacts) == (1, ["Keyforgery"], ["Keyforgery"])


def test_n15_auto_legionary_stays_a_versatile_creature_of_its_own_house(table):
    ada, ben = table.seat(Side("saurian", houses=["dis"], artifacts=["Auto-Legionary"]), Side(houses=["dis"]))
    ada.choose("use Auto-Legionary", "end")
    ben.end_turn()
    ada.choose("dis")
    legionary = ada["Auto-Legionary"]
    assert (ada.artifacts, legionary.power, [house.id for house in legionary.houses]) == ([], 5, ["saurian"])
    ada.use("Auto-Legionary")
    assert ada["Auto-Legionary"].power == 5


def test_n15_auto_legionary_stays_put_for_a_borrower(table):
    ada, ben = table.seat(Side("logos", hand=["Remote Access"]), Side(artifacts=["Auto-Legionary"]))
    ada.play("Remote Access")
    assert (ada.battleline, ben.battleline, ben["Auto-Legionary"].exhausted) == ([], [], True)


def test_n17_a_creature_played_as_an_upgrade_has_only_the_quoted_text(table):
    ada, _ = table.seat(Side("staralliance", hand=["CALV-1N"], battleline=["Nurse Soto"], deck=DECK))
    ada.play("CALV-1N", "upgrade")
    ada.choose("reap Nurse Soto")
    ada.choose(ada.options[0])
    assert (ada.battleline, ada["Nurse Soto"].armor, ada.hand) == (["Nurse Soto"], 0, ["Troll"])


def test_n20_a_gained_text_box_adds_traits_keywords_and_abilities_for_the_turn(table):
    ada, _ = table.seat(
        Side("untamed", hand=["Dew Faerie"], battleline=["Toad", "Ancient Bear"], artifacts=["Creed of Nurture"]),
        Side(houses=["dis"]),
    )
    ada.use("Creed of Nurture", "Ancient Bear")
    ada.reap("Ancient Bear")
    bear = ada["Ancient Bear"]
    assert (ada.aember, bear.power, bear.traits, len(bear.keywords)) == (2, 5, ("beast", "faerie"), 2)
    ada.end_turn()
    assert ada["Ancient Bear"].traits == ("beast",)


@pytest.mark.parametrize(("held", "keys"), [(2, 0), (3, 1)])
def test_n28_aember_that_two_abilities_make_spendable_counts_once(table, held, keys):
    line = [Placed("Senator Shrix", aember=held), "Senator Bracchus"]
    ada, _ = table.seat(Side(houses=["saurian"], aember=3, battleline=line))
    if keys:
        ada.choose("red")
    assert (ada.keys, ada["Senator Shrix"].aember) == (keys, 0 if keys else held)


def test_n28_the_player_splits_a_key_among_creatures(table):
    line = [Placed("Senator Bracchus", aember=4), Placed("Troll", aember=4)]
    ada, _ = table.seat(Side(houses=["saurian"], battleline=line))
    ada.choose("red", 3, "saurian")
    assert (ada.keys, ada["Senator Bracchus"].aember, ada["Troll"].aember) == (1, 1, 1)


@pytest.mark.parametrize(("theirs", "stays"), [(6, True), (5, False)])
def test_n29_crassosaurus_takes_all_that_it_can(table, theirs, stays):
    ada, ben = table.seat(Side("saurian", aember=4, hand=["Crassosaurus"]), Side(aember=theirs))
    ada.play("Crassosaurus")
    assert (ada.aember, ben.aember, bool(ada.battleline)) == (0, 0 if stays else 9, stays)


def test_n29_exalting_twice_is_two_events(table):
    ada, _ = table.seat(Side("saurian", hand=["Grimlocus Dux"]))
    ada.play("Grimlocus Dux")
    assert [case.hook.name for case in ada.board.history].count("is exalted") == 2


def test_n31_terrordactyl_deals_four_and_hits_the_neighbors(table):
    ada, ben = table.seat(Side("saurian", battleline=["Terrordactyl"]), Side(battleline=["Troll", "Bumpsy"]))
    ada.fight("Terrordactyl", "Troll")
    assert (ben["Troll"].damage, ben["Bumpsy"].damage) == (4, 4)


def test_n32_damage_that_ignores_armor_spends_none_and_meets_a_ward(table):
    line = [Placed("Sequis", aember=1), Placed("Troll", aember=1, warded=True)]
    ada, ben = table.seat(Side("staralliance", hand=["Æmbertracker"]), Side(battleline=line))
    ada.play("Æmbertracker")
    assert (ben["Sequis"].damage, ben["Sequis"].armor_left, ben["Troll"].damage) == (2, 2, 0)


@pytest.mark.parametrize(("others", "line"), [(["Troll"], ["Reassembling Automaton", "Troll"]), ([], [])])
def test_n34_an_automaton_survives_unless_it_is_alone(table, others, line):
    ada, _ = table.seat(Side("logos", battleline=[*others, "Reassembling Automaton"]), Side(battleline=["Valdr"]))
    ada.fight("Reassembling Automaton", *["left" for _ in others])
    assert ada.battleline == line


@pytest.mark.parametrize(("exhausted", "power"), [(False, 3), (True, 1)])
def test_n48_self_bolstering_automata_grows_only_if_healed_and_exhausted(table, exhausted, power):
    line = ["Troll", Placed("Self-Bolstering Automata", exhausted=exhausted)]
    ada, _ = table.seat(Side("brobnar", hand=["Punch"], battleline=line))
    ada.play("Punch", "Self-Bolstering Automata", "left")
    assert ada["Self-Bolstering Automata"].power == power


def test_n35_cincinnatus_rex_falls_with_the_last_enemy(table):
    ada, _ = table.seat(Side("brobnar", hand=["Punch"], battleline=["Cincinnatus Rex"]), Side(battleline=["Urchin"]))
    ada.play("Punch", "Urchin")
    assert ada.battleline == []


def test_n35_the_big_one_explodes_only_when_a_creature_is_played(table):
    bomb = Placed("The Big One", counters={"fuse": 10})
    ada, _ = table.seat(Side("brobnar", hand=["Troll"], battleline=["Bumpsy"], artifacts=[bomb]))
    ada.reap("Bumpsy")
    assert ada.artifacts == ["The Big One"]
    ada.play("Troll", "left")
    assert (ada.battleline, ada.artifacts) == ([], [])


def test_n39_a_purged_card_returns_by_text_that_names_it(table):
    ada, _ = table.seat(Side("logos", artifacts=["Universal Recycle Bin"], purged=["Troll"]), Side(purged=["Valdr"]))
    ada.use("Universal Recycle Bin")
    assert ada.pile("archives") == ["Troll"]


@pytest.mark.parametrize(
    ("hand", "guess", "keys"), [(["Troll"], "brobnar", 1), (["Troll"], "dis", 0), ([], "dis", 1)], ids=str
)
def test_n41_n49_keyforgery_stops_a_key_on_a_wrong_guess(table, hand, guess, keys):
    ada, ben = table.seat(Side(houses=["dis"], aember=6), Side(hand=hand, artifacts=["Keyforgery"]))
    ada.choose(guess, *["red"] * keys)
    assert (ada.keys, ada.aember, len(ben.artifacts)) == (keys, 6 - 6 * keys, keys)


@pytest.mark.parametrize(("line", "flank", "lost"), [([], (), 2), (["Valdr"], ("left",), 1)])
def test_n45_a_lone_creature_is_played_on_both_flanks(table, line, flank, lost):
    ada, _ = table.seat(
        Side("brobnar", aember=3, hand=["Troll"], battleline=line), Side(battleline=["Sinestra", "Dexus"])
    )
    ada.play("Troll", *flank)
    if table.open_question:
        ada.choose(ada.options[0])
    assert ada.aember == 3 - lost


def test_n45_snag_lets_the_opponent_choose_any_house_of_its_foe(table):
    foe = Placed("Dew Faerie", icons=("logos",))
    ada, ben = table.seat(Side("dis", battleline=["Snag"]), Side(houses=["dis", "logos", "untamed"], battleline=[foe]))
    ada.choose("fight Snag", "end")
    assert ben.options == ["logos", "untamed"]
    ben.choose("logos")


def test_n45_kompsos_haruspex_adds_a_lead_in_but_never_doubles_one(table):
    line = ["Kompsos Haruspex", "Thero Centurion", "Senator Shrix"]
    ada, _ = table.seat(Side("saurian", battleline=line), Side(aember=3))
    ada.choose("reap Thero Centurion", "reap Senator Shrix", "yes")
    assert (ada["Thero Centurion"].aember, ada["Senator Shrix"].aember) == (1, 1)


def test_n45_livia_the_elder_joins_granted_abilities_too(table):
    line = ["Livia the Elder", Placed("Brutodon Auxiliary", upgrades=("Instrument of Silence",))]
    ada, _ = table.seat(Side("saurian", battleline=line))
    ada.choose("reap Livia the Elder", "yes", "reap Brutodon Auxiliary")
    assert ada.aember == 3


def test_n45_morpheus_resolves_a_play_ability_twice(table):
    ada, _ = table.seat(Side("shadows", hand=["Urchin"], battleline=["Sci. Officer Morpheus"]), Side(aember=3))
    ada.play("Urchin", "left")
    assert ada.aember == 2


def test_n45_morpheus_repeats_each_play_ability_before_the_next(table):
    both = Creature("Twofold", Play(Gain(1)), Play(Steal(1)), power=1)
    invent(table, both)
    mine = Side("shadows", hand=[Placed("Twofold", "shadows")], battleline=["Sci. Officer Morpheus"])
    ada, ben = table.seat(mine, Side(aember=3))
    ada.play("Twofold", "left")
    assert len(ada.options) == 2
    ada.choose(ada.options[0])
    assert (ada.aember, ben.aember, table.open_question) == (4, 1, "")


def test_n49_good_of_the_many_looks_for_kin_in_the_same_battleline_only(table):
    mine = Side("saurian", hand=["Good of the Many"], battleline=["Troll", "Urchin", "Bumpsy"])
    ada, ben = table.seat(mine, Side(battleline=["Valdr"]))
    ada.play("Good of the Many")
    assert (ada.battleline, ben.battleline) == (["Troll", "Bumpsy"], [])


def test_n45_one_allowance_serves_a_play_or_a_use(table):
    ada, _ = table.seat(Side("staralliance", hand=["Valdr"], battleline=["CXO Taber", "Troll"]))
    ada.reap("CXO Taber")
    assert ada.can("play Valdr")
    ada.reap("Troll")
    assert not ada.can("play Valdr")


@pytest.mark.parametrize("has_fought", [True, False])
def test_n45_history_counts_what_came_before_the_card(table, has_fought):
    ada, _ = table.seat(Side("brobnar", hand=["Alaka"], battleline=["Troll"]), Side(battleline=["Urchin"]))
    ada.choose("fight Troll" if has_fought else "reap Troll", "play Alaka", "left")
    assert ada["Alaka"].exhausted != has_fought


@pytest.mark.parametrize(("trait", "gains"), [("giant", (1, 2)), ("another trait", (0, 0))])
def test_n45_harvest_time_may_name_any_trait(table, trait, gains):
    ada, ben = table.seat(
        Side("dis", hand=["Harvest Time"], battleline=["Troll"]), Side(battleline=["Valdr", "Urchin", "Bumpsy"])
    )
    ada.play("Harvest Time", trait)
    assert (ada.aember, ben.aember) == gains


def test_n46_transporter_platform_returns_cards_to_their_owners(table):
    host = Placed("Troll", upgrades=(Placed("Stunner", owner=1),))
    ada, ben = table.seat(Side("staralliance", battleline=[host], artifacts=["Transporter Platform"]))
    ada.use("Transporter Platform")
    assert (ada.hand, ben.hand) == (["Troll"], ["Stunner"])


def test_n48_gebuks_heir_takes_its_place_and_does_not_see_it_destroyed(table):
    ada, _ = table.seat(
        Side("untamed", battleline=["Valdr", "Gebuk", "Bumpsy"], deck=["Spartasaur"]), Side(battleline=["Troll"])
    )
    ada.fight("Gebuk")
    assert ada.battleline == ["Valdr", "Spartasaur", "Bumpsy"]


def test_n48_ghosthawk_has_an_enraged_neighbor_reap(table):
    line = [Placed("Troll", enraged=True), "Valdr"]
    ada, _ = table.seat(Side("untamed", hand=["Ghosthawk"], battleline=line), Side(battleline=["Urchin"]))
    ada.play("Ghosthawk", "Valdr", "yes", "Troll")
    assert (ada.aember, ada["Troll"].enraged) == (2, True)


def test_n48_a_blaster_rewards_being_played_on_its_namesake_or_moved_there(table):
    ada, _ = table.seat(
        Side("staralliance", hand=["Garcia’s Blaster"] * 2, battleline=["Crash Muldoon", "Sensor Chief Garcia"]),
        Side(aember=3),
    )
    ada.play("Garcia’s Blaster", "Sensor Chief Garcia")
    ada.play("Garcia’s Blaster", "Crash Muldoon")
    ada.reap("Crash Muldoon", "yes")
    ada.choose(ada.options[1])
    assert (ada.aember, len(ada["Sensor Chief Garcia"].upgrades)) == (5, 2)


def test_n48_encounter_suit_wards_ahead_of_the_action(table):
    ada, ben = table.seat(
        Side("brobnar", hand=["Punch"]), Side(battleline=[Placed("Urchin", upgrades=("Encounter Suit",))])
    )
    ada.play("Punch")
    assert (ben.battleline, ben["Urchin"].warded) == (["Urchin"], False)


def test_n49_malison_has_a_creature_that_it_moves_to_a_flank_capture(table):
    line = ["Valdr", "Dew Faerie", "Troll"]
    ada, ben = table.seat(Side("dis", battleline=["Malison"]), Side(aember=2, battleline=line))
    ada.fight("Malison", "Dew Faerie", "yes", "Dew Faerie", "right")
    assert (ben.battleline[-1], ben["Dew Faerie"].aember, ben.aember) == ("Dew Faerie", 1, 1)


@pytest.mark.parametrize("deck", [["Troll"], []])
def test_n49_tautau_vapors_archives_however_little_it_draws(table, deck):
    ada, _ = table.seat(Side("logos", hand=["Tautau Vapors", "Valdr"], deck=deck))
    ada.play("Tautau Vapors", *["Valdr" for _ in deck])
    assert (ada.hand, ada.pile("archives")) == (deck, ["Valdr"])


@pytest.mark.parametrize(("line", "drawn"), [(["Hyde"], 1), (["Hyde", "Velum"], 2)])
def test_n49_hyde_draws_more_with_velum(table, line, drawn):
    ada, _ = table.seat(Side("logos", battleline=line, deck=DECK))
    ada.reap("Hyde")
    assert len(ada.hand) == drawn


def test_n49_velum_archives_two_cards_with_hyde(table):
    ada, _ = table.seat(Side("logos", battleline=["Hyde", "Velum"], hand=["Troll", "Valdr"]))
    ada.reap("Velum")
    assert sorted(ada.pile("archives")) == ["Troll", "Valdr"]


@pytest.mark.parametrize(("dying", "other"), [("Hyde", "Velum"), ("Velum", "Hyde")])
@pytest.mark.parametrize("is_discarded", [True, False])
def test_n49_hyde_and_velum_are_archived_only_together(table, dying, other, is_discarded):
    pile = [other] if is_discarded else []
    ada, _ = table.seat(Side("logos", battleline=[dying], discard=pile), Side(battleline=["Troll"]))
    ada.fight(dying)
    assert sorted(ada.pile("archives")) == (["Hyde", "Velum"] if is_discarded else [])


def test_x14_each_steal_of_psychic_network_sets_off_molephin(table):
    line = [Placed("Zorg", warded=True), "Tunk"]
    ada, _ = table.seat(
        Side("mars", hand=["Psychic Network"], battleline=line), Side(aember=2, battleline=["Molephin"])
    )
    ada.play("Psychic Network")
    assert (ada.aember, ada["Zorg"].damage) == (2, 1)


def test_a_defender_that_assault_destroys_has_no_neighbors_to_hit(table):
    wolf = Placed("Sköll", upgrades=("Fyre-Breath",))
    ada, ben = table.seat(Side("brobnar", battleline=[wolf]), Side(battleline=["Batdrone", "Troll"]))
    ada.fight("Sköll", "Batdrone")
    ada.choose("Sköll")
    assert (ada["Sköll"].power, ben["Troll"].damage) == (7, 0)
