"""Playing, discarding and using cards."""

import pytest

from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import (
    ALPHA,
    ARTIFACT,
    CARD,
    CREATURE,
    DEPLOY,
    DISCARD,
    FRIENDLY_CREATURE,
    HAND,
    HAND_CARD,
    LOGOS,
    OMEGA,
    OPPONENT,
    THIS,
    YOU,
    Act,
    Action,
    After,
    Artifact,
    Count,
    Destroy,
    Discard,
    Draw,
    Gain,
    Lose,
    MayPlay,
    Omni,
    Play,
    PlayCard,
    PlayOnlyIf,
    PutIntoPlay,
    ReadyAndUse,
    Reap,
    Top,
    Upgrade,
    Use,
    a,
    aember_of,
    aember_on,
    at_start_of_turn,
    enters_play,
    host_gets,
    is_used,
    plays,
    reaps,
    uses,
)
from tests.plugins.keyforge.helpers import FILLER, active, damage, invent, prop, told, trick, waiting


def test_b22_b39_a_constant_ability_works_exhausted_and_is_no_use(table):
    ada, _ = table.seat(active(battleline=[Placed("Bulwark", exhausted=True), "Troll", "Bumpsy"]))
    assert [(card.power, card.armor) for card in ada.player.battleline] == [(4, 2), (8, 2), (5, 0)]
    assert ada.can("reap troll")


def test_b23_b24_b28_cards_arrive_exhausted_and_cost_nothing(table):
    ada, _ = table.seat(active(aember=2, hand=["Troll", "Cannon"]))
    ada.play("Troll")
    ada.play("Cannon")
    assert (ada.battleline, ada.artifacts, ada.aember, ada.options) == (["Troll"], ["Cannon"], 2, ["end"])
    assert ada["Troll"].exhausted
    assert ada["Cannon"].exhausted


def test_b25_icons_resolve_from_the_top_with_the_card_in_play_and_before_play(table):
    invent(table, prop("Miser", Play(Gain(aember_on())), aember=1))
    miser = Placed("Miser", icons=("draw", "discard", "capture"))
    ada, ben = table.seat(active(hand=[miser], deck=["Troll"]), waiting(aember=2))
    ada.play("Miser")
    assert (ada.pile("discard"), ada["Miser"].aember, ada.aember, ben.aember) == (["Troll"], 1, 2, 1)


def test_b26_a_damage_icon_must_hit_a_friend_when_there_is_no_other(table):
    ada, _ = table.seat(active(hand=[Placed("Cannon", icons=("damage", "amber"))], battleline=["Troll"]))
    ada.play("Cannon")
    assert (damage(ada), ada.aember) == ([1], 1)


def test_b26_a_discard_icon_takes_any_house_and_a_capture_icon_any_friend(table):
    hand = [Placed("Cannon", icons=("discard", "capture")), "Punch", Placed("Fear", house="dis")]
    ada, _ = table.seat(active(hand=hand, battleline=["Troll", "Valdr"]), waiting(aember=1, battleline=["Urchin"]))
    ada.play("Cannon", "Fear")
    assert ada.options == ["troll", "valdr"]
    ada.choose("Valdr")
    assert (ada.hand, ada["Valdr"].aember) == (["Punch"], 1)


def test_b27_b66_an_action_does_what_it_can_and_is_then_discarded(table):
    ada, _ = table.seat(active(hand=["Gateway to Dis"]))
    ada.play("Gateway to Dis")
    assert (ada.chains, ada.pile("discard")) == (3, ["Gateway to Dis"])


@pytest.mark.parametrize(
    ("flank", "line"), [("left", ["Troll", "Valdr", "Urchin"]), ("right", ["Valdr", "Urchin", "Troll"])]
)
def test_b29_a_creature_joins_at_either_end(table, flank, line):
    ada, _ = table.seat(active(hand=["Troll"], battleline=["Valdr", "Urchin"]))
    ada.play("Troll")
    assert ada.options == ["left", "right"]
    ada.choose(flank)
    assert ada.battleline == line


def test_b29_b30_gaps_close_and_make_new_neighbors(table):
    ada, ben = table.seat(active(hand=["Punch"]), waiting(battleline=["Bulwark", "Dust Pixie", "Troll", "Valdr"]))
    assert [card.armor for card in ben.player.battleline] == [2, 2, 0, 0]
    ada.play("Punch", "Dust Pixie")
    assert [card.armor for card in ben.player.battleline] == [2, 2, 0]


@pytest.mark.parametrize(
    ("line", "cost"),
    [(["Titan Mechanic"], 5), (["Troll", "Titan Mechanic"], 5), (["Troll", "Titan Mechanic", "Valdr"], 6)],
)
def test_b30_the_end_creatures_are_on_a_flank(table, line, cost):
    ada, _ = table.seat(active(battleline=line))
    assert ada.key_cost == cost


def test_b31_an_upgrade_goes_on_any_creature_and_falls_with_it(table):
    ada, ben = table.seat(active(hand=["Blood of Titans", "Blood of Titans", "Fear"]), waiting(battleline=["Troll"]))
    ada.play("Blood of Titans")
    assert ben["Troll"].power == 13
    ada.play("Fear")
    assert (sorted(ada.pile("discard")), ben.hand) == (["Blood of Titans", "Fear"], ["Troll"])
    assert not ada.can("play blood of titans")


def test_b32_a_discarded_card_does_nothing(table):
    ada, _ = table.seat(active(hand=["Punch"], battleline=["Troll"]))
    ada.discard("Punch")
    assert (ada.aember, damage(ada), ada.pile("discard")) == (0, [0], ["Punch"])


@pytest.mark.parametrize(
    ("house", "answers", "gained"), [("brobnar", ["gadget 2"], 1), ("brobnar", ["gadget"], 2), ("dis", [], 2)]
)
def test_b33_b34_b35_one_use_resolves_one_ability_and_omni_works_off_house(table, house, answers, gained):
    invent(table, Artifact("Gadget", Omni(Gain(2)), Act(Gain(1))))
    ada, _ = table.seat(active(artifacts=[Placed("Gadget", house=house)]))
    ada.use("Gadget", *answers)
    assert (ada.aember, ada.options) == (gained, ["end"])


def test_b36_t14_a_reap_gains_first_and_then_opens_one_window(table):
    invent(table, prop("Farmer", Reap(Gain(aember_of(YOU)))), prop("Clerk", After(is_used(CREATURE), Lose(1))))
    ada, _ = table.seat(active(aember=1, battleline=["Farmer", "Clerk"]))
    ada.reap("Farmer")
    assert (ada.aember, ada["Farmer"].exhausted, ada.options) == (2, True, ["farmer", "clerk"])
    ada.choose("Clerk")
    assert ada.aember == 2


@pytest.mark.parametrize("move", ["play Punch", "discard Punch", "reap Troll"])
def test_b51_alpha_must_come_first_in_its_step(table, move):
    invent(table, Action("Dawn", ALPHA))
    ada, ben = table.seat(active(hand=["Dawn", "Punch"], battleline=["Troll"]), waiting())
    assert ada.can("play dawn")
    ada.move(move)
    assert not ada.can("play dawn")
    ada.end_turn()
    ben.end_turn()
    assert ada.can("play dawn")


def test_b51_what_was_done_in_an_earlier_step_does_not_spoil_alpha(table):
    invent(table, Action("Dawn", ALPHA), prop("Miller", at_start_of_turn(YOU, Discard(Top()))))
    ada, _ = table.seat(waiting(hand=["Dawn"], battleline=["Miller"], deck=["Troll"]))
    assert (ada.pile("discard"), ada.can("play dawn")) == (["Troll"], True)


def test_b52_t11_omega_ends_the_step_once_all_that_is_pending_resolves(table):
    invent(table, prop("Dusk", OMEGA, Play(Destroy(THIS).then(PlayCard(Top())))))
    ada, ben = table.seat(active(hand=["Dusk", "Punch"], deck=["Dust Pixie", *FILLER]), waiting())
    ada.play("Dusk")
    assert (ada.battleline, ada.aember, len(ada.hand)) == (["Dust Pixie"], 2, 6)
    assert ben.can("end")


@pytest.mark.parametrize("card", ["Sapper", "Trick"], ids=["played", "b70-put-into-play"])
def test_b55_deploy_goes_anywhere_in_the_line(table, card):
    invent(table, prop("Sapper", DEPLOY), trick(PutIntoPlay(a(HAND_CARD))))
    ada, _ = table.seat(active(hand=["Sapper", "Trick"], battleline=["Troll", "Valdr"]))
    ada.play(card, "Valdr")
    assert ada.battleline == ["Troll", "Sapper", "Valdr"]


def test_b61_enhance_does_nothing_in_play(table):
    ada, ben = table.seat(active(hand=["Bloodwing"]), waiting(aember=2))
    ada.play("Bloodwing")
    assert (ada["Bloodwing"].power, ben.aember) == (2, 2)


def test_b62_t17_a_stunned_creatures_use_only_removes_the_stun(table):
    invent(table, prop("Clerk", After(is_used(CREATURE), Gain(3)), After(reaps(CREATURE), Gain(10))))
    ada, _ = table.seat(
        active(hand=["Tremor"], battleline=[Placed("Troll", stunned=True)]), waiting(battleline=["Clerk"])
    )
    ada.play("Tremor", "Troll")
    assert ada.options == ["unstun troll", "end"]
    ada.move("unstun Troll")
    assert (ada["Troll"].stunned, ada["Troll"].exhausted, ada.aember, ada.player.opponent.aember) == (False, True, 0, 3)


@pytest.mark.parametrize("enemies", [[], ["Urchin"]])
def test_t17_a_stunned_creature_told_to_fight_needs_no_enemy(table, enemies):
    ada, _ = table.seat(active(hand=["Anger"], battleline=[Placed("Troll", stunned=True)]), waiting(battleline=enemies))
    ada.play("Anger")
    assert (ada["Troll"].stunned, ada["Troll"].exhausted, told(table, "fights")) == (False, True, False)


def test_t17_omni_lets_a_stun_be_shaken_off_out_of_house(table):
    invent(table, prop("Monk", Omni(Gain(1))))
    ada, _ = table.seat(active(battleline=[Placed(name, house="dis", stunned=True) for name in ("Monk", "Troll")]))
    assert ada.options == ["unstun monk", "end"]


def test_t17_a_stunned_creature_keeps_its_keywords_and_fights_back(table):
    ada, ben = table.seat(
        active(battleline=["Troll"]), waiting(battleline=[Placed("Champion Anaphiel", stunned=True), "Urchin"])
    )
    ada.fight("Troll")
    assert (damage(ada), ben.battleline) == ([6], ["Urchin"])


def test_b63_an_enraged_creature_must_fight_and_is_then_calm(table):
    ada, _ = table.seat(active(battleline=[Placed("Troll", enraged=True)]), waiting(battleline=["Urchin"]))
    assert ada.options == ["fight troll", "end"]
    ada.fight("Troll")
    assert not ada["Troll"].enraged


def test_t18_with_no_fight_to_be_had_it_may_reap_and_stays_enraged(table):
    ada, _ = table.seat(active(battleline=[Placed("Troll", enraged=True)]))
    ada.reap("Troll")
    assert (ada.aember, ada["Troll"].enraged) == (1, True)


def test_b65_card_text_beats_the_rules(table):
    ada, _ = table.seat(active(hand=["Silvertooth"]))
    ada.play("Silvertooth")
    assert ada.can("reap silvertooth")


def test_b67_an_ability_resolves_in_the_order_of_its_text(table):
    invent(table, trick(Lose(2).then(Gain(3))))
    ada, _ = table.seat(active(hand=["Trick"]))
    ada.play("Trick")
    assert ada.aember == 3


def test_b68_the_houses_of_the_booklet_and_of_the_sets(table):
    booklet = "brobnar dis ekwidon geistoid logos mars sanctum saurian shadows staralliance unfathomable untamed"
    assert set(table.rules.ruleset.houses) >= {*booklet.split(), "redemption", "ouboros", "skyborn"}


def test_b70_an_upgrades_action_is_used_through_its_creature(table):
    invent(table, Upgrade("Wand", host_gets(Act(Gain(2)))))
    ada, _ = table.seat(active(battleline=[Placed("Troll", upgrades=(Placed("Wand", house="dis"),))]))
    ada.use("Troll")
    assert (ada.aember, ada["Troll"].exhausted) == (2, True)


@pytest.mark.parametrize(
    ("card", "aember", "left"),
    [("Truebaru", 3, 0), ("Truebaru", 2, None), ("Kelifi Dragon", 7, 7), ("Kelifi Dragon", 6, None)],
)
def test_t9_conditions_and_prices_come_first(table, card, aember, left):
    ada, _ = table.seat(active(aember=aember, hand=[card]))
    assert ada.can(f"play {card}") == (left is not None)
    if left is not None:
        ada.play(card)
        assert ada.aember == left


def test_t9_an_action_is_in_no_pile_while_it_resolves(table):
    invent(table, trick(Gain(Count(CARD.in_((HAND, DISCARD)))).then(Draw(5))))
    ada, _ = table.seat(active(hand=["Trick"], discard=["Troll"]))
    ada.play("Trick")
    assert (ada.aember, ada.hand, ada.pile("discard")) == (1, ["Troll"], ["Trick"])


def test_t9_a_creature_killed_by_its_icons_resolves_the_rest_but_not_its_play(table):
    ada, ben = table.seat(active(hand=[Placed("Urchin", icons=("damage", "amber"))]), waiting(aember=2))
    ada.play("Urchin")
    assert (ada.pile("discard"), ada.aember, ben.aember) == (["Urchin"], 1, 2)


def test_t9_each_damage_icon_is_a_hit_of_its_own(table):
    ada, ben = table.seat(
        active(hand=[Placed("Cannon", icons=("damage",) * 2)]), waiting(battleline=[Placed("Troll", warded=True)])
    )
    ada.play("Cannon")
    assert damage(ben) == [1]


@pytest.mark.parametrize(("card", "gained"), [("Herald", 1), ("Hunting Witch", 0)])
def test_t9_a_card_sees_its_own_arrival_unless_it_says_another(table, card, gained):
    invent(table, prop("Herald", After(plays(YOU, CREATURE), Gain(1))))
    ada, _ = table.seat(active(hand=[card]))
    ada.play(card)
    assert ada.aember == gained


@pytest.mark.parametrize(
    ("top", "line", "deck"), [("Urchin", ["Urchin"], []), ("Kelifi Dragon", [], ["Kelifi Dragon"])]
)
def test_t10_an_effect_plays_past_house_and_first_turn_but_not_past_conditions(table, top, line, deck):
    ada, ben = table.seat(active(hand=["Wild Wormhole"], deck=[Placed(top, house="mars")]), waiting(aember=1), turn=1)
    ada.play("Wild Wormhole")
    assert (ada.battleline, ada.pile("deck"), ben.aember) == (line, deck, 1 - len(line))


def test_t10_putting_into_play_is_only_an_entrance(table):
    usher = prop("Usher", After(enters_play(CREATURE), Gain(1)), After(plays(YOU, CREATURE), Gain(10)))
    invent(table, trick(PutIntoPlay(Top())), usher, prop("Star", Play(Gain(100)), PlayOnlyIf(None), aember=3))
    ada, _ = table.seat(active(hand=["Trick"], deck=["Star"], battleline=["Usher"]))
    ada.play("Trick", "right")
    assert (ada.battleline, ada.aember, ada["Star"].exhausted) == (["Usher", "Star"], 1, True)


def test_t12_plays_and_uses_of_one_name_stop_at_six(table):
    ada, ben = table.seat(
        active(hand=["Troll"] * 4 + ["Anger"], battleline=["Troll"] * 4), waiting(battleline=["Urchin"])
    )
    for _ in range(3):
        ada.play("Troll", "right")
        ada.reap("Troll")
    assert set(ada.options) == {"play anger", "discard anger", "discard troll", "end"}
    ada.play("Anger", "Troll")
    assert not told(table, "fights")
    ada.end_turn()
    ben.end_turn()
    assert ada.can("play troll")


def test_t12_the_rule_of_six_ends_a_creature_that_reuses_itself(table):
    invent(table, prop("Busybody", Reap(ReadyAndUse(THIS))))
    ada, _ = table.seat(active(battleline=["Busybody"]))
    ada.reap("Busybody")
    assert (ada.aember, ada["Busybody"].exhausted, ada.options) == (6, False, ["end"])


def test_t12_triggered_abilities_do_not_count(table):
    ada, _ = table.seat(active(hand=["Troll"] * 4 + ["Valdr"] * 4, battleline=["Hunting Witch"]))
    for name in ada.hand:
        ada.play(name, "left")
    ada.reap("Hunting Witch")
    assert ada.aember == 9


def test_t13_allowances_add_up(table):
    ada, _ = table.seat(Side(house=LOGOS, hand=["Phase Shift"] * 2 + ["Virtuous Works"] * 3))
    for name in ada.hand[:4]:
        ada.play(name)
    assert (ada.aember, ada.options) == (6, ["end"])


def test_t13_an_allowance_is_spent_even_by_a_card_that_did_not_need_it(table):
    ada, _ = table.seat(active(hand=["Phase Shift", "Punch", Placed("Fear", house="dis")]))
    ada.play("Phase Shift")
    assert ada.can("play fear")
    ada.play("Punch")
    assert not ada.can("play fear")


@pytest.mark.parametrize(("spent", "playable"), [("Broad", False), ("Narrow", True)])
def test_t13_the_active_player_picks_among_allowances(table, spent, playable):
    invent(table, prop("Broad", MayPlay(CARD, 1)), prop("Narrow", MayPlay(ARTIFACT, 1)))
    ada, _ = table.seat(
        active(hand=[Placed(name, house="dis") for name in ("Cannon", "Fear")], battleline=["Broad", "Narrow"])
    )
    ada.play("Cannon", spent)
    assert ada.can("play fear") == playable


@pytest.mark.parametrize("aember", [0, 1])
def test_t15_a_price_is_paid_before_the_use_and_the_window_comes_after(table, aember):
    invent(table, Artifact("Mint", Act(Gain(aember_of(OPPONENT))), After(uses(YOU), Gain(aember_of(YOU)))))
    ada, ben = table.seat(active(aember=aember, artifacts=["Mint"]), waiting(battleline=["Tentacus"]))
    assert ada.can("use mint") == bool(aember)
    if aember:
        ada.use("Mint")
        assert (ada.aember, ben.aember) == (2, 1)


@pytest.mark.parametrize(("exhausted", "gained"), [(False, 1), (True, 0)])
def test_t16_an_effect_uses_a_card_of_any_house_if_it_is_ready(table, exhausted, gained):
    invent(table, trick(Use(a(FRIENDLY_CREATURE))))
    ada, _ = table.seat(active(hand=["Trick"], battleline=[Placed("Troll", house="dis", exhausted=exhausted)]))
    ada.play("Trick")
    assert ada.aember == gained


def test_t16_ready_and_fight_with_no_enemy_leaves_it_ready(table):
    ada, _ = table.seat(active(hand=["Anger"], battleline=[Placed("Troll", exhausted=True)]))
    ada.play("Anger")
    assert ada.can("reap troll")


def test_t16_a_restriction_binds_effects_too(table):
    ada, ben = table.seat(
        active(hand=["Foggify"], battleline=["Dust Pixie"]), waiting(hand=["Anger"], battleline=["Troll"])
    )
    ada.play("Foggify")
    ada.end_turn()
    ben.play("Anger")
    assert (ada.battleline, ben.options) == (["Dust Pixie"], ["reap troll", "end"])
