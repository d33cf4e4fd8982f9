"""The right result in each situation where a recorded conformance case is disputed."""

import pytest

from forgehall_keyforge.testing import Placed, Side


@pytest.mark.parametrize(("first", "top"), [("Cannon", "Sniffer"), ("Sniffer", "Cannon")])
def test_barehanded_lets_you_order_the_artifacts(table, first, top):
    ada, ben = table.seat(Side("brobnar", hand=["Barehanded"]), Side(artifacts=["Cannon", "Sniffer"]))
    ada.play("Barehanded", first)
    assert ben.pile("deck") == [top, first]


def test_custom_virus_destroys_itself_without_a_purge(table):
    ada, _ = table.seat(Side("mars", artifacts=["Custom Virus"], hand=["Troll"]))
    ada.use("Custom Virus", "no")
    assert (ada.pile("discard"), ada.hand) == (["Custom Virus"], ["Troll"])


def test_incubation_chamber_is_mandatory(table):
    ada, _ = table.seat(Side("mars", artifacts=["Incubation Chamber"], hand=["Zorg"]))
    ada.use("Incubation Chamber")
    assert ada.pile("archives") == ["Zorg"]


def test_nepenthe_seed_can_return_itself(table):
    ada, _ = table.seat(Side("untamed", artifacts=["Nepenthe Seed"], discard=["Troll"]))
    ada.use("Nepenthe Seed", "Nepenthe Seed")
    assert ada.hand == ["Nepenthe Seed"]


@pytest.mark.parametrize(("house", "card"), [("logos", "Pocket Universe"), ("shadows", "Safe Place")])
def test_an_action_that_does_nothing_can_be_used(table, house, card):
    ada, _ = table.seat(Side(house, artifacts=[card], battleline=["Veylan Analyst"]))
    ada.use(card)
    assert (ada[card].aember, ada.aember) == (0, 1)


def test_aember_may_be_moved_from_a_card_that_has_none(table):
    ada, _ = table.seat(Side("sanctum", battleline=["Mother Northelle", Placed("Troll", aember=2)]))
    ada.reap("Mother Northelle", "Mother Northelle")
    assert (ada.aember, ada["Troll"].aember) == (1, 2)


def test_combat_pheromones_permits_any_two_mars_cards(table):
    mars = Side("dis", artifacts=["Combat Pheromones", "Crystal Hive"], battleline=["Tunk", "Blypyp"])
    ada, _ = table.seat(mars)
    ada.use("Combat Pheromones")
    ada.use("Crystal Hive")
    assert ada.can("reap Tunk")
    ada.reap("Blypyp", "Blypyp")
    assert not ada.can("reap Tunk")


def test_bear_flute_leaves_the_deck_alone_when_it_heals(table):
    ada, _ = table.seat(Side("untamed", artifacts=["Bear Flute"], battleline=[Placed("Ancient Bear", damage=3)]))
    ada.use("Bear Flute")
    assert ada["Ancient Bear"].damage == 0
    assert not any("shuffles" in line for line in table.log)


def test_a_warded_creature_does_not_count_as_reached(table):
    hand = [Placed("Mating Season", "logos"), "Cyber-Clone"]
    warded = [Placed(name, warded=True) for name in ("Tunk", "Troll", "Flaxia")]
    ada, ben = table.seat(
        Side("logos", hand=hand, artifacts=["Crazy Killing Machine"], deck=[Placed("Punch", "untamed")]),
        Side(deck=[Placed("Punch", "dis")], battleline=[*warded, "Shooler"]),
    )
    ada.use("Crazy Killing Machine")
    assert (ada.artifacts, ben.battleline) == ([], ["Tunk", "Troll", "Flaxia"])
    ada.play("Mating Season")
    assert ben.aember == 0
    ada.play("Cyber-Clone", "Troll")
    assert ada["Cyber-Clone"].power == 1


def test_spangler_box_returns_a_creature_to_its_new_controller(table):
    ada, ben = table.seat(
        Side("logos", artifacts=["Spangler Box"]),
        Side(houses=["sanctum"], battleline=["Ember Imp"], artifacts=["Gorm of Omm", "Annihilation Ritual"]),
    )
    ada.use("Spangler Box")
    ada.end_turn()
    ben.choose("sanctum")
    ben.use("Gorm of Omm", "Spangler Box")
    assert ben.battleline == ["Ember Imp"]


def test_a_borrowed_swap_does_not_cross_battlelines(table):
    ada, ben = table.seat(Side("logos", battleline=["Replicator"]), Side(battleline=["Sanctum Guardian"]))
    ada.reap("Replicator")
    assert (ada.battleline, ben.battleline) == (["Replicator"], ["Sanctum Guardian"])


def test_transposition_sandals_must_swap(table):
    ada, _ = table.seat(Side("brobnar", battleline=[Placed("Troll", upgrades=("Transposition Sandals",)), "Urchin"]))
    ada.use("Troll")
    assert ada.battleline == ["Urchin", "Troll"]


def test_your_upgrades_on_an_enemy_are_not_their_cards(table):
    boots = (Placed("Rocket Boots", owner=0, controller=0),) * 3
    ada, ben = table.seat(
        Side("brobnar", hand=["Take that, Smartypants"]), Side(aember=4, battleline=[Placed("Troll", upgrades=boots)])
    )
    ada.play("Take that, Smartypants")
    assert ben.aember == 4


def test_for_each_may_pick_one_card_again(table):
    ada, ben = table.seat(
        Side("sanctum", hand=["Greedy Reprisal"]), Side(aember=2, battleline=[Placed("Troll", warded=True), "Urchin"])
    )
    ada.play("Greedy Reprisal", "Troll", "Troll")
    assert ben.battleline == ["Urchin"]


def test_a_ward_holds_against_a_destroyed_ability(table):
    ada, ben = table.seat(Side("brobnar", hand=["Punch"]), Side(battleline=["Sleight", Placed("Troll", warded=True)]))
    ada.play("Punch", "Sleight")
    assert (ben.battleline, ben["Troll"].warded) == (["Troll"], False)


def test_shakedown_sullivan_with_an_empty_deck(table):
    ada, ben = table.seat(Side("staralliance", battleline=["Shakedown Sullivan"]), Side(battleline=["Troll"]))
    ada.reap("Shakedown Sullivan", "Troll")
    assert ben.battleline == []


def test_stronger_together_readies_enemies_too(table):
    line = ["Troll", Placed("Scout Pete", exhausted=True), "Urchin"]
    ada, ben = table.seat(Side("staralliance", hand=["Stronger Together"]), Side(battleline=line))
    ada.play("Stronger Together")
    assert not ben["Scout Pete"].exhausted


def test_nectarcyte_alone_keeps_its_counters(table):
    ada, _ = table.seat(Side("untamed", battleline=["Nectarcyte"]))
    ada.reap("Nectarcyte")
    assert ada["Nectarcyte"].counters == {"power": 3}


@pytest.mark.parametrize(
    ("house", "card", "decks"), [("untamed", "Windrow Composting", 1), ("sanctum", "Relegated Relics", 2)]
)
def test_shuffling_in_nothing_still_shuffles(table, house, card, decks):
    ada, _ = table.seat(Side(house, hand=[card], deck=["Troll"]), Side(deck=["Troll"]))
    ada.play(card)
    assert sum("shuffles" in line for line in table.log) == decks


def test_thermal_depletion_lets_artifacts_ready(table):
    tired = {"artifacts": [Placed("Cannon", exhausted=True)], "battleline": [Placed("Troll", exhausted=True)]}
    ada, _ = table.seat(Side("dis", hand=[Placed("Thermal Depletion", "dis")], **tired))
    ada.play("Thermal Depletion")
    ada.end_turn()
    assert (ada["Cannon"].exhausted, ada["Troll"].exhausted) == (False, True)


def test_exeldon_yash_after_a_short_capture(table):
    ada, _ = table.seat(Side("ekwidon", battleline=["Exeldon Yash"], hand=["Troll"]), Side(aember=1))
    ada.reap("Exeldon Yash", "yes")
    assert (ada.aember, ada["Exeldon Yash"].aember) == (2, 0)


def test_varad_ignores_its_own_fight(table):
    ada, ben = table.seat(Side("geistoid", battleline=["Varad the Indulgent"]), Side(aember=2, battleline=["Urchin"]))
    ada.fight("Varad the Indulgent")
    assert ben.aember == 2


def test_blank_check_plays_the_sixth_card(table):
    ada, _ = table.seat(Side("shadows", hand=["Blank Check"]), Side(deck=["Punch"] * 5 + ["Troll"]))
    ada.play("Blank Check")
    assert ada.battleline == ["Troll"]


def test_a_may_can_be_declined(table):
    line = ["Sil-A-T8", Placed("Scout Pete", exhausted=True)]
    ada, ben = table.seat(
        Side("staralliance", hand=[Placed("Antanagoge", "staralliance")], battleline=line), Side(battleline=["Troll"])
    )
    ada.play("Antanagoge", "right", "no")
    ada.reap("Sil-A-T8", "no")
    assert (ben.battleline, ada["Scout Pete"].exhausted) == (["Troll"], True)


def test_the_chosen_one_counts_entrench_creatures(table):
    line = [Placed("Cabochon", exhausted=True), Placed("Troll", exhausted=True)]
    ada, ben = table.seat(Side("skyborn", battleline=line), Side(battleline=["The Chosen One"]))
    ada.end_turn()
    assert ben["The Chosen One"].damage == 2


def test_freelancer_works_on_a_blank_creature(table):
    ada, ben = table.seat(Side("dis", battleline=[Placed("Troll", upgrades=("Freelancer", "Fortune Reverser"))]))
    ada.end_turn()
    assert ben.battleline == ["Troll"]


def test_penance_of_balance_destroys_the_full_number(table):
    ada, ben = table.seat(
        Side("untamed", hand=["Penance of Balance"]), Side(aember=1, battleline=["Troll", "Urchin", "Valdr"])
    )
    ada.play("Penance of Balance")
    ada.choose(ada.options[0], "Troll")
    assert ada.options == ["urchin", "valdr"]
    ada.choose("Valdr")
    assert ben.battleline == ["Urchin"]


def test_dapper_chapeau_returns_when_it_destroys_its_wearer(table):
    ada, _ = table.seat(Side("shadows", battleline=[Placed("Urchin", upgrades=("Dapper Chapeau",))]))
    ada.use("Urchin")
    assert ada.hand == ["Dapper Chapeau"]


def test_zomok_destroys_an_invulnerable_creature(table):
    ada, ben = table.seat(Side("skyborn", battleline=["Zomok"]), Side(battleline=["Emperor Memrox"]))
    ada.fight("Zomok")
    assert ben.battleline == []


@pytest.mark.parametrize(("in_hand", "stolen"), [(5, 0), (4, 2)])
def test_luis_compere_after_a_refill_of_one(table, in_hand, stolen):
    ada, ben = table.seat(
        Side("dis", aember=3, hand=["Troll"] * in_hand, deck=["Troll"] * 3), Side(battleline=["Luis Compère"])
    )
    ada.end_turn()
    assert (len(ada.hand), ben.aember) == (6, stolen)


def test_sample_takes_nothing_from_an_empty_pool(table):
    ada, _ = table.seat(Side("staralliance", artifacts=["Sample 42-C"]))
    ada.use("Sample 42-C")
    assert ada["Sample 42-C"].aember == 0


def test_cladogenesis_with_an_empty_deck(table):
    ada, _ = table.seat(Side("untamed", hand=["Cladogenesis"] + ["Flaxia"] * 6, discard=["Dust Pixie"]))
    ada.play("Cladogenesis")
    assert ada.hand == ["Flaxia"] * 6


def test_holdfast_readies_before_it_is_exhausted(table):
    ada, ben = table.seat(Side("staralliance", hand=["Strategic Feint"]), Side(battleline=["Troll", "Holdfast"]))
    ada.play("Strategic Feint")
    assert ben["Holdfast"].exhausted


def test_game_changer_gives_every_creature_its_action(table):
    ada, ben = table.seat(Side("ekwidon", battleline=["Game Changer", "Krisper Ruld"]), Side(aember=3))
    ada.use("Game Changer")
    ada.use("Krisper Ruld")
    assert ben.aember == 1


def test_rack_of_redemption_pays_for_the_fight_not_what_follows(table):
    ada, ben = table.seat(
        Side("redemption", battleline=["Agamignus"], artifacts=["Rack of Redemption"]),
        Side(battleline=["Picaroon", "Tealnar"]),
    )
    ada.fight("Agamignus", "Tealnar")
    assert (ada.aember, ben.aember, ben.battleline) == (1, 0, [])


def test_tails_is_fulfilled_by_a_creature_that_destroys_itself(table):
    coin = [Placed("Heads, I Win"), Placed("Tails, You Lose", awake=True, under=("Troll",))]
    ada, ben = table.seat(Side("logos", hand=["Hazard Zerp"], battleline=["Valdr"]), Side(aside=coin))
    ada.play("Hazard Zerp", "right", "Hazard Zerp", "Hazard Zerp")
    assert ben.pile("discard") == ["Troll"]


def test_faygin_returns_an_enemy_urchin_if_there_is_no_other(table):
    ada, ben = table.seat(Side("shadows", battleline=["Faygin"]), Side(battleline=["Urchin"]))
    ada.reap("Faygin")
    assert (ben.battleline, ben.hand, ada.hand) == ([], ["Urchin"], [])


def test_tealnar_heals_after_its_own_fight(table):
    ada, _ = table.seat(
        Side("sanctum", battleline=[Placed("Troll", damage=2), "Tealnar"]), Side(battleline=["Dust Pixie"])
    )
    ada.fight("Tealnar")
    assert ada["Troll"].damage == 0


def test_lost_in_the_woods_shuffles_despite_a_ward(table):
    ada, ben = table.seat(
        Side("untamed", hand=["Lost in the Woods"]), Side(battleline=["Urchin", Placed("Troll", warded=True)])
    )
    ada.play("Lost in the Woods")
    assert (ben.battleline, ben.pile("deck")) == (["Troll"], ["Urchin"])
    assert any(line.startswith("Ben shuffles") for line in table.log)


def test_a_creature_taken_as_it_reaps_pays_for_its_new_controller(table):
    ada, ben = table.seat(
        Side("brobnar", battleline=["Bumpsy", "Cap Reigns"]), Side(aember=3, battleline=["Pied Viper"])
    )
    ada.reap("Bumpsy", "left")
    assert (ada.aember, ben.aember) == (2, 2)
