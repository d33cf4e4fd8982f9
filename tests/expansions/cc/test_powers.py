"""Each archon power (N12, N13), and how the table shows one."""

import pytest

from forgehall import Setup
from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import ELUSIVE, SKIRMISH, TAUNT
from tests.plugins.keyforge.helpers import FILLER, active, damage, waiting


def uses(seat):
    return [option for option in seat.options if option.startswith(("play", "reap", "use"))]


def test_artificer_plays_artifacts_of_any_house(table):
    ada, _ = table.seat(Side(house="dis", aside=["Artificer"], hand=["Cannon", "Library of Babble", "Troll"]))
    ada.play("Cannon")
    assert uses(ada) == ["play library of babble"]


@pytest.mark.parametrize("first", ["Cannon", "Shooler"])
def test_artificer_keeps_to_the_first_turn_rule(table, first):
    hand = ["Cannon", "Library of Babble", "Shooler"]
    ada, _ = table.seat(Side(house="dis", aside=["Artificer"], hand=hand), turn=1)
    ada.play(first)
    assert uses(ada) == []


def test_charismatic_inspiration_readies_friendly_humans(table):
    ada, _ = table.seat(active(aside=["Charismatic Inspiration"], hand=["Doc Bookton", "Troll"]), waiting())
    ada.play("Doc Bookton")
    ada.play("Troll", "right")
    assert uses(ada) == ["reap doc bookton"]


@pytest.mark.parametrize("owner", [0, 1])
@pytest.mark.parametrize("chosen", [True, False])
@pytest.mark.parametrize(
    ("power", "house", "measure", "result"),
    [
        ("Commanding Presence", "saurian", lambda seat: [c.aember for c in seat.player.battleline if c.aember], [1]),
        ("Divine Spark", "sanctum", lambda seat: seat.aember, 2),
        ("Master Planner", "mars", lambda seat: len(seat.pile("archives")), 2),
        ("Nature's Guardian", "untamed", lambda seat: len(seat.hand), 2),
    ],
)
def test_a_power_pays_its_owner_when_either_player_chooses_its_house(
    table, power, house, measure, result, owner, chosen
):
    line = [Placed("Troll", house=house), Placed("Legate Scipio", house=house)]
    sides = [Side(houses=[house, "dis"], battleline=line, deck=FILLER, aside=[power] * (n == owner)) for n in (0, 1)]
    seats = table.seat(*sides)
    seats[0].choose(house if chosen else "dis")
    if seats[0].can("no"):
        seats[0].choose("no")
    assert measure(seats[owner]) == result if chosen else not measure(seats[owner])
    assert bool(measure(seats[1 - owner])) == (chosen and power == "Commanding Presence")


def test_control_captures_in_place_of_aember_icons_one_by_one(table):
    ada, ben = table.seat(active(aside=["Control"], battleline=["Troll"], hand=["Virtuous Works"]), waiting(aember=5))
    ada.play("Virtuous Works", "yes", "no", "yes")
    assert (ada.aember, ada["Troll"].aember, ben.aember) == (1, 2, 3)


def test_librarian_archives_in_place_of_any_icon(table):
    hand = [Placed("Dust Pixie", icons=("damage",)), "Anger"]
    ada, _ = table.seat(active(aside=["Librarian"], hand=hand), waiting())
    ada.play("Dust Pixie", "no", "no", "yes")
    assert (ada.aember, ada.pile("archives"), damage(ada)) == (2, ["Anger"], [0])


def test_rage_hits_after_each_icon_of_its_owner_and_its_hit_is_no_icon(table):
    ada, ben = table.seat(
        active(aside=["Rage"], hand=["Virtuous Works"]), waiting(battleline=["Troll"], hand=["Dust Pixie"])
    )
    ada.play("Virtuous Works")
    ada.end_turn()
    ben.play("Dust Pixie", "right")
    assert damage(ben) == [3, 0]


@pytest.mark.parametrize("owner", [0, 1])
@pytest.mark.parametrize(
    ("power", "colour"),
    [("Controling Expertise", "yellow"), ("Fighting Expertise", "red"), ("Scheming Expertise", "blue")],
)
def test_n13_an_expertise_makes_one_color_dearer_for_both(table, power, colour, owner):
    ada, _ = table.seat(waiting(aember=7, aside=[power] * (owner == 0)), waiting(aside=[power] * owner))
    ada.choose(colour)
    assert ada.aember == 0
    ada, _ = table.seat(waiting(aember=6, aside=[power] * (owner == 0)), waiting(aside=[power] * owner))
    assert (len(ada.options), ada.can(colour)) == (2, False)
    ada.choose(ada.options[0])


@pytest.mark.parametrize(("key", "offered"), [("yellow", 2), ("red", 0)])
def test_controling_expertise_allows_one_card_of_another_house(table, key, offered):
    ada, _ = table.seat(Side(house="dis", keys=[key], aside=["Controling Expertise"], hand=["Troll", "Cannon", "Fear"]))
    ada.play("Fear")
    assert len(uses(ada)) == offered
    if offered:
        ada.play("Troll")
        assert uses(ada) == []


@pytest.mark.parametrize(("key", "size"), [("blue", 8), ("red", 6)])
def test_scheming_expertise_refills_to_eight(table, key, size):
    ada, _ = table.seat(active(keys=[key], aside=["Scheming Expertise"], deck=FILLER), waiting())
    ada.end_turn()
    assert len(ada.hand) == size


@pytest.mark.parametrize(
    ("power", "key", "house", "pools"),
    [
        ("Fighting Expertise", "red", "brobnar", (1, 1)),
        ("Fighting Expertise", "blue", "brobnar", (0, 2)),
        ("Progenitor of Giants", "red", "brobnar", (1, 2)),
        ("Progenitor of Giants", "red", "dis", (0, 2)),
    ],
)
def test_a_power_rewards_a_fight(table, power, key, house, pools):
    side = Side(house=house, keys=[key], aside=[power], battleline=[Placed("Troll", house=house)])
    ada, ben = table.seat(side, waiting(aember=2, battleline=["Dust Pixie"]))
    ada.fight("Troll")
    assert (ada.aember, ben.aember) == pools


def test_deluge_of_power_lets_an_artifact_pay_and_go_to_the_archives(table):
    ada, _ = table.seat(active(aside=["Deluge of Power"], artifacts=["Born to Rock"]), waiting())
    ada.use("Born to Rock")
    assert (ada.aember, ada.pile("archives")) == (2, ["Born to Rock"])


@pytest.mark.parametrize(("house", "dealt"), [("dis", 1), ("mars", 0)])
def test_demonic_wrath_arms_dis_creatures(table, house, dealt):
    ada, _ = table.seat(Side(house=house, aside=["Demonic Wrath"], battleline=[Placed("Shooler", house=house)]))
    ada.reap("Shooler")
    assert damage(ada) == [dealt]


@pytest.mark.parametrize(
    ("ours", "theirs", "answers", "keys", "left"),
    [
        (1, 0, ("red", "yes", "blue"), 2, 2),
        (0, 1, ("red", "yes", "blue"), 2, 2),
        (1, 0, ("red", "no"), 1, 7),
        (1, 1, ("red", "forgemaster", "yes", "blue", "yes"), 3, 0),
    ],
)
def test_n13_forgemaster_gives_either_player_one_more_key_and_stacks(table, ours, theirs, answers, keys, left):
    ada, _ = table.seat(waiting(aember=12, aside=["Forgemaster"] * ours), waiting(aside=["Forgemaster"] * theirs))
    ada.choose(*answers)
    assert (ada.keys, ada.aember) == (keys, left)


def test_n41_forgemaster_does_not_retry_a_key_that_was_stopped(table):
    ada, _ = table.seat(waiting(aember=12, aside=["Forgemaster"], artifacts=["Curse of Forgery"]), waiting())
    assert (ada.keys, ada.options) == (0, ["end"])


def test_master_strategist_deploys_and_moves_skyborn_creatures(table):
    line = [Placed("Scalawag Finn"), "Troll", "Krump"]
    ada, _ = table.seat(Side(house="skyborn", aside=["Master Strategist"], battleline=line, hand=["Bux Bastian"]))
    ada.play("Bux Bastian", "Krump")
    ada.reap("Scalawag Finn", "yes", "Krump")
    assert ada.battleline == ["Troll", "Bux Bastian", "Scalawag Finn", "Krump"]


def test_natures_strength_makes_beasts_versatile(table):
    ada, _ = table.seat(Side(house="dis", aside=["Nature's Strength"], battleline=["Ancient Bear", "Troll"]))
    assert uses(ada) == ["reap ancient bear"]


def test_noble_blood_pays_for_knights(table):
    ada, _ = table.seat(active(aside=["Noble Blood"], hand=["Sequis", "Troll"]), waiting())
    ada.play("Sequis")
    ada.play("Troll", "left")
    assert ada.aember == 1


def test_optimizer_must_purge_at_the_start_of_its_owners_turn(table):
    ada, ben = table.seat(
        waiting(aside=["Optimizer"], discard=["Anger", "Troll"], deck=FILLER), waiting(discard=["Fear"])
    )
    assert sorted(ada.options) == ["anger", "troll"]
    ada.choose("Troll")
    ada.end_turn()
    assert (ada.pile("purged"), ben.pile("purged")) == (["Troll"], [])


def test_n13_overcharged_archives_three_cards_and_bars_only_its_owners_mulligan(table):
    deck = [*FILLER[:7], "Anger", "Troll", "Fear", "Punch"]
    ada, ben = table.seat(waiting(aside=["Overcharged"], deck=deck), waiting(deck=FILLER), step="deal")
    assert len(ada.hand) == 7
    ada.choose("Anger", "Troll", "Punch")
    assert (ada.options, sorted(ben.options)) == ([], ["keep", "mulligan"])
    ben.choose("keep")
    ada.choose("no")
    assert (sorted(ada.pile("archives")), len(ada.hand)) == (["Anger", "Punch", "Troll"], 7)
    assert any("Anger, Troll and Punch are revealed" in line for line in table.log)


def test_n13_signature_move_is_its_owners_choice_before_the_opening_hands(table):
    deck = ["Anger", "Anger", "Troll", *FILLER]
    ada, ben = table.seat(waiting(deck=FILLER), waiting(aside=["Signature Move"], deck=deck), step="deal")
    assert (ada.hand, ben.hand, ben.can("troll")) == ([], [], False)
    ben.choose("Anger", "Anger", "Anger")
    ada.choose("keep")
    ben.choose("keep")
    assert (ben.pile("archives"), len(ben.hand)) == (["Anger", "Anger"], 6)


def test_redeemer_draws_for_a_fallen_mutant(table):
    ada, ben = table.seat(
        active(hand=["Gateway to Dis"]), waiting(aside=["Redeemer"], battleline=["Ripper Jack", "Troll"], deck=FILLER)
    )
    ada.play("Gateway to Dis")
    assert len(ben.hand) == 1


def test_schemer_arms_the_friendly_flanks(table):
    ada, ben = table.seat(
        active(aside=["Schemer"], battleline=["Krump", "Bumpsy", "Valdr"]), waiting(battleline=["Krump"])
    )
    line = ada.player.battleline + ben.player.battleline
    assert [set(card.keywords) for card in line] == [{ELUSIVE, SKIRMISH, TAUNT}, set()] * 2


@pytest.mark.parametrize(("answer", "exhausted"), [("yes", True), ("no", False)])
def test_stasis_field_may_exhaust_an_enemy(table, answer, exhausted):
    ada, ben = table.seat(waiting(aside=["Stasis Field"], battleline=["Krump"]), waiting(battleline=["Troll"]))
    ada.choose(answer)
    assert ben["Troll"].exhausted == exhausted


def test_thievery_trades_a_discard_in_its_owners_turn_for_a_steal(table):
    ada, ben = table.seat(
        active(aside=["Thievery"], hand=["Anger", "Fear", "Troll"], deck=FILLER), waiting(aember=3, hand=["Mind Barb"])
    )
    ada.discard("Anger", "yes")
    ada.discard("Fear", "no")
    ada.end_turn()
    ben.play("Mind Barb")
    assert (ada.aember, ada.pile("purged"), len(ada.pile("discard"))) == (1, ["Anger"], 2)


def test_n13_tinkerer_forges_for_less_and_needs_a_colorless_fourth_key(table):
    ada, ben = table.seat(waiting(aside=["Tinkerer"], aember=8, keys=["red", "blue"]), waiting())
    assert (ada.keys, ada.aember, ben.key_cost) == (3, 4, 6)
    ada.end_turn()
    ben.end_turn()
    assert (ada.player.keys[-1], table.game.result().winners) == ("colorless", (0,))


def test_warden_of_the_crucible_gives_friendly_creatures_an_action(table):
    ada, ben = table.seat(active(aside=["Warden of the Crucible"], battleline=["Krump"]), waiting(battleline=["Troll"]))
    ada.use("Krump", "Troll")
    ada.end_turn()
    assert (damage(ben), uses(ben)) == ([4], ["reap troll"])


def test_n12_a_power_is_not_in_play(table):
    ada, _ = table.seat(active(aside=["Noble Blood"], hand=["Further Testing Needed", "Ruination"]), waiting())
    ada.play("Further Testing Needed")
    ada.play("Ruination")
    assert (ada.pile("archives"), ada["Noble Blood"].gone) == ([], False)


@pytest.mark.parametrize(("powers", "shown"), [("on", 2), ("off", 0)])
def test_n12_the_table_shows_and_explains_each_power_unless_they_are_off(table, powers, shown):
    game = table.rules.start(
        Setup("keyforge", ("Ada", "Ben"), 3, settings={"deck": ["random:cc"] * 2, "powers": powers})
    )
    rows = [row for side in game.view(None).areas for row in side.rows if row.role == "aside"]
    assert [(row.title, row.pieces[0].kind) for row in rows] == [("Archon power", "archon power")] * shown
    assert game.answer(0, "why", "archon power").count(" has Commanding Presence. ") == shown
