"""The terms that several sets share."""

import pytest

from forgehall_keyforge.model import events
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import (
    ALL,
    ARCHIVED_CARD,
    ARTIFACT,
    BROBNAR,
    CENTER,
    CREATURE,
    DECK,
    DIS,
    DISCARDED_CARD,
    EACH_PLAYER,
    ELUSIVE,
    ENEMY_CREATURE,
    FRIENDLY_CREATURE,
    GIVER,
    HAND_CARD,
    INVULNERABLE,
    IT,
    MARS,
    OPPONENT,
    TAUNT,
    THIS,
    TREACHERY,
    VERSATILE,
    YOU,
    Act,
    AddCounters,
    After,
    Archive,
    Artifact,
    BelongsTo,
    Blank,
    Cannot,
    ChangeHouse,
    Count,
    Deal,
    Destroy,
    Destroyed,
    Discard,
    Exalt,
    Exhaust,
    ForEach,
    Gain,
    GainChains,
    Gigantic,
    Gives,
    Happening,
    If,
    KeysCost,
    Lose,
    MostPowerful,
    MoveAember,
    MoveToFlank,
    OpponentsNextTurn,
    Pay,
    Play,
    PlayCard,
    Power,
    Purge,
    PutIntoPlay,
    PutUnder,
    Random,
    Reap,
    Refill,
    Repeat,
    ResolveIcons,
    Scrap,
    Search,
    ShuffleIn,
    Skips,
    Steal,
    Stun,
    SwapWith,
    TakeControl,
    ThisTurn,
    ThisWay,
    ThroughYourNextTurn,
    ToDeck,
    ToHand,
    Top,
    Unforge,
    UntilYourNextTurn,
    a,
    aember_of,
    counters_on,
    each,
    enters_play,
    gets,
    hand_of,
    has_key,
    haunted,
    icons_on,
    is_destroyed,
    keys_of,
    least_powerful,
    one_of,
    plays,
    reaps,
    several,
    while_yours,
)
from tests.plugins.keyforge.helpers import FILLER, active, damage, invent, prop, told, trick, waiting

GIANT = Gigantic("Colossus", Play(Gain(10)), power=12, aember=2)
HALVES = ["colossus", "colossus2"]


def test_x1_both_halves_are_one_play_and_one_creature(table):
    invent(table, GIANT)
    ada, _ = table.seat(active(hand=HALVES, battleline=["Hunting Witch"]))
    assert [words for words in ada.options if words.startswith("play")] == ["play colossus"]
    ada.play("Colossus", "right")
    assert (ada.hand, ada.battleline, ada["Colossus"].power, ada.aember) == ([], ["Hunting Witch", "Colossus"], 12, 13)


@pytest.mark.parametrize("half", HALVES)
def test_x1_one_half_can_only_be_discarded(table, half):
    invent(table, GIANT)
    ada, _ = table.seat(active(hand=[half]))
    assert ada.options == ["discard colossus", "end"]


@pytest.mark.parametrize(
    ("word", "zone"), [(Destroy, "discard"), (ToHand, "hand"), (Archive, "archives"), (Purge, "purged")]
)
def test_x1_it_leaves_play_as_two_cards(table, word, zone):
    invent(table, GIANT, trick(word(a(CREATURE))))
    ada, ben = table.seat(active(hand=["Trick"]), waiting(battleline=["Colossus"]))
    ada.play("Trick")
    assert ben.pile(zone) == ["Colossus"] * 2


@pytest.mark.parametrize("word", [PlayCard, PutIntoPlay])
@pytest.mark.parametrize("half", HALVES)
def test_x1_an_effect_cannot_bring_in_one_half(table, word, half):
    invent(table, GIANT, trick(word(Top())))
    ada, _ = table.seat(active(hand=["Trick", *(each for each in HALVES if each != half)], deck=[half]))
    ada.play("Trick")
    assert (ada.battleline, ada.pile("deck")) == ([], ["Colossus"])


def test_x1_a_search_may_take_halves_of_different_creatures(table):
    ada, _ = table.seat(active(hand=["Build Your Champion"], deck=["zomok", "Troll"], discard=["kulsha2"]))
    ada.play("Build Your Champion", "Zomok", "Kulsha")
    assert sorted(ada.pile("archives")) == ["Kulsha", "Zomok"]


@pytest.mark.parametrize(("cards", "gained"), [(9, 0), (10, 1)])
def test_x2_ten_discards_haunt_a_player(table, cards, gained):
    invent(table, trick(If(haunted(), Gain(1))))
    ada, _ = table.seat(active(hand=["Trick"], discard=FILLER[:cards]), waiting(discard=FILLER))
    ada.play("Trick")
    assert ada.aember == gained


@pytest.mark.parametrize(
    ("cards", "scrapped"),
    [(a(HAND_CARD), 1), (Random(HAND_CARD), 1), (Top(), 0), (a(ARCHIVED_CARD), 0), (hand_of(OPPONENT), 0)],
    ids=["hand", "random", "deck", "archives", "opponent"],
)
def test_x3_scrap_resolves_only_from_the_active_players_hand(table, cards, scrapped):
    invent(table, trick(Discard(cards)), prop("Junk", Scrap(Gain(Count(DISCARDED_CARD)))))
    ada, ben = table.seat(active(hand=["Trick", "Junk"], deck=["Junk"], archives=["Junk"]), waiting(hand=["Junk"]))
    ada.play("Trick")
    assert "Junk" in ada.pile("discard") + ben.pile("discard")
    assert (ada.aember, ben.aember) == (scrapped, 0)


def test_x4_versatile_cards_are_used_but_not_played_off_house(table):
    invent(table, prop("Drifter", VERSATILE), Artifact("Gadget", VERSATILE, Act(Gain(1))))
    drifter = Placed("Drifter", house="dis")
    ada, _ = table.seat(active(hand=[drifter], battleline=[drifter], artifacts=[Placed("Gadget", house="dis")]))
    assert (ada.options, ada["Drifter"].houses) == (["reap drifter", "use gadget", "end"], (DIS,))


@pytest.mark.parametrize(("word", "pools"), [(PlayCard, (1, 5)), (PutIntoPlay, (0, 0))])
def test_x5_treachery_changes_sides_by_any_entrance_and_its_text_follows(table, word, pools):
    invent(table, trick(word(Top())), prop("Turncoat", TREACHERY, Play(Gain(5)), aember=1))
    ada, ben = table.seat(active(hand=["Trick"], deck=["Turncoat"]), waiting(battleline=["Troll"]))
    ada.play("Trick", "left")
    assert (ben.battleline, (ada.aember, ben.aember)) == (["Turncoat", "Troll"], pools)


def test_x6_the_invulnerable_survive_all_but_other_exits(table):
    invent(table, prop("Ghost", INVULNERABLE, power=0))
    ada, ben = table.seat(active(hand=["Punch", "Gateway to Dis", "Fear"]), waiting(battleline=["Ghost"]))
    ada.play("Punch")
    ada.play("Gateway to Dis")
    assert damage(ben) == [0]
    ada.play("Fear")
    assert ben.hand == ["Ghost"]


def test_x7_a_creature_put_under_a_card_leaves_play(table):
    invent(table, prop("Grafter", Act(PutUnder(a(ENEMY_CREATURE), face_up=True))))
    ada, ben = table.seat(
        active(battleline=["Grafter"], hand=["Gateway to Dis"]), waiting(battleline=[Placed("Murmook", aember=1)])
    )
    ada.use("Grafter")
    assert (ben.battleline, ada.aember, ada.key_cost) == ([], 1, 6)
    assert "murmook" in str(table.game.view(None))
    ada.play("Gateway to Dis")
    assert ben.pile("discard") == ["Murmook"]


@pytest.mark.parametrize("house", [BROBNAR, DIS])
def test_x8_x33_a_house_icon_adds_a_house_and_nothing_else(table, house):
    invent(table, prop("Envoy", Play(Gain(icons_on(THIS)))))
    ada, _ = table.seat(active(house=house, hand=[Placed("Envoy", icons=("dis", "amber"))]))
    ada.play("Envoy")
    assert (ada["Envoy"].houses, ada.aember) == ((BROBNAR, DIS), 2)


def test_x8_x37_the_active_player_picks_one_of_a_cards_houses_and_it_replaces_the_active_one(table):
    invent(table, trick(ChangeHouse(Top())))
    ada, _ = table.seat(
        active(
            hand=["Trick", "Punch", Placed("Fear", house="mars")], deck=[Placed("Troll", house="dis", icons=("mars",))]
        )
    )
    ada.play("Trick")
    assert ada.options == ["dis", "mars"]
    ada.choose(MARS)
    assert (ada.can("play fear"), ada.can("play punch")) == (True, False)


def test_x9_splash_lands_in_the_same_batch(table):
    ada, ben = table.seat(
        active(hand=["Booby Trap"]), waiting(battleline=["Troll", Placed("Bulwark", damage=3), Placed("Valdr")])
    )
    ada.play("Booby Trap")
    assert (ben.battleline, damage(ben)) == (["Troll", "Valdr"], [0, 0])


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        (has_key("red", YOU), False),
        (has_key("blue", YOU), True),
        (has_key("red"), True),
        (has_key("yellow"), False),
        (keys_of(EACH_PLAYER).exactly(2), True),
    ],
)
def test_x10_key_colours_are_yours_or_anyones(table, test, holds):
    invent(table, trick(If(test, Gain(1))))
    ada, _ = table.seat(active(keys=["blue"], hand=["Trick"]), waiting(keys=["red"]))
    ada.play("Trick")
    assert ada.aember == holds


def test_x11_named_counters_mean_only_what_their_card_says(table):
    invent(table, prop("Hourglass", Act(AddCounters(2, kind="time").then(Gain(counters_on(kind="time"))))))
    ada, _ = table.seat(active(battleline=[Placed("Hourglass", counters={"warrant": 4})]))
    ada.use("Hourglass")
    assert (ada["Hourglass"].power, ada.aember) == (3, 2)


def test_x12_lasting_effects_stack_cover_arrivals_and_outlive_their_source(table):
    invent(table, prop("Drummer", Play(ThisTurn(Gives(FRIENDLY_CREATURE, Power(1))).then(Destroy(THIS)))))
    ada, _ = table.seat(active(hand=["Drummer", "Drummer", "Troll"]), waiting())
    for name in ada.hand:
        ada.play(name)
    assert ada["Troll"].power == 10
    ada.end_turn()
    assert ada["Troll"].power == 8


@pytest.mark.parametrize(("plays_now", "gained"), [(0, 0), (2, 1)])
def test_x12_the_next_time_this_turn_is_spent_once_or_lapses(table, plays_now, gained):
    invent(table, trick(ThisTurn(After(plays(YOU, CREATURE), Gain(1)), once=True)))
    ada, ben = table.seat(active(hand=["Trick", *["Troll"] * 3], battleline=["Valdr"]), waiting())
    ada.play("Trick")
    for _ in range(plays_now):
        ada.play("Troll", "left")
    ada.end_turn()
    ben.end_turn()
    ada.play("Troll", "left")
    assert ada.aember == gained


@pytest.mark.parametrize(
    ("span", "turns"),
    [(ThisTurn, [0]), (OpponentsNextTurn, [1]), (UntilYourNextTurn, [0, 1]), (ThroughYourNextTurn, [0, 1, 2])],
)
@pytest.mark.parametrize("own", [True, False], ids=["own-turn", "opponents-turn"])
def test_x12_each_span_covers_its_turns(table, span, turns, own):
    if not own:
        turns = {ThisTurn: [0], OpponentsNextTurn: [2], UntilYourNextTurn: [0], ThroughYourNextTurn: [0, 1]}[span]
    lasting = span(KeysCost(1))
    invent(table, trick(lasting if own else OPPONENT.does(lasting)))
    seats = table.seat(active(hand=["Trick"]), waiting())
    seats[0].play("Trick")
    for turn in range(4):
        assert seats[0].key_cost == 6 + (turn in turns)
        seats[turn % 2].end_turn()


@pytest.mark.parametrize(
    ("repeat", "aember"),
    [
        (Repeat(Gain(1), aember_of(YOU).less_than(4)), 4),
        (Repeat(Gain(1), once=True), 2),
        (Repeat(Gain(1).then(Deal(1, THIS)), aember_of(YOU).less_than(9)), 3),
    ],
    ids=["this-effect", "the-preceding-effect", "stops-with-its-card"],
)
def test_x13_repeats(table, repeat, aember):
    invent(table, prop("Parrot", Act(repeat)))
    ada, _ = table.seat(active(battleline=["Parrot"]))
    ada.use("Parrot")
    assert ada.aember == aember


def test_x14_the_count_is_fixed_first_and_each_round_picks_afresh(table):
    invent(table, trick(ForEach(Count(FRIENDLY_CREATURE), Destroy(a(CREATURE)))))
    ada, ben = table.seat(
        active(hand=["Trick"], battleline=["Troll", "Valdr"]), waiting(battleline=["Urchin", "Bumpsy"])
    )
    ada.play("Trick", "Troll", "Urchin")
    assert (ada.battleline, ben.battleline) == (["Valdr"], ["Bumpsy"])


@pytest.mark.parametrize(
    ("first", "troll", "done"),
    [
        (Destroy(a(CREATURE)), {}, True),
        (Destroy(a(CREATURE)), {"warded": True}, False),
        (Destroy(several(2, CREATURE)), {}, False),
        (Exhaust(a(CREATURE)), {}, True),
        (Exhaust(a(CREATURE)), {"exhausted": True}, False),
        (Lose(1), {}, True),
        (Lose(2), {}, False),
    ],
)
def test_x15_if_you_do_needs_it_done_in_full(table, first, troll, done):
    invent(table, trick(first.if_you_do(GainChains(1), GainChains(2))))
    ada, _ = table.seat(active(aember=1, hand=["Trick"], battleline=[Placed("Troll", **troll)]))
    ada.play("Trick")
    assert ada.chains == (1 if done else 2)


def test_x15_this_way_counts_only_what_this_resolution_achieved(table):
    keg = prop("Keg", Destroyed(Destroy(each(ARTIFACT))))
    invent(table, keg, trick(Destroy(each(CREATURE)).then(Gain(Count(ThisWay("destroyed"))))))
    ada, ben = table.seat(
        active(hand=["Trick"]), waiting(battleline=["Keg", "Valdr", Placed("Troll", warded=True)], artifacts=["Cannon"])
    )
    ada.play("Trick")
    assert (ada.aember, len(ben.pile("discard"))) == (2, 3)


@pytest.mark.parametrize("exhausted", [False, True])
def test_x16_using_an_enemy_card_as_yours(table, exhausted):
    ada, ben = table.seat(
        active(hand=["Remote Access"], deck=["Troll"]),
        waiting(artifacts=[Placed("Library of Babble", exhausted=exhausted)], deck=["Fear"]),
    )
    ada.play("Remote Access")
    assert (ada.hand, ben.hand, ben["Library of Babble"].exhausted) == (["Troll"] * (not exhausted), [], True)


def test_x16_playing_an_enemy_card_as_yours(table):
    invent(table, trick(PlayCard(Top(2, holder=OPPONENT))))
    ada, ben = table.seat(active(hand=["Trick"]), waiting(deck=["Dust Pixie", "Ghostly Hand"], aember=1))
    ada.play("Trick")
    assert (ada.aember, ada["Dust Pixie"].owner, ben.pile("discard")) == (5, 1, ["Ghostly Hand"])


def test_x17_a_creature_changes_sides_as_it_is_and_does_not_enter_play(table):
    invent(table, trick(TakeControl(a(ENEMY_CREATURE))), prop("Usher", After(enters_play(CREATURE), Gain(1))))
    troll = Placed("Troll", exhausted=True, damage=1, aember=2, counters={"power": 1}, upgrades=("Blood of Titans",))
    ada, _ = table.seat(active(hand=["Trick"], battleline=["Usher"]), waiting(battleline=[troll]))
    ada.play("Trick", "left")
    troll = ada["Troll"]
    assert (ada.battleline, ada.aember, troll.upgrades[0].controller) == (["Troll", "Usher"], 0, 1)
    assert (troll.exhausted, troll.damage, troll.aember, troll.power) == (True, 1, 2, 14)


def test_t6_x17_the_newest_control_holds_and_then_the_one_before(table):
    ada, ben = table.seat(
        active(hand=["Collar of Subordination"]), waiting(hand=["Harland Mindlock", "Punch"], battleline=["Troll"])
    )
    ada.play("Collar of Subordination")
    ada.end_turn()
    ben.play("Harland Mindlock", "left")
    assert (ada.battleline, ben.battleline) == ([], ["Troll", "Harland Mindlock"])
    ben.play("Punch", "Harland Mindlock")
    assert (ada.battleline, ben.battleline) == (["Troll"], [])


def test_x18_gained_text_speaks_as_the_card_that_has_it(table):
    invent(table, prop("Patron", Gives(ENEMY_CREATURE, Reap(Gain(1).then(Exalt(), Stun(GIVER))))))
    ada, ben = table.seat(active(battleline=["Valdr", "Valdr"]), waiting(battleline=["Patron"]))
    ada.reap("Valdr")
    assert (ada.aember, [card.aember for card in ada.player.battleline], ben["Patron"].stunned) == (2, [1, 0], True)


def test_x19_a_house_replaces_all_others_whenever_control_is_yours(table):
    take = TakeControl(a(CREATURE))
    invent(
        table,
        trick(take.then(while_yours(BelongsTo(MARS)))),
        trick(take, "Grab"),
        trick(TakeControl(a(CREATURE), OPPONENT), "Gift"),
    )
    ada, _ = table.seat(active(hand=["Trick", "Gift", "Grab"]), waiting(battleline=[Placed("Troll", icons=("dis",))]))
    for name, houses in {"Trick": (MARS,), "Gift": (BROBNAR, DIS), "Grab": (MARS,)}.items():
        ada.play(name)
        assert ada.board.creatures()[0].houses == houses


def test_x20_archiving_takes_from_hand_and_a_spent_action_is_not_discarded(table):
    invent(table, prop("Clerk", After(Happening(events.DISCARDS), Gain(5))))
    ada, _ = table.seat(active(hand=["Labwork", "Troll"], battleline=["Clerk"], deck=FILLER))
    ada.play("Labwork")
    assert (ada.pile("archives"), ada.aember) == (["Troll"], 1)


@pytest.mark.parametrize("word", [None, Discard, Purge, ShuffleIn, ToHand, PlayCard, PutIntoPlay])
def test_x21_an_enemy_card_leaves_your_archives_only_for_its_owners_hand(table, word):
    invent(table, trick(Gain(Count(ARCHIVED_CARD)).then(*[word(a(ARCHIVED_CARD))] if word else [])))
    ada, ben = table.seat(active(hand=["Trick"], battleline=["Uxlyx the Zookeeper"]), waiting(battleline=["Troll"]))
    ada.reap("Uxlyx the Zookeeper")
    ada.play("Trick")
    if word is None:
        ada.end_turn()
        ben.end_turn()
        ada.choose("yes")
    assert (ada.aember, ada.pile("archives"), ben.hand) == (2, [], ["Troll"])


def test_x22_paying_and_moving_are_no_steal(table):
    invent(table, trick(OPPONENT.does(Pay(1)).then(Steal(1), MoveAember(1, OPPONENT, a(CREATURE)))))
    ada, ben = table.seat(active(hand=["Trick"]), waiting(aember=3, battleline=["The Vaultkeeper"]))
    ada.play("Trick")
    assert (ada.aember, ben.aember) == (1, 1)


@pytest.mark.parametrize("spent", [2, 3])
def test_x23_t33_spendable_aember_makes_forging_a_duty_and_is_split_by_choice(table, spent):
    ada, _ = table.seat(waiting(aember=4, artifacts=[Placed("Safe Place", aember=3)]))
    answers = {"red": "red", "two": spent}
    for _ in answers:
        ada.choose(answers[ada.options[0]])
    assert (ada.keys, ada.aember, ada["Safe Place"].aember) == (1, spent - 2, 3 - spent)


def test_x23_it_pays_for_keys_only(table):
    ada, _ = table.seat(active(hand=["Truebaru"], artifacts=[Placed("Safe Place", aember=3)]))
    assert not ada.can("play truebaru")


def test_x24_modifiers_add_up_and_plain_ones_hit_both(table):
    ada, ben = table.seat(active(battleline=["Murmook", "Murmook", "Titan Mechanic"]))
    assert (ada.key_cost, ben.key_cost) == (5, 7)


def test_x24_an_unforged_key_is_the_first_key_again(table):
    invent(table, trick(Unforge()))
    ada, ben = table.seat(active(hand=["Trick"], battleline=["Bronze Key Imp"]), waiting(keys=["red"], aember=6))
    ada.play("Trick")
    ada.end_turn()
    assert (ben.keys, ben.aember) == (0, 6)


def test_x25_a_sacrifice_is_a_destruction(table):
    invent(table, prop("Clerk", After(is_destroyed(ARTIFACT), Gain(1))))
    ada, _ = table.seat(active(artifacts=["The Sting"], battleline=["Clerk"]))
    ada.use("The Sting")
    assert (ada.pile("discard"), ada.aember) == (["The Sting"], 1)


@pytest.mark.parametrize(
    ("cards", "answers", "left"),
    [
        (MostPowerful(CREATURE), [], ["Troll", "Bumpsy", "Shooler"]),
        (MostPowerful(CREATURE, 3), ["Shooler"], ["Bumpsy"]),
        (least_powerful(CREATURE), ["Bumpsy"], ["Urchin", "Troll", "Shooler"]),
        (least_powerful(CREATURE, ALL), [], ["Urchin", "Troll"]),
    ],
)
def test_x26_power_is_current_and_the_active_player_settles_ties(table, cards, answers, left):
    invent(table, trick(Destroy(cards)))
    ada, ben = table.seat(
        active(hand=["Trick"]),
        waiting(battleline=[Placed("Urchin", counters={"power": 9}), "Troll", "Bumpsy", "Shooler"]),
    )
    ada.play("Trick", *answers)
    assert ben.battleline == left


@pytest.mark.parametrize("wounds", [[1], [0, 0], [0, 1, 0], [0, 0, 0, 0], [0, 0, 1, 0, 0]])
def test_x27_only_an_odd_line_has_a_center(table, wounds):
    invent(table, trick(Deal(1, each(CREATURE.where(CENTER)))))
    ada, _ = table.seat(active(hand=["Trick"], battleline=["Troll"] * len(wounds)))
    ada.play("Trick")
    assert damage(ada) == wounds


@pytest.mark.parametrize(
    ("effect", "answers", "line"),
    [
        (SwapWith(a(CREATURE)), ["Valdr"], ["Valdr", "Troll", "Dancer"]),
        (SwapWith(a(CREATURE)), ["Urchin"], ["Dancer", "Troll", "Valdr"]),
        (MoveToFlank(a(CREATURE)), ["Troll", "right"], ["Dancer", "Valdr", "Troll"]),
        (MoveToFlank(THIS), ["left"], ["Dancer", "Troll", "Valdr"]),
    ],
)
def test_x28_creatures_move_within_their_line(table, effect, answers, line):
    invent(table, prop("Dancer", Act(effect)))
    ada, ben = table.seat(active(battleline=["Dancer", "Troll", "Valdr"]), waiting(battleline=["Urchin"]))
    ada.use("Dancer", *answers)
    assert (ada.battleline, ben.battleline) == (line, ["Urchin"])


def test_x28_a_swapped_deck_is_turned_over_whole(table):
    ada, _ = table.seat(active(hand=["Reverse Time"], deck=["Troll", "Valdr"], discard=["Fear"]))
    ada.play("Reverse Time")
    assert (ada.pile("discard"), ada.pile("deck")) == (["Reverse Time", "Valdr", "Troll"], ["Fear"])


@pytest.mark.parametrize(
    ("answer", "deck"), [("Valdr", ["Valdr", "Fear", "Troll"]), ("done", ["Fear", "Troll", "Valdr"])]
)
def test_x29_a_search_may_fail_reveals_its_find_and_shuffles_first(table, answer, deck):
    invent(table, trick(Search(CREATURE.in_(DECK), ToDeck(IT))))
    ada, _ = table.seat(active(hand=["Trick"], deck=["Fear", "Troll", "Valdr"]))
    ada.play("Trick", answer)
    assert (ada.pile("deck"), told(table, "shuffles")) == (deck, True)
    assert (told(table, "Valdr"), told(table, "Troll")) == (answer == "Valdr", False)


def test_x29_shuffling_in_nothing_still_shuffles(table):
    invent(table, trick(ShuffleIn(each(DISCARDED_CARD))))
    ada, _ = table.seat(active(hand=["Trick"], deck=FILLER))
    ada.play("Trick")
    assert told(table, "shuffles")


def test_x30_an_option_that_does_nothing_may_be_chosen(table):
    invent(table, trick(one_of(Lose(2), Steal(1))))
    ada, _ = table.seat(active(aember=2, hand=["Trick"]))
    ada.play("Trick")
    ada.choose(ada.options[1])
    assert ada.aember == 2


def test_x32_a_triggered_effect_is_no_use(table):
    ada, ben = table.seat(active(battleline=["Replicator"]), waiting(battleline=["Dew Faerie"]))
    ada.reap("Replicator")
    assert (ada.aember, ben.aember, ben["Dew Faerie"].exhausted) == (2, 0, False)


def test_x33_resolving_icons_resolves_nothing_else(table):
    invent(table, trick(ResolveIcons(a(DISCARDED_CARD))))
    ada, _ = table.seat(
        active(hand=["Trick"], discard=[Placed("Punch", icons=("amber", "draw"))], deck=["Fear"], battleline=["Troll"])
    )
    ada.play("Trick")
    assert (ada.aember, ada.hand, damage(ada)) == (2, ["Fear"], [0])


def test_x34_a_blank_card_keeps_only_its_traits_power_and_armor(table):
    sage = prop(
        "Sage",
        ELUSIVE,
        KeysCost(1),
        Reap(Gain(5)),
        gets(Power(2)),
        After(reaps(CREATURE), Gain(5)),
        armor=1,
        traits="elf",
    )
    invent(
        table, sage, trick(ThisTurn(Gives(CREATURE, Blank())).then(ThisTurn(Gives(CREATURE, (TAUNT, Reap(Gain(5)))))))
    )
    ada, _ = table.seat(active(hand=["Trick"], battleline=["Sage"]))
    ada.play("Trick")
    ada.reap("Sage")
    sage = ada["Sage"]
    assert (ada.aember, ada.key_cost, sage.keywords, sage.traits, sage.power, sage.armor) == (1, 6, {}, ("elf",), 3, 1)


@pytest.mark.parametrize(("event", "by_ability"), [(events.READIES, False), (events.READIES_IN_STEP, True)])
def test_x35_cannot_ready_and_does_not_ready_in_the_step(table, event, by_ability):
    invent(table, Artifact("Tar", Cannot(Happening(event, card=CREATURE))))
    ada, _ = table.seat(active(hand=["Silvertooth", "Anger"], artifacts=["Tar"]), waiting())
    ada.play("Silvertooth")
    ada.reap("Silvertooth")
    ada.play("Anger")
    assert ada.can("reap silvertooth") == by_ability
    if by_ability:
        ada.reap("Silvertooth")
    ada.end_turn()
    assert ada["Silvertooth"].exhausted


@pytest.mark.parametrize(
    ("step", "state"),
    [(events.FORGE_STEP, (0, False, 5, 1)), (events.READY_STEP, (1, True, 5, 1)), (events.DRAW_STEP, (1, False, 0, 2))],
)
def test_x36_a_skipped_step_does_nothing(table, step, state):
    invent(table, prop("Idler", Skips(YOU, step)))
    ada, _ = table.seat(
        waiting(aember=6, chains=2, battleline=[Placed("Idler", exhausted=True)], deck=FILLER), waiting()
    )
    ada.choose(*["red"] * state[0], "end")
    assert (ada.keys, ada["Idler"].exhausted, len(ada.hand), ada.chains) == state


def test_x36_refilling_as_in_step_five_applies_modifiers_and_chains(table):
    invent(table, trick(Refill()))
    ada, _ = table.seat(
        active(hand=["Trick"], chains=7, battleline=["Mother", "Mother"], deck=FILLER), waiting(battleline=["Succubus"])
    )
    ada.play("Trick")
    assert (len(ada.hand), ada.chains) == (5, 6)
