"""The rules that Grim Reminders uses, its cards that have no trusted record, and players' reports."""

import pytest

from forgehall import fold
from forgehall_keyforge.testing import Placed, Side

TEN = ["Anger"] * 10
DECK = ["Troll"] * 14


def ask_why(table, words):
    return table.game.answer(0, "why", words)


@pytest.mark.parametrize(("purged", "artifacts", "power"), [(5, 1, 9), (4, 1, 3), (5, 0, 3)])
def test_x2_junkyard_cemetery_counts_purged_cards(table, purged, artifacts, power):
    piles = {"discard": TEN[:5], "purged": TEN[:purged], "artifacts": ["Junkyard Cemetery"] * artifacts}
    ada, ben = table.seat(
        Side("geistoid", battleline=["Protective Playmate"], **piles), Side(battleline=["Protective Playmate"])
    )
    assert (ada["Protective Playmate"].power, ben["Protective Playmate"].power) == (power, 3)
    assert ("Junkyard Cemetery makes them haunted" in ask_why(table, "haunted")) == (power == 9)


def test_x2_a_purge_from_hand_can_make_you_haunted_at_once(table):
    cards = {"hand": ["Well of Memory", "Troll"], "purged": TEN[:9], "artifacts": ["Junkyard Cemetery"]}
    ada, _ = table.seat(Side("geistoid", battleline=["Protective Playmate"], **cards))
    ada.play("Well of Memory", "Troll")
    assert ada["Protective Playmate"].power == 9


def test_x2_the_table_shows_who_is_haunted(table):
    table.seat(Side("geistoid", battleline=["Touchstone"], discard=TEN), Side(discard=TEN[:9]))
    assert [player["haunted"] for player in table.game.view(0).facts["players"]] == [True, False]
    assert "Ada has 10, and is haunted. Ben has 9, and is not haunted." in ask_why(table, "haunted")


def test_x13_dark_memento_stops_at_an_empty_deck(table):
    ada, _ = table.seat(Side("geistoid", hand=["Dark Memento"], deck=DECK[:2]))
    ada.discard("Dark Memento", "me", "opponent")
    assert (table.open_question, len(ada.pile("deck"))) == ("", 1)


def test_report_21_n15_an_animated_artifact_stays_a_creature_for_a_new_controller(table):
    ada, ben = table.seat(
        Side("geistoid", hand=["Animating Force"], artifacts=["Cannon"]), Side(houses=["mars"], hand=["Hypnobeam"])
    )
    ada.play("Animating Force")
    ada.end_turn()
    ben.play("Hypnobeam")
    assert (ben.battleline, ben["Cannon"].power, ben.can("reap Cannon")) == (["Cannon"], 4, True)


def test_n15_animating_force_needs_an_artifact_and_takes_an_enemy_one(table):
    ada, _ = table.seat(Side("geistoid", hand=["Animating Force"], battleline=["Troll"]))
    assert not ada.can("play Animating Force")
    ada, ben = table.seat(Side("geistoid", hand=["Animating Force"]), Side(artifacts=["Cannon"]))
    ada.play("Animating Force")
    assert (ada.battleline, ben.artifacts, ada["Cannon"].exhausted) == (["Cannon"], [], False)


def test_n22_hoaxpitality_overrides_later_counters(table):
    buddy = Placed("Lifting Buddy", house="ekwidon")
    ada, _ = table.seat(Side("ekwidon", hand=["Hoaxpitality"], battleline=[buddy]), Side(battleline=["Troll"]))
    ada.play("Hoaxpitality")
    ada.reap("Lifting Buddy")
    assert ada["Lifting Buddy"].power == 8


@pytest.mark.parametrize(("damage", "line"), [(0, []), (1, ["Eldritch Synan"])])
def test_n30_eldritch_synan_is_safe_from_damaged_creatures(table, damage, line):
    ada, ben = table.seat(
        Side("brobnar", battleline=[Placed("Troll", damage=damage)]), Side(battleline=["Eldritch Synan"])
    )
    ada.fight("Troll")
    assert ben.battleline == line


def test_n33_moved_damage_ignores_a_ward(table):
    line = ["Dust Pixie", Placed("Troll", warded=True)]
    ada, ben = table.seat(
        Side("brobnar", battleline=[Placed("Returning Champion", damage=3)], discard=TEN), Side(battleline=line)
    )
    ada.fight("Returning Champion", "Dust Pixie")
    assert (ada["Returning Champion"].damage, ben["Troll"].damage, ben["Troll"].warded) == (0, 4, True)


@pytest.mark.parametrize(("deck", "line"), [(8, ["Troll"]), (7, [])])
def test_n34_n48_paradox_shield_needs_a_long_enough_deck(table, deck, line):
    troll = Placed("Troll", damage=7, upgrades=(Placed("Paradox Shield"),))
    ada, ben = table.seat(Side("brobnar", artifacts=["Cannon"]), Side(battleline=[troll], deck=TEN[:deck]))
    ada.use("Cannon")
    assert (ben.battleline, ben.pile("deck"), "Paradox Shield" in ben.pile("discard")) == (line, [], True)


@pytest.mark.parametrize(("artifact", "pile"), [("Cursed Tomb", "purged"), ("Awful Atoll", "discard")])
def test_n35_an_if_with_no_timing_is_checked_at_once(table, artifact, pile):
    ada, _ = table.seat(Side("dis", hand=["Fear"], artifacts=[artifact]), Side(battleline=["Troll"]))
    assert ada.artifacts == [artifact]
    ada.play("Fear")
    assert (ada.artifacts, artifact in ada.pile(pile)) == ([], True)


@pytest.mark.parametrize("others", [8, 9])
def test_n36_singing_scythe_returns_as_a_move_that_is_no_use(table, others):
    ada, _ = table.seat(Side("logos", hand=["Eureka!"], discard=["Singing Scythe", *TEN[:others]]))
    assert ada.can("return Singing Scythe") == (others == 9)
    if others == 9:
        ada.move("return Singing Scythe")
        assert ("Singing Scythe" in ada.hand, ada.can("play Eureka!")) == (True, True)


def test_n36_singing_scythe_is_offered_as_the_turn_starts_and_after_drawing(table):
    ada, _ = table.seat(Side(houses=["dis"], deck=DECK, discard=["Singing Scythe", *TEN]), Side(houses=["dis"]))
    ada.choose("no", "end", "yes")
    assert ada.hand == ["Singing Scythe", *DECK[:6]]


def test_n36_modular_exoskeleton_returns_as_the_turn_starts(table):
    ada, _ = table.seat(Side(houses=["dis"], discard=["Modular Exoskeleton"]))
    ada.choose("yes")
    assert ada.hand == ["Modular Exoskeleton"]


@pytest.mark.parametrize(("under", "left", "aember"), [(["Virtuous Works"], 2, 0), (["Virtuous Works", "Punch"], 0, 7)])
def test_n39_n46_cauldron_plays_its_cards_once_it_has_three(table, under, left, aember):
    cauldron = Placed("Cauldron", under=tuple(map(Placed, under)))
    ada, _ = table.seat(Side("dis", artifacts=[cauldron], deck=["Virtuous Works"]))
    ada.use("Cauldron")
    while table.open_question:
        ada.choose(ada.options[0])
    assert (len(ada["Cauldron"].under), ada.aember) == (left, aember)


def test_n39_a_card_that_cannot_be_played_stays_under_cauldron(table):
    cauldron = Placed("Cauldron", under=(Placed("Eureka!"), Placed("Blood of Titans")))
    ada, _ = table.seat(Side("dis", artifacts=[cauldron], deck=["Virtuous Works"]))
    ada.use("Cauldron", "Eureka!", "Blood of Titans")
    assert ([card.name for card in ada["Cauldron"].under], ada.aember) == (["Eureka!", "Blood of Titans"], 3)


def test_n41_dark_heart_of_the_forest_stops_the_step_but_not_an_ability(table):
    cards = {"artifacts": ["Dark Heart of the Forest"], "hand": ["Spoo-key Charge"], "discard": TEN}
    ada, _ = table.seat(Side(houses=["untamed"], aember=6, **cards))
    assert ada.keys == 0
    ada.play("Spoo-key Charge", "red")
    assert ada.keys == 1


def test_report_18_spoo_key_charge_shuffles_even_if_it_does_not_forge(table):
    ada, _ = table.seat(Side("untamed", aember=6, hand=["Spoo-key Charge"], discard=TEN[:9]))
    ada.play("Spoo-key Charge")
    assert (ada.keys, ada.aember, len(ada.pile("deck"))) == (0, 6, 9)


def test_report_19_n43_two_tachyon_manifolds_give_two_turns(table):
    ada, _ = table.seat(Side("ekwidon", houses=["ekwidon"], artifacts=["Tachyon Manifold"] * 2), Side(houses=["dis"]))
    ada.choose("use Tachyon Manifold", "use Tachyon Manifold", "end", "end")
    assert table.game.seat == 0
    ada.end_turn()
    assert table.game.seat == 1


def test_report_20_n43_a_surcharge_waits_for_the_opponents_turn(table):
    clock = Placed("Ancestral Timekeeper", counters={"time": 11})
    ada, ben = table.seat(
        Side("staralliance", houses=["staralliance"], aember=6, hand=["Sensor Chief Garcia"], battleline=[clock]),
        Side(houses=["dis"], aember=7),
    )
    ada.play("Sensor Chief Garcia", "left")
    ada.end_turn("red")
    assert (table.game.seat, ada.keys, ada.aember) == (0, 1, 0)
    ada.end_turn()
    assert (table.game.seat, ben.keys, ben.key_cost) == (1, 0, 8)


def test_n47_missile_officer_myers_scraps_for_one_play_off_house(table):
    ada, _ = table.seat(Side("staralliance", hand=["Missile Officer Myers", "Troll", "Urchin"]))
    ada.discard("Missile Officer Myers")
    ada.play("Troll")
    assert not ada.can("play Urchin")


def test_n47_powers_of_x(table):
    ada, _ = table.seat(
        Side("dis", aember=2, battleline=["Kaspara", "Xenos Darkshadow"], discard=TEN[:4]), Side(aember=3)
    )
    assert (ada["Kaspara"].power, ada["Xenos Darkshadow"].power, ada["Xenos Darkshadow"].armor) == (5, 4, 4)


@pytest.mark.parametrize(
    ("move", "discarded", "aember"),
    [("play Till the Earth", 0, 3), ("discard Immersioneer", 2, 3), ("discard Immersioneer", 3, 0), ("end", 1, 3)],
)
def test_n48_sabira_sees_any_shuffle_that_empties_the_pile(table, move, discarded, aember):
    hand = ["Till the Earth", Placed("Immersioneer", house="untamed")]
    ada, _ = table.seat(
        Side("untamed", hand=hand, battleline=["Sabira the Medium"], discard=TEN[:discarded]), Side(houses=["dis"])
    )
    ada.move(move)
    assert ada.aember == aember


def test_n48_the_skirmish_of_fight_to_the_end_has_no_end(table):
    ada, _ = table.seat(
        Side("brobnar", hand=["Fight to the End"], battleline=["Troll"], discard=TEN), Side(houses=["dis"])
    )
    ada.play("Fight to the End")
    ada.end_turn()
    assert "skirmish" in [fold(keyword.name) for keyword in ada["Troll"].keywords]


@pytest.mark.parametrize(("discarded", "enraged"), [(9, True), (10, False)])
def test_n49_brash_grabber(table, discarded, enraged):
    ada, _ = table.seat(Side("mars", hand=["Brash Grabber"], discard=TEN[:discarded]))
    ada.play("Brash Grabber")
    assert ada["Brash Grabber"].enraged == enraged
    ada, ben = table.seat(Side("dis", battleline=["Brash Grabber"]), Side(battleline=[Placed("Troll", aember=2)]))
    ada.use("Brash Grabber")
    assert (ada.aember, ben["Troll"].aember) == (1, 1)


def test_n49_purse_a_phone_helps_both_players_and_brings_back_shadys(table):
    ada, ben = table.seat(
        Side("geistoid", battleline=["Purse-a-phone"], discard=["Shadys"]), Side(battleline=["Troll"])
    )
    assert (ada.key_cost, ben.key_cost) == (4, 4)
    ada.fight("Purse-a-phone")
    assert ada.hand == ["Shadys"]


@pytest.mark.parametrize(("attackers", "defenders", "damage"), [(10, 0, 0), (0, 10, 2)])
def test_n49_thoughtswim_speaks_as_its_creatures_controller(table, attackers, defenders, damage):
    troll = Placed("Troll", upgrades=(Placed("Thoughtswim", owner=0),))
    ada, ben = table.seat(
        Side("brobnar", artifacts=["Cannon"], discard=TEN[:attackers]),
        Side(battleline=[troll], discard=TEN[:defenders]),
    )
    ada.use("Cannon")
    assert ben["Troll"].damage == damage


def test_curse_of_spontaneity_discards_before_the_draw(table):
    ada, _ = table.seat(
        Side("dis", hand=["Anger"], artifacts=["Curse of Spontaneity"], deck=DECK), Side(houses=["dis"])
    )
    ada.end_turn()
    assert (ada.hand, ada.pile("discard")) == (DECK[:6], ["Anger"])


@pytest.mark.parametrize(("discarded", "pile"), [(9, "discard"), (10, "archives")])
def test_a_revenant_is_archived_only_if_you_were_haunted_already(table, discarded, pile):
    ada, _ = table.seat(
        Side("brobnar", battleline=[Placed("Spectral Ruth", house="brobnar")], discard=TEN[:discarded]),
        Side(battleline=["Troll"]),
    )
    ada.fight("Spectral Ruth")
    assert ada.pile(pile)[0] == "Spectral Ruth"


@pytest.mark.parametrize(("answers", "left"), [(["Zorg"], ["Zorg", "Blypyp"]), (["Blypyp", "left"], ["Zorg"])])
def test_t5_dr_xyloxxzlphrex_may_choose_a_creature_that_cannot_be_played(table, answers, left):
    ada, _ = table.seat(Side("mars", battleline=["Elite Disruptzord", "Dr. Xyloxxzlphrex"], discard=["Zorg", "Blypyp"]))
    ada.reap("Dr. Xyloxxzlphrex", *answers)
    assert ada.pile("discard") == left


def test_t39_the_player_decides_how_often_to_discard_and_return_singing_scythe(table):
    ada, _ = table.seat(Side("geistoid", discard=["Singing Scythe", *TEN]))
    ada.choose(*["return Singing Scythe", "discard Singing Scythe"] * 15)
    assert ada.can("return Singing Scythe")


@pytest.mark.parametrize(("thief", "stolen"), [(True, 2), (False, 1)])
def test_n43_in_an_extra_turn_the_opponents_previous_turn_is_still_theirs(table, thief, stolen):
    mine = Side(
        houses=["logos"], aember=1, hand=["Information Exchange"], artifacts=[Placed("Tachyon Manifold", "logos")]
    )
    ada, ben = table.seat(mine, Side("shadows", aember=3, hand=["Urchin"], houses=["shadows"]))
    if thief:
        ben.play("Urchin")
    ben.end_turn()
    ada.use("Tachyon Manifold")
    ada.end_turn()
    before = ben.aember
    ada.play("Information Exchange")
    assert before - ben.aember == stolen


def test_t5_be_our_geist_may_choose_a_creature_that_cannot_be_played(table):
    ada, ben = table.seat(Side("geistoid", hand=["Be Our Geist"]), Side(discard=["Kelifi Dragon", "Troll", *TEN]))
    ada.play("Be Our Geist", "Kelifi Dragon")
    assert (ada.battleline, len(ben.pile("discard"))) == ([], 12)


def test_hoaxpitality_lends_an_enemys_power_for_the_turn(table):
    ada, _ = table.seat(Side("ekwidon", hand=["Hoaxpitality"], battleline=["Urchin"]), Side(battleline=["Troll"]))
    ada.play("Hoaxpitality")
    assert ada["Urchin"].power == 8
    ada.end_turn()
    assert ada["Urchin"].power == 1


@pytest.mark.parametrize(("deck", "discarded"), [(14, 10), (3, 3)])
def test_dark_memento_discards_until_you_are_haunted_or_have_no_deck(table, deck, discarded):
    ada, _ = table.seat(Side(houses=["dis"], artifacts=["Dark Memento"], deck=DECK[:deck]))
    assert len(ada.pile("discard")) == discarded


def test_dark_mementos_scrap_stops_at_a_haunted_player(table):
    ada, ben = table.seat(Side("geistoid", hand=["Dark Memento"], deck=DECK), Side(deck=DECK, discard=TEN[:8]))
    ada.discard("Dark Memento", "opponent", "opponent")
    assert len(ben.pile("discard")) == 10
