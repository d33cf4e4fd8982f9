"""Cards with a rule of their own, or that the recorded cases cannot vouch for."""

import pytest

from forgehall_keyforge.testing import Placed, Side
from tests.plugins.keyforge.helpers import FILLER, active, damage, waiting


def test_n17_pupgrade_becomes_a_ready_creature_for_the_side_of_its_host(table):
    ada, ben = table.seat(
        active(hand=["Pupgrade", "Hypoxia"]),
        waiting(battleline=[Placed("Troll", face="Grunt"), "Pelf"], aside=["Grunt"]),
    )
    ada.play("Pupgrade", "upgrade", "Grunt")
    ada.play("Hypoxia")
    assert (ben.battleline, ben["Pupgrade"].exhausted) == (["Pelf", "Pupgrade"], False)


def test_n21_a_blank_strange_shell_can_reap(table):
    line = ["Molluscaller", Placed("Troll", face="Strange Shell")]
    ada, _ = table.seat(Side("ekwidon", battleline=line, aside=["Strange Shell"]))
    assert not ada.can("reap Strange Shell")
    ada.reap("Molluscaller")
    assert (ada.can("reap Strange Shell"), ada.can("use Strange Shell"), ada["Strange Shell"].power) == (True, False, 4)


def test_n23_puzzling_trinket_replaces_icon_by_icon(table):
    ada, _ = table.seat(active(hand=["Virtuous Works"], artifacts=["Puzzling Trinket"], deck=["Troll"]))
    ada.play("Virtuous Works", "draw", "aember", "aember")
    assert (ada.hand, ada.aember) == (["Troll"], 2)


def test_n29_kretchee_adds_one_for_a_capture_of_any_size(table):
    ada, _ = table.seat(
        active(hand=["Covetous Hema"], battleline=["Kretchee"]), waiting(aember=3, battleline=["Ether Spider"])
    )
    ada.play("Covetous Hema", "left")
    ada.reap("Kretchee")
    assert (ada["Covetous Hema"].aember, ada.player.opponent.battleline[0].aember) == (4, 2)


def test_n32_friendship_splits_damage_past_the_neighbors_defenses(table):
    line = [Placed("Troll", warded=True), Placed("Pelf", upgrades=("Friendship",)), "Champion Anaphiel"]
    ada, ben = table.seat(active(hand=["Punch"]), waiting(battleline=line))
    ada.play("Punch", "Pelf", "Troll")
    assert (damage(ben), ben["Troll"].warded) == ([2, 0, 1], True)


def test_n37_only_an_ability_discards_cursed_relic(table):
    ada, _ = table.seat(active(hand=["Cursed Relic"], battleline=["The Old Tinker"], deck=["Troll"]))
    assert (ada.can("discard Cursed Relic"), ada.can("play Cursed Relic")) == (False, False)
    ada.reap("The Old Tinker")
    assert (ada.hand, ada.pile("discard")) == (["Troll"], ["Cursed Relic"])


def test_the_old_tinker_draws_with_nothing_to_discard(table):
    ada, _ = table.seat(active(battleline=["The Old Tinker"], deck=["Troll"]))
    ada.reap("The Old Tinker")
    assert ada.hand == ["Troll"]


def test_n38_memrox_holds_only_enemy_cards_in_the_archives(table):
    ada, ben = table.seat(waiting(battleline=["Memrox the Red"], archives=["Pelf", Placed("Troll", owner=1)]))
    ada.choose("yes")
    assert (ada.hand, ada.pile("archives"), ben.hand) == (["Pelf"], ["Troll"], [])


def test_n39_near_future_lens_shows_the_top_card_to_both_and_plays_it(table):
    ada, _ = table.seat(active(artifacts=["Near-Future Lens"], deck=["Troll", "Valdr"]))
    assert [name in repr(table.game.view(1)) for name in ("Troll", "Valdr")] == [True, False]
    ada.use("Near-Future Lens")
    assert ada.battleline == ["Troll"]


def test_n40_swapped_creatures_take_each_others_places(table):
    ada, ben = table.seat(
        active(hand=["Exchange Program"], battleline=[Placed("Troll", damage=2), "Pelf"]),
        waiting(battleline=["Valdr", "Bumpsy"]),
    )
    ada.play("Exchange Program", "Troll", "Bumpsy")
    assert (ada.battleline, ben.battleline, damage(ben)) == (["Bumpsy", "Pelf"], ["Valdr", "Troll"], [0, 2])


def test_n40_a_swap_needs_both_cards(table):
    ada, _ = table.seat(active(artifacts=["Uncommon Currency"]))
    ada.use("Uncommon Currency")
    assert ada.artifacts == ["Uncommon Currency"]


def test_n41_timoti_stops_a_forge_by_an_ability(table):
    line = ["Timoti the Dammed", Placed("Troll", face="Fish")]
    ada, _ = table.seat(active(aember=13, hand=["Token of Appreciation"]), waiting(battleline=line, aside=["Fish"]))
    ada.play("Token of Appreciation")
    assert (ada.keys, ada.aember) == (0, 13)


def test_n45_a_paint_counter_outlasts_its_source(table):
    ada, _ = table.seat(active(hand=["Generous Offer"], battleline=["Revo Hooligans"], artifacts=["Cannon"]))
    ada.reap("Revo Hooligans")
    ada.play("Generous Offer")
    assert (ada.battleline, [house.id for house in ada["Cannon"].houses]) == ([], ["mars"])


def test_n45_bryozoarch_replaces_the_ability_and_not_the_icons(table):
    ada, ben = table.seat(active(hand=["Punch"]), waiting(battleline=["Troll", "Bryozoarch"]))
    ada.play("Punch")
    assert (ada.aember, ben.battleline, damage(ben)) == (1, ["Bryozoarch"], [0])


def test_n46_corner_the_market_lets_a_discarded_card_be_archived(table):
    ada, ben = table.seat(active(hand=["Corner the Market"]), waiting(hand=["Troll"]))
    ada.play("Corner the Market")
    ada.end_turn()
    assert not ben.can("play Troll")
    ben.discard("Troll", "yes")
    assert ben.pile("archives") == ["Troll"]


def test_n48_befuddle_bars_a_card_with_any_other_house(table):
    ada, ben = table.seat(active(hand=["Befuddle"]), waiting(hand=["Troll", Placed("Valdr", icons=("mars",))]))
    ada.play("Befuddle")
    ada.end_turn()
    assert (ben.can("play Troll"), ben.can("play Valdr")) == (True, False)


def test_n48_only_six_of_the_endless_hordes_fight(table):
    ada, ben = table.seat(
        active(hand=["Endless Hordes"], deck=FILLER, aside=["Grunt"]), waiting(battleline=["Troll"] * 7)
    )
    ada.play("Endless Hordes", *["Troll"] * 6)
    assert (damage(ben), ada["Grunt"].exhausted) == ([3] * 6 + [0], False)


@pytest.mark.parametrize(
    ("line", "answers", "gained"),
    [([], [], 0), (["Pelf"], ["Pelf"], 1), ([Placed("Pelf", warded=True)], ["Pelf"], 0)],
    ids=["alone", "paid", "stopped-by-a-ward"],
)
def test_n48_rampaging_brutodon_is_used_only_if_another_creature_was_destroyed(table, line, answers, gained):
    ada, _ = table.seat(active(battleline=["Rampaging Brutodon", *line]))
    ada.reap("Rampaging Brutodon", *answers)
    assert ada.aember == gained


def test_a_destroyed_blorb_fetches_one_hive(table):
    ada, _ = table.seat(
        active(hand=["Punch"], battleline=[Placed("Troll", face="Blorb")], discard=["Blorb Hive"] * 2, aside=["Blorb"])
    )
    ada.play("Punch", "Blorb Hive")
    assert ada.hand == ["Blorb Hive"]


def test_aembrosia_outpost_moves_aember_only_if_a_creature_went(table):
    line = [Placed("Troll", aember=2, warded=True), "Pelf"]
    ada, _ = table.seat(active(battleline=line, artifacts=["Æmbrosia Outpost"] * 2))
    ada.use("Æmbrosia Outpost", "Troll")
    ada.use("Æmbrosia Outpost", "Pelf")
    assert (ada.aember, ada.pile("deck")) == (1, ["Pelf"])


def test_n29_exalting_three_times_is_three_events(table):
    ada, _ = table.seat(active(hand=["Degenerate Decor"], battleline=["Troll", "Kretchee"]))
    ada.play("Degenerate Decor")
    ada.choose(ada.options[0])
    assert ada["Troll"].aember == 6
