"""The cards of Dark Tidings on which a rule or a reading turns, and those that have no recorded case."""

import pytest

from forgehall import Chance, Setup, pack, unpack
from forgehall_keyforge.testing import Placed, Position, Side
from tests.plugins.keyforge.helpers import active, waiting

TIDE = ["the-tide"]


def test_n15_n35_effigy_of_melerukh_wakes_blank_on_the_sixth_reap(table):
    effigy = Placed("Effigy of Melerukh", counters={"awakening": 5})
    ada, ben = table.seat(active(battleline=["Troll", "Bumpsy"]), waiting(artifacts=[effigy]))
    ada.choose("reap Bumpsy", "reap Troll")
    card = ben["Effigy of Melerukh"]
    assert (ben.artifacts, card.power, card.armor, card.counters["awakening"]) == ([], 100, 100, 6)


def test_n15_the_mysticeti_takes_any_place_and_keeps_its_counters(table):
    line = [Placed("Dust Pixie", "untamed"), "Troll"]
    ada, _ = table.seat(active(battleline=line, artifacts=["The Mysticeti"]))
    ada.use("The Mysticeti")
    ada.choose(*[option for option in ada.options if "troll" in option])
    assert (ada.battleline, ada["The Mysticeti"].power) == (["Dust Pixie", "The Mysticeti", "Troll"], 3)


def test_n15_the_mysticeti_stays_put_for_a_borrower(table):
    side = active(battleline=[Placed("Dust Pixie", "untamed")], hand=["Hornswoggle"])
    ada, ben = table.seat(side, waiting(artifacts=["The Mysticeti"]))
    ada.play("Hornswoggle")
    assert (ben.artifacts, ben["The Mysticeti"].counters) == (["The Mysticeti"], {"power": 3})


def test_n17_a_creature_played_as_an_upgrade_counts_as_one_for_kaupe(table):
    side = active(battleline=["Troll"], hand=["Shield-U-Later", "Bumpsy", "Way of the Pixie"])
    ada, _ = table.seat(side, waiting(battleline=["Kaupe"]))
    ada.play("Shield-U-Later", "upgrade", "Troll")
    assert (ada["Troll"].armor, ada.can("play Bumpsy"), ada.can("play Way of the Pixie")) == (2, True, False)


def test_n21_n45_ignorance_blanks_after_its_source_has_gone(table):
    side = active(battleline=[Placed("eclectic-ambrosius-evil-twin", damage=1)], hand=["Punch"])
    ada, ben = table.seat(side, waiting(battleline=["Mookling"]))
    assert ada.key_cost == 8
    ada.reap("Eclectic Ambrosius evil twin")
    ada.play("Punch", "Eclectic Ambrosius evil twin")
    assert (ada.battleline, ada.key_cost, ben["Mookling"].power) == ([], 6, 2)


def test_n28_medicus_lacus_spends_only_at_high_tide(table):
    ada, ben = table.seat(
        Side("saurian", aember=3, battleline=[Placed("Medicus Lacus", aember=3)], aside=TIDE), waiting()
    )
    ada.end_turn()
    ben.end_turn()
    assert ada.keys == 0
    ada.choose("Saurian", "tide", "end")
    ben.end_turn()
    ada.choose("red", "Saurian")
    assert (ada.keys, ada.aember, ada["Medicus Lacus"].aember) == (1, 0, 0)


@pytest.mark.parametrize(("held", "damage"), [(0, 1), (1, 0)])
def test_n30_in_infighting_each_creature_is_the_source(table, held, damage):
    ada, _ = table.seat(
        active(battleline=[Placed("Urchin", aember=held), "Censor Philo", "Troll"], hand=["Infighting"])
    )
    ada.play("Infighting")
    assert (ada["Censor Philo"].damage, ada["Troll"].damage, ada["Urchin"].damage) == (damage, 5, 0)


def test_n32_the_evil_undagnathus_doubles_what_armor_leaves(table):
    beast = Placed("undagnathus-evil-twin", upgrades=("Protect the Weak",))
    ada, ben = table.seat(active(hand=["Punch"], aside=TIDE), waiting(battleline=[beast]))
    ada.choose("tide", "play Punch")
    assert ben["Undagnathus"].damage == 4


def test_n32_shoulder_id_steals_once_for_a_batch(table):
    line = ["Troll", Placed("Shoulder Id", upgrades=("Static Charge",)), "Bumpsy"]
    ada, ben = table.seat(active(aember=4), waiting(battleline=line))
    ada.end_turn()
    assert (ada.aember, ben.aember, ben["Troll"].damage, ben["Bumpsy"].damage) == (3, 1, 0, 0)


@pytest.mark.parametrize(("damage", "stolen"), [(0, 1), (1, 0)])
def test_n32_hard_simpson_must_survive(table, damage, stolen):
    ada, ben = table.seat(active(hand=["Punch"]), waiting(battleline=[Placed("Hard Simpson", damage=damage)]))
    ada.play("Punch")
    assert ben.aember == stolen


def test_n41_ceaseforge_stops_abilities_too(table):
    ada, _ = table.seat(active(aember=20, hand=["Ceaseforge", "Honors Keysis"]))
    ada.choose("play Ceaseforge", "play Honors Keysis")
    assert (ada.keys, ada.pile("purged")) == (0, [])


def test_n45_a_twin_shares_its_name_for_the_rule_of_six(table):
    ada, _ = table.seat(active(battleline=["Sir Bevor"] * 6 + ["sir-bevor-evil-twin"]))
    assert ada.can("reap Sir Bevor evil twin")
    for _ in range(6):
        ada.reap("Sir Bevor")
    assert not ada.can("reap Sir Bevor evil twin")


def test_n45_an_added_house_lets_a_creature_be_used_for_the_turn(table):
    ada, _ = table.seat(Side("staralliance", battleline=["Diplomat Agung", "Troll"]))
    ada.reap("Diplomat Agung", "Troll", "Star Alliance")
    assert (ada.can("reap Troll"), [house.id for house in ada["Troll"].houses]) == (True, ["brobnar", "staralliance"])


def test_n45_whirlpool_reads_left_and_right_from_each_controller(table):
    ada, ben = table.seat(
        active(battleline=["Troll", "Bumpsy"], artifacts=["Whirlpool"]), waiting(battleline=["Urchin"])
    )
    ada.end_turn()
    assert (ada.battleline, ben.battleline) == (["Troll"], ["Bumpsy", "Urchin"])


def test_n45_the_ulfberht_device_knows_a_choice_from_before_it_and_after_a_snapshot(table):
    houses = ["brobnar", "dis", "logos"]
    ada, ben = table.seat(active(hand=["The Ulfberht Device"]), Side(houses=houses))
    ada.end_turn()
    ben.choose("Dis", "end")
    ada.choose("play The Ulfberht Device", "end")
    twin = table.rules.restore(Setup("keyforge", ("Ada", "Ben"), 0), unpack(pack(table.game.snapshot())))
    assert ben.options == [option.words for option in twin.options()] == ["brobnar", "logos"]
    ben.choose("Logos")


def test_n48_general_sherman_returns_only_creature_cards(table):
    side = active(hand=["General Sherman", "Gateway to Dis"], battleline=["Bumpsy"])
    effigy = Placed("Effigy of Melerukh", counters={"awakening": 5})
    ada, ben = table.seat(side, waiting(artifacts=[effigy]))
    ada.choose("reap Bumpsy", "play General Sherman", "left", "play Gateway to Dis")
    assert (ada.battleline, ben.pile("purged")) == (["Bumpsy"], ["Effigy of Melerukh"])


def test_n48_omega_from_chronophage_holds_though_it_dies(table):
    ada, ben = table.seat(
        active(hand=["censor-philo-evil-twin"]), waiting(battleline=[Placed("Chronophage", aember=1)])
    )
    ada.play("Censor Philo evil twin")
    assert (ben.battleline, table.game.seat) == ([], 1)


def test_n48_tidal_wave_has_the_opponent_raise_whatever_the_tide(table):
    ada, _ = table.seat(active(hand=["Tidal Wave"], battleline=["Valoocanth"]))
    ada.play("Tidal Wave")
    assert (ada.battleline, ada.can("reap Valoocanth")) == (["Valoocanth"], False)


def test_n48_n49_swallow_whole_purges_a_lone_creature(table):
    ada, ben = table.seat(active(hand=["Swallow Whole"], aside=TIDE), waiting(battleline=["Troll"]))
    ada.choose("tide", "play Swallow Whole")
    assert ben.pile("purged") == ["Troll"]


@pytest.mark.parametrize(("warded", "left"), [(False, ["Troll"]), (True, ["Troll", "Bumpsy"])])
def test_n49_swallow_whole_feeds_the_stronger(table, warded, left):
    ada, ben = table.seat(
        active(hand=["Swallow Whole"], aside=TIDE), waiting(battleline=["Troll", Placed("Bumpsy", warded=warded)])
    )
    ada.choose("tide", "play Swallow Whole")
    assert (ben.battleline, ben["Troll"].power) == (left, 13)


def test_n49_ankylo_formation_covers_later_creatures(table):
    ada, _ = table.seat(
        active(hand=["Ankylo Formation", "Silvertooth"], battleline=["Troll"]), waiting(battleline=["Bumpsy"])
    )
    ada.play("Ankylo Formation")
    ada.choose(ada.options[1])
    ada.choose("play Silvertooth", "left", "fight Silvertooth")
    assert (ada["Troll"].aember, ada["Silvertooth"].damage) == (1, 0)


def test_n49_sgs_illuminator_may_pick_one_creature_twice(table):
    crew = [Placed("Sequis", "sanctum"), Placed("Raiding Knight", "sanctum")]
    ada, ben = table.seat(active(artifacts=["SGS Illuminator"], battleline=crew), waiting(battleline=["Troll"]))
    ada.use("SGS Illuminator", "Sequis", "Raiding Knight", "Troll", "Troll")
    assert (ben["Troll"].stunned, ben["Troll"].aember) == (True, 2)


def test_high_priest_torvus_does_not_return_the_action_that_used_it(table):
    ada, _ = table.seat(active(hand=["Decadence", "Virtuous Works"], battleline=["High Priest Torvus"]))
    ada.play("Decadence")
    ada.choose(ada.options[0], "yes")
    ada.play("Virtuous Works")
    assert (ada.hand, ada.pile("discard")) == (["Virtuous Works"], ["Decadence"])


def test_light_everlasting_lets_only_its_own_creature_stand_anywhere(table):
    side = active(
        hand=["Light Everlasting", "Urchin"], battleline=["Troll", "Bumpsy"], discard=[Placed("Sequis", "sanctum")]
    )
    ada, _ = table.seat(side)
    ada.play("Light Everlasting")
    ada.choose(*[option for option in ada.options if "bumpsy" in option], "play Urchin")
    assert (ada.battleline, ada.options) == (["Troll", "Sequis", "Bumpsy"], ["left", "right"])
    ada.choose("left")


def test_the_log_does_not_give_away_the_order_from_maelstrom(table):
    logs, decks = set(), set()
    for seed in range(6):
        game = table.start(Position([active(hand=["Mælstrom"], battleline=["Troll", "Bumpsy", "Urchin"]), waiting()]))
        game.board.chance = Chance(seed)
        game.apply(game.moves()[0])
        logs.add(tuple([event.text for event in game.news()]))
        decks.add(tuple([card.name for card in game.board.players[0].deck]))
    assert len(logs) == 1 < len(decks)


def test_the_corpulent_collector_takes_damage_for_what_it_captures(table):
    ada, ben = table.seat(active(hand=["The Corpulent Collector"]), waiting(aember=4))
    ada.play("The Corpulent Collector")
    assert (ben.aember, ada["The Corpulent Collector"].damage) == (0, 4)


def test_aembermancy_gains_for_each_counter(table):
    ada, ben = table.seat(active(hand=["Æmbermancy"]), waiting(battleline=[Placed("Troll", counters={"power": 5})]))
    ada.play("Æmbermancy", 3)
    assert (ada.aember, ben["Troll"].power) == (4, 10)


def test_frigorific_rod_exhausts_an_artifact(table):
    ada, ben = table.seat(active(artifacts=["Frigorific Rod"]), waiting(artifacts=["Cannon"]))
    ada.use("Frigorific Rod", "Cannon")
    assert ben["Cannon"].exhausted


def test_a_creature_stays_on_show_while_its_new_place_is_chosen(table):
    ada, _ = table.seat(active(hand=["Shifting Battlefield"], battleline=["Troll", "Valdr"]), waiting())
    ada.play("Shifting Battlefield", "Troll")
    assert [card.name for card in ada.player.battleline] == ["Troll", "Valdr"]
    ada.choose("right")
    assert [card.name for card in ada.player.battleline] == ["Valdr", "Troll"]
