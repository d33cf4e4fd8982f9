"""Damage, destruction, leaving play, and Æmber on the move."""

import pytest

from forgehall_keyforge.testing import Placed, Seat
from forgehall_keyforge.words import (
    ALL,
    ARTIFACT,
    CHOSEN,
    CREATURE,
    ENEMY_CREATURE,
    INVULNERABLE,
    IT,
    NEIGHBOR,
    OPPONENT,
    TAUNT,
    THIS,
    UPGRADE,
    YOU,
    Act,
    After,
    Archive,
    Armor,
    Artifact,
    Cannot,
    Capture,
    Choose,
    Count,
    Deal,
    Destroy,
    Destroyed,
    Exalt,
    ForEach,
    Gain,
    Gives,
    Heal,
    Lose,
    MoveAember,
    Neighbors,
    Pay,
    Power,
    Purge,
    PutIntoPlay,
    PutUnder,
    Repeat,
    ShuffleIn,
    Steal,
    TakeControl,
    ThisTurn,
    ThisWay,
    ToDeck,
    ToHand,
    Top,
    Ward,
    a,
    aember_of,
    armor_of,
    each,
    gets,
    is_damaged,
    is_destroyed,
    leaves_play,
    power_of,
)
from tests.plugins.keyforge.helpers import active, damage, invent, prop, trick, waiting

ENEMY = a(ENEMY_CREATURE)
ENEMIES = each(ENEMY_CREATURE)


def cast(table, effect, enemies, *props, answers=(), **mine):
    """Ada plays an action that has this effect, against a line of enemies."""
    invent(table, trick(effect), *props)
    ada, ben = table.seat(active(hand=["Trick"], **mine), waiting(battleline=enemies))
    ada.play("Trick", *answers)
    return ada, ben


def test_b40_damage_stays_does_not_weaken_and_destroys_at_the_power(table):
    ada, ben = table.seat(
        active(hand=["Punch"], battleline=["Troll"], artifacts=["Cannon"]), waiting(battleline=["Bumpsy"])
    )
    ada.play("Punch", "Bumpsy")
    ada.end_turn()
    assert (damage(ben), ben["Bumpsy"].power) == ([3], 5)
    ben.end_turn()
    ada.use("Cannon", "Bumpsy")
    assert ben.pile("discard") == ["Bumpsy"]


def test_b41_armor_is_spent_over_a_turn_and_is_back_in_either_players_next(table):
    ada, ben = cast(table, Deal(1, ENEMY).then(Deal(2, ENEMY)), ["Sequis"])
    assert (damage(ben), ben["Sequis"].armor_left) == ([1], 0)
    ada.end_turn()
    assert ben["Sequis"].armor_left == 2


def test_b42_any_card_can_be_destroyed_and_goes_on_top_of_its_owners_pile(table):
    invent(table, trick(Destroy(each(UPGRADE)).then(Destroy(each(ARTIFACT)))), Artifact("Urn", Destroyed(Gain(1))))
    ada, ben = table.seat(
        active(hand=["Trick"]),
        waiting(battleline=[Placed("Troll", upgrades=("Blood of Titans",))], artifacts=["Urn"], discard=["Fear"]),
    )
    ada.play("Trick")
    assert (ben.pile("discard"), ben.aember, ben["Troll"].power) == (["Urn", "Blood of Titans", "Fear"], 1, 8)


@pytest.mark.parametrize(("before", "after"), [(5, 2), (2, 0)])
def test_b43_healing_removes_up_to_its_number(table, before, after):
    ada, _ = table.seat(active(battleline=[Placed("Troll", damage=before)]))
    ada.reap("Troll")
    assert damage(ada) == [after]


@pytest.mark.parametrize(
    ("effect", "pools", "on_card"),
    [
        pytest.param(Gain(3), (4, 2), 0, id="b44-gain"),
        pytest.param(Steal(1), (2, 1), 0, id="b44-steal"),
        pytest.param(Steal(3), (3, 0), 0, id="b45-steal-what-there-is"),
        pytest.param(Capture(3), (1, 0), 2, id="b45-capture-what-there-is"),
        pytest.param(Exalt(), (1, 2), 1, id="b46-exalt"),
        pytest.param(Lose(3), (0, 2), 0, id="x22-lose"),
        pytest.param(Pay(3), (0, 3), 0, id="x22-pay"),
        pytest.param(MoveAember(3, OPPONENT, THIS), (1, 0), 2, id="x22-move"),
        pytest.param(Capture(3, own_side=True), (0, 2), 1, id="x22-from-its-own-side"),
        pytest.param(Exalt().then(Gain(aember_of(YOU))), (2, 2), 1, id="x22-your-aember-is-your-pool"),
    ],
)
def test_aember_moves(table, effect, pools, on_card):
    invent(table, prop("Broker", Act(effect)))
    ada, ben = table.seat(active(aember=1, battleline=["Broker"]), waiting(aember=2))
    ada.use("Broker")
    assert ((ada.aember, ben.aember), ada["Broker"].aember) == (pools, on_card)


def test_b45_captured_aember_forges_nothing(table):
    ada, ben = table.seat(waiting(aember=5, battleline=[Placed("Troll", aember=6)]), waiting(aember=5))
    ada.end_turn()
    assert (ada.keys, ben.keys) == (0, 0)


EXITS = {"discard": Destroy, "hand": ToHand, "archives": Archive, "purged": Purge, "deck": ShuffleIn}


@pytest.mark.parametrize("zone", EXITS)
def test_b47_b48_b49_b50_t29_t32_a_card_leaves_for_its_owners_zone_and_sheds_everything(table, zone):
    troll = Placed("Troll", owner=0, aember=2, upgrades=("Blood of Titans",), under=(Placed("Fear"),))
    ada, ben = cast(table, EXITS[zone](ENEMY), [troll])
    assert [each for each in EXITS if "Troll" in ada.pile(each)] == [zone]
    assert (ada.aember, sorted(ben.pile("discard"))) == (2, ["Blood of Titans", "Fear"])


@pytest.mark.parametrize(
    "effect",
    [Deal(20, ENEMY), *(leave(ENEMY) for leave in EXITS.values()), ToDeck(ENEMY), PutUnder(ENEMY, a(ARTIFACT))],
    ids=lambda effect: type(effect).__name__,
)
def test_b64_t30_a_ward_is_lost_in_place_of_any_harm(table, effect):
    _, ben = cast(table, Ward(ENEMY).then(effect), [Placed("Troll", warded=True, aember=1)], artifacts=["Cannon"])
    assert (damage(ben), ben["Troll"].warded, ben["Troll"].aember) == ([0], False, 1)


def test_t30_a_ward_does_not_stop_a_change_of_control(table):
    ada, _ = cast(table, TakeControl(ENEMY), [Placed("Troll", warded=True)])
    assert ada["Troll"].warded


def test_t23_x14_one_abilitys_damage_is_one_batch_that_a_ward_stops_whole(table):
    _, ben = cast(
        table, ForEach(3, Deal(1, ENEMY)), [Placed("Troll", warded=True), "Dust Pixie"], answers=["Dust Pixie", "Troll"]
    )
    assert ben.battleline == ["Troll", "Dust Pixie"]
    Seat(table, 0).choose("Troll")
    assert (damage(ben), ben["Troll"].warded) == ([0], False)


def test_t23_a_batch_meets_the_armor_that_a_dying_neighbor_gives(table):
    _, ben = cast(table, Deal(6, ENEMIES), ["Bulwark", "Troll"])
    assert (ben.battleline, damage(ben)) == (["Troll"], [4])


def test_t23_a_repeat_is_a_new_batch(table):
    _, ben = cast(table, Repeat(Deal(2, ENEMY), once=True), [Placed("Troll", warded=True)])
    assert damage(ben) == [2]


@pytest.mark.parametrize(
    ("shield", "amount", "warded"),
    [(INVULNERABLE, 5, True), (Cannot(is_damaged(THIS)), 5, True), (TAUNT, 1, False), (TAUNT, 0, True)],
    ids=["invulnerable-first", "cannot-first", "ward-before-armor", "nothing-removes-no-ward"],
)
def test_t24_defences_come_in_order(table, shield, amount, warded):
    _, ben = cast(table, Deal(amount, ENEMY), [Placed("Knight", warded=True)], prop("Knight", shield, armor=2))
    assert (damage(ben), ben["Knight"].warded, ben["Knight"].armor_left) == ([0], warded, 2)


def test_t24_redirected_damage_has_passed_armor_and_meets_no_more(table):
    shadow = Placed("Shadow Self", warded=True, upgrades=("Protect the Weak",))
    _, ben = cast(table, Deal(5, ENEMY), ["Sequis", shadow], answers=["Sequis"])
    assert (damage(ben), ben["Shadow Self"].warded) == ([0, 3], True)


@pytest.mark.parametrize(("amount", "gained"), [(2, 0), (3, 1)])
def test_t24_only_what_gets_through_is_dealt_damage(table, amount, gained):
    _, ben = cast(table, Deal(amount, ENEMY), ["Knight"], prop("Knight", After(is_damaged(THIS), Gain(1)), armor=2))
    assert ben.aember == gained


def test_t25_armor_gained_is_usable_at_once(table):
    _, ben = cast(table, Deal(3, ENEMY).then(ThisTurn(Gives(IT, Armor(2))), Deal(2, IT)), ["Sequis"])
    assert damage(ben) == [1]


def test_t25_armor_lost_comes_out_of_the_spent_points(table):
    _, ben = cast(table, Deal(2, ENEMY).then(Destroy(ENEMY)), ["Sequis", "Bulwark"], answers=["Sequis", "Bulwark"])
    assert (damage(ben), ben["Sequis"].armor_left) == ([0], 2)


@pytest.mark.parametrize(
    ("line", "stolen"),
    [
        (["Dew Faerie", "Troll"], 1),
        (["Troll", "Dew Faerie"], 0),
        (["Bad Penny", "Troll"], 1),
        (["Dew Faerie", Placed("Shadow Self", damage=8)], 0),
        ([Placed("Dew Faerie", upgrades=("Armageddon Cloak",)), "Troll"], 0),
    ],
    ids=["destroyed", "survives", "t28-moved-by-its-ability", "another-dies", "t27-replaced"],
)
def test_t26_if_this_damage_destroys_looks_at_the_chosen_creature(table, line, stolen):
    ada, ben = table.seat(active(hand=["Relentless Whispers"]), waiting(aember=3, battleline=line))
    ada.play("Relentless Whispers", ben.battleline[0])
    assert ben.aember == 3 - stolen


def test_t26_only_a_creature_that_lost_damage_was_healed(table):
    ada, _ = cast(table, Heal(2, ENEMIES).then(Gain(Count(ThisWay("healed")))), [Placed("Troll", damage=1), "Valdr"])
    assert ada.aember == 1


def test_t27_tagged_cards_stay_in_play_through_the_destroyed_window(table):
    witness = prop("Witness", Destroyed(Gain(armor_of().plus(Count(CREATURE)))))
    _, ben = cast(table, Destroy(ENEMIES), ["Witness", "Bulwark"], witness)
    assert (ben.aember, ben.battleline) == (4, [])


def test_t27_t28_cards_destroyed_meanwhile_join_the_window_once(table):
    keg = prop("Keg", Destroyed(Destroy(each(NEIGHBOR)).then(Gain(Count(CREATURE)))))
    _, ben = cast(table, Destroy(ENEMY), ["Keg", "Keg"], keg, answers=["Keg"])
    assert (ben.aember, ben.pile("discard")) == (4, ["Keg", "Keg"])


def test_t27_a_ward_does_not_save_a_creature_whose_power_is_gone(table):
    _, ben = cast(table, ThisTurn(Gives(ENEMY_CREATURE, Power(-3))), [Placed("Troll", damage=5, warded=True)])
    assert ben.pile("discard") == ["Troll"]


def test_t27_a_replacement_removes_the_tag_and_nothing_was_destroyed(table):
    cloaked = Placed("Troll", damage=3, upgrades=("Armageddon Cloak",))
    ada, ben = cast(table, Destroy(ENEMY), [cloaked], battleline=["Tolas"])
    assert (damage(ben), ben.pile("discard"), ada.aember) == ([0], ["Armageddon Cloak"], 0)


@pytest.mark.parametrize(("effect", "gained"), [(Destroy(ENEMIES), 2), (Destroy(each(CREATURE)), 0)])
def test_t27_only_survivors_see_a_destruction(table, effect, gained):
    ada, _ = cast(table, effect, ["Troll", "Valdr"], battleline=["Tolas"], answers=["Tolas"] * bool(gained))
    assert ada.aember == gained


def test_t27_a_card_that_arrives_in_the_window_after_a_destruction_does_not_see_it(table):
    summoner = prop("Summoner", After(is_destroyed(CREATURE), PutIntoPlay(Top())))
    ada, _ = cast(
        table, Destroy(ENEMY), ["Troll"], summoner, answers=["right"], battleline=["Summoner"], deck=["Tolas"]
    )
    assert (ada.battleline, ada.aember) == (["Summoner", "Tolas"], 0)


def test_t27_lasting_effects_see_every_destruction(table):
    ada, _ = table.seat(active(hand=["Loot the Bodies", "Gateway to Dis"]), waiting(battleline=["Troll", "Bad Penny"]))
    ada.play("Loot the Bodies")
    ada.play("Gateway to Dis")
    assert ada.aember == 2


def test_t28_healing_or_warding_a_tagged_card_does_not_save_it(table):
    _, ben = cast(table, Deal(3, ENEMY), ["Hopeful"], prop("Hopeful", Destroyed(Heal(ALL).then(Ward(THIS)))))
    assert ben.pile("discard") == ["Hopeful"]


def test_t28_abilities_gained_after_the_tag_do_not_resolve(table):
    _, ben = cast(
        table, Destroy(ENEMY), ["Late"], prop("Late", Destroyed(Gain(1).then(ThisTurn(gets(Destroyed(Gain(5)))))))
    )
    assert ben.aember == 1


def test_t29_a_card_that_returns_is_new(table):
    worn = Placed("Troll", damage=2, stunned=True, enraged=True, counters={"power": 2})
    again = Choose(ENEMY).then(ThisTurn(Gives(CHOSEN, Power(4))), Destroy(CHOSEN), PutIntoPlay(CHOSEN))
    ada, _ = cast(table, again, [worn])
    troll = ada["Troll"]
    assert (troll.power, troll.damage, troll.stunned, troll.enraged) == (8, 0, False, False)


def test_t29_aember_on_an_artifact_goes_to_the_supply(table):
    ada, ben = cast(table, Destroy(a(ARTIFACT)), [], artifacts=[Placed("Cannon", aember=3)])
    assert (ada.artifacts, ada.aember, ben.aember) == ([], 0, 0)


def test_t29_aember_is_released_before_leaves_play_triggers(table):
    thief = prop("Thief", After(leaves_play(CREATURE), Steal(1)))
    ada, ben = cast(table, ToHand(ENEMY), [Placed("Troll", aember=1), "Thief"], thief, answers=["Troll"])
    assert (ada.aember, ben.aember) == (0, 1)


def test_t31_a_departed_card_is_seen_as_it_last_was(table):
    line = ["Valdr", Placed("Troll", upgrades=("Blood of Titans",)), "Bumpsy", "Shooler"]
    ada, ben = cast(table, Destroy(ENEMY).then(Gain(power_of(IT)), Deal(1, Neighbors(IT))), line, answers=["Troll"])
    assert (ada.aember, damage(ben)) == (13, [1, 1, 0])


@pytest.mark.parametrize(("zone", "purged"), [("discard", True), ("hand", False), ("deck", False), ("archives", False)])
def test_t31_a_card_is_followed_only_into_a_discard_pile(table, zone, purged):
    _, ben = cast(table, EXITS[zone](ENEMY).then(Purge(IT)), ["Troll"])
    assert ben.pile("purged" if purged else zone) == ["Troll"]
