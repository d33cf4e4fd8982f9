"""The rulings, errata and reported situations of Age of Ascension."""

import pytest

from forgehall_keyforge.testing import Placed, Side


def test_report_26_smite_hits_the_creature_that_moved_up(table):
    ada, ben = table.seat(
        Side("sanctum", hand=["Smite"], battleline=["Lord Golgotha"]),
        Side(battleline=["Troll", "Urchin", "Bumpsy"]),
    )
    ada.play("Smite", "Troll")
    assert (ben.battleline, ben["Bumpsy"].damage) == (["Troll", "Bumpsy"], 2)


def test_n48_smite_hits_the_last_neighbors_of_a_dead_defender(table):
    ada, ben = table.seat(Side("sanctum", hand=["Smite"], battleline=["Troll"]), Side(battleline=["Bumpsy", "Valdr"]))
    ada.play("Smite", "Bumpsy")
    assert (ben.battleline, ben["Valdr"].damage) == (["Valdr"], 2)


@pytest.mark.parametrize(("ward", "damage"), [(False, 6), (True, 0)])
def test_destructive_analysis_is_one_hit(table, ward, damage):
    ada, ben = table.seat(
        Side("mars", hand=["Destructive Analysis"], archives=["Urchin", "Punch"]),
        Side(battleline=[Placed("Troll", warded=ward)]),
    )
    ada.play("Destructive Analysis", "Urchin", "Punch")
    assert (ben["Troll"].damage, len(ada.pile("purged"))) == (damage, 2)


def test_hallowed_shield_guards_either_side_for_the_turn(table):
    ada, ben = table.seat(
        Side("sanctum", battleline=["Sequis"], artifacts=["Hallowed Shield"]),
        Side(houses=["brobnar"], hand=["Punch"], battleline=["Troll"]),
    )
    ada.use("Hallowed Shield", "Troll")
    ada.fight("Sequis")
    assert ben["Troll"].damage == 0
    ada.end_turn()
    ben.play("Punch")
    assert ben["Troll"].damage == 3


def test_into_the_fray_readies_one_creature_up_to_the_rule_of_six(table):
    ada, _ = table.seat(
        Side("brobnar", hand=["Into the Fray"], battleline=["Troll"]),
        Side(battleline=[Placed("Shadow Self", counters={"power": 50})]),
    )
    ada.play("Into the Fray")
    for _ in range(6):
        ada.fight("Troll")
    assert (ada["Troll"].exhausted, ada.can("fight Troll")) == (False, False)


def test_signal_fire_allows_only_fights_off_house(table):
    ada, _ = table.seat(Side("dis", battleline=["Troll"], artifacts=["Signal Fire"]), Side(battleline=["Urchin"]))
    ada.use("Signal Fire")
    assert (ada.can("fight Troll"), ada.can("reap Troll"), ada.artifacts) == (True, False, [])


@pytest.mark.parametrize(("defender", "survives"), [("Troll", False), ("Valdr", True)])
def test_spyyyder_poisons_only_flank_creatures(table, defender, survives):
    ada, ben = table.seat(Side("dis", battleline=["Spyyyder"]), Side(battleline=["Troll", "Valdr", "Bumpsy"]))
    ada.fight("Spyyyder", defender)
    assert (defender in ben.battleline) is survives


def test_spyyyder_has_no_poison_in_defense(table):
    ada, _ = table.seat(Side("brobnar", battleline=["Troll"]), Side(battleline=["Spyyyder"]))
    ada.fight("Troll")
    assert ada["Troll"].damage == 2


def test_n30_mindworm_s_defender_is_the_source(table):
    ada, ben = table.seat(
        Side("mars", battleline=["Mindworm"]), Side(battleline=["Ardent Hero", "Pitlord", "Shadow Self"])
    )
    ada.fight("Mindworm", "Pitlord")
    assert (ben.battleline, ben["Ardent Hero"].damage) == (["Ardent Hero", "Pitlord"], 0)


@pytest.mark.parametrize(("answer", "stunned"), [("yes", True), ("no", False)])
def test_n47_yzphyz_knowdrone_stuns_only_after_a_purge(table, answer, stunned):
    ada, _ = table.seat(Side("mars", hand=["Yzphyz Knowdrone", "Troll"]))
    ada.play("Yzphyz Knowdrone", answer)
    assert (ada["Yzphyz Knowdrone"].stunned, ada.pile("purged" if stunned else "archives")) == (stunned, ["Troll"])


def test_n21_blanking_spares_what_a_card_does_as_it_enters(table):
    ada, ben = table.seat(
        Side("dis", hand=["Shadow of Dis"], aember=2), Side(houses=["shadows"], hand=["Silvertooth", "Urchin"])
    )
    ada.play("Shadow of Dis")
    ada.end_turn()
    ben.play("Silvertooth")
    ben.play("Urchin", "left")
    assert (ben["Silvertooth"].exhausted, ada.aember) == (False, 3)


@pytest.mark.parametrize(("pool", "stolen"), [(5, 3), (2, 2)])
def test_n26_the_supply_pays_no_more_than_the_pool_holds(table, pool, stolen):
    ada, ben = table.seat(
        Side("shadows", battleline=[Placed("Brend the Fanatic", damage=2)], artifacts=["Seeker Needle"]),
        Side(aember=pool, battleline=["Po’s Pixies"]),
    )
    ada.use("Seeker Needle", "Brend the Fanatic")
    assert (ada.aember, ben.aember) == (stolen + 1, pool)


def test_n26_captures_at_once_share_that_limit(table):
    ada, ben = table.seat(
        Side("sanctum", hand=["Honorable Claim"], battleline=["Sequis", "Francus"]),
        Side(aember=1, battleline=["Po’s Pixies"]),
    )
    ada.play("Honorable Claim", "Francus")
    assert (ada["Sequis"].aember, ada["Francus"].aember, ben.aember) == (0, 1, 1)


def test_n31_tantadlin_deals_little_in_defense_too(table):
    ada, _ = table.seat(Side("brobnar", battleline=["Troll"]), Side(battleline=["Tantadlin"]))
    ada.fight("Troll")
    assert ada["Troll"].damage == 2


def test_n32_each_lethal_distraction_adds_to_the_hit_ahead_of_armor(table):
    ada, ben = table.seat(
        Side("shadows", hand=["Lethal Distraction"] * 2 + ["Whistling Darts"]), Side(battleline=["Champion Tabris"])
    )
    for card in ada.hand:
        ada.play(card)
    assert ben["Champion Tabris"].damage == 3


def test_n33_redistributed_damage_passes_armor(table):
    ada, ben = table.seat(
        Side("mars", hand=["Entropic Manipulator"]), Side(battleline=["Sequis", Placed("Troll", damage=5)])
    )
    ada.play("Entropic Manipulator", 4)
    assert (ben.battleline, ben["Troll"].damage) == (["Troll"], 1)


def test_n39_jargogle_archives_its_card_in_the_other_turn(table):
    ada, ben = table.seat(Side("brobnar", hand=["Punch"]), Side(battleline=[Placed("Jargogle", under=("Troll",))]))
    ada.play("Punch")
    assert (ben.pile("archives"), ben.battleline) == (["Troll"], [])


@pytest.mark.parametrize(("their_keys", "keys"), [([], 1), (["red"], 2)])
def test_n41_heart_of_the_forest_stops_abilities_too(table, their_keys, keys):
    ada, _ = table.seat(
        Side("untamed", aember=7, keys=["red"], hand=["Key Charge"]),
        Side(keys=their_keys, artifacts=["Heart of the Forest"]),
    )
    ada.play("Key Charge", *(["yes", "blue"] if their_keys else []))
    assert ada.keys == keys


@pytest.mark.parametrize("move", ["play Punch", "reap Troll"])
def test_n45_an_ambassador_allows_a_play_or_a_use(table, move):
    ada, _ = table.seat(Side("sanctum", hand=["Punch"], battleline=["Brobnar Ambassador", "Troll"]))
    ada.reap("Brobnar Ambassador")
    ada.move(move, *(["Troll"] if "Punch" in move else []))
    assert (ada.can("play Punch"), ada.can("reap Troll")) == (False, False)


def test_n45_duskwitch_enters_ready_itself(table):
    ada, _ = table.seat(
        Side("untamed", hand=["Duskwitch"]), Side(houses=["dis"], artifacts=["Cannon"], battleline=["Cosmicrux"])
    )
    ada.play("Duskwitch")
    assert ada.battleline == ["Duskwitch"]  # Cosmicrux would kill it if it had to ready.


def test_n48_only_one_sir_marrows_captures(table):
    ada, ben = table.seat(Side("brobnar", aember=3, battleline=["Troll"]), Side(battleline=["Sir Marrows"] * 2))
    ada.reap("Troll")
    while table.open_question:
        ada.choose(ada.options[0])
    assert (ada.aember, sum(card.aember for card in ben.player.battleline)) == (3, 1)


def test_n48_might_makes_right_counts_power_before_any_leave(table):
    line = ["Panpaca, Anga", "Troll", "Lollop the Titanic"]
    ada, _ = table.seat(Side("brobnar", hand=["Might Makes Right"], battleline=line))
    ada.play("Might Makes Right", "yes", "Panpaca, Anga", "Troll", "red")
    assert ada.keys == 1


@pytest.mark.parametrize(("enemies", "may_reap"), [(["Little Rapscal"], False), ([], True)])
def test_little_rapscal_demands_a_fight_while_one_is_possible(table, enemies, may_reap):
    ada, _ = table.seat(Side("brobnar", battleline=["Troll", "Little Rapscal"]), Side(battleline=enemies))
    assert ada.can("reap Troll") is may_reap


@pytest.mark.parametrize(
    ("attacker", "upgrades"), [("Cowfyne", []), ("Bingle Bangbang", []), ("Troll", ["Z-Ray Blaster"])]
)
def test_a_defender_that_assault_has_destroyed_has_no_neighbors_to_hit(table, attacker, upgrades):
    mine = Side("brobnar", battleline=[Placed(attacker, upgrades=[*upgrades, "Way of the Bear"])])
    ada, ben = table.seat(mine, Side(battleline=["Dust Pixie", "Kelifi Dragon"]))
    ada.fight(attacker, "Dust Pixie")
    ada.choose(next(option.words for option in table.game.options() if "assault" in option.text))
    assert (ben.battleline, ben["Kelifi Dragon"].damage) == (["Kelifi Dragon"], 0)
