"""Windows, replacements, constant abilities, discards and loops."""

import pytest

from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import (
    ALL,
    CARD,
    CREATURE,
    DIS,
    DISCARD,
    EACH_PLAYER,
    ENEMY_CREATURE,
    HAND_CARD,
    IT,
    MARS,
    OPPONENT,
    TAUNT,
    THIS,
    YOU,
    Act,
    After,
    Archive,
    Artifact,
    BelongsTo,
    Cannot,
    Count,
    Deal,
    Destroy,
    Destroyed,
    DestroyedInstead,
    Discard,
    Draw,
    Gain,
    Gives,
    Heal,
    Instead,
    Look,
    Loses,
    MayPlay,
    Pay,
    Play,
    PlayCard,
    Power,
    PutIntoPlay,
    Random,
    Reap,
    Repeat,
    Reveal,
    Scrap,
    Steal,
    Stun,
    ThisTurn,
    Times,
    Top,
    Upgrade,
    While,
    a,
    aember_of,
    any_number,
    each,
    gets,
    host_gets,
    is_damaged,
    is_destroyed,
    jointly,
    plays,
    reaps,
    steals,
    up_to,
)
from tests.plugins.keyforge.helpers import active, invent, prop, told, trick, waiting


@pytest.mark.parametrize(("first", "left"), [("Doubler", 5), ("Taxman", 4)])
def test_t1_the_active_player_orders_a_window_whoever_controls_the_cards(table, first, left):
    invent(table, prop("Doubler", Reap(Gain(aember_of(YOU)))), prop("Taxman", After(reaps(CREATURE), Steal(1))))
    ada, _ = table.seat(active(aember=2, battleline=["Doubler"]), waiting(battleline=["Taxman"]))
    ada.reap("Doubler", first)
    assert ada.aember == left


def test_t2_triggers_resolve_between_the_parts_of_an_ability(table):
    invent(table, trick(Destroy(a(ENEMY_CREATURE)).then(Pay(1))))
    ada, ben = table.seat(active(hand=["Trick"], battleline=["Tolas"]), waiting(battleline=["Troll"]))
    ada.play("Trick")
    assert (ada.aember, ben.aember) == (0, 1)


def test_t3_an_ability_made_in_an_open_window_joins_it(table):
    ada, _ = table.seat(active(hand=["Wild Wormhole"], deck=["Library Access", "Troll", "Valdr"]))
    ada.play("Wild Wormhole")
    assert ada.hand == ["Troll"]


@pytest.mark.parametrize(("first", "gained"), [("Bomber", 1), ("Hunting Witch", 2)])
def test_t3_a_waiting_ability_is_dropped_with_its_card_and_a_begun_one_finishes(table, first, gained):
    invent(table, prop("Bomber", Play(Destroy(each(CREATURE)).then(Gain(1)))))
    ada, _ = table.seat(active(hand=["Bomber"], battleline=["Hunting Witch"]))
    ada.play("Bomber", "left", first)
    assert ada.aember == gained


def test_t4_an_ability_speaks_as_its_controller_and_reaches_only_cards_in_play(table):
    invent(table, prop("Martyr", Destroyed(Destroy(each(ENEMY_CREATURE)).then(Gain(2)))))
    ada, ben = table.seat(
        active(hand=["Punch", "Valdr"], battleline=["Troll"]), waiting(battleline=[Placed("Martyr", owner=0), "Bumpsy"])
    )
    ada.play("Punch", "Martyr")
    assert (ada.battleline, ada.hand, ben.battleline, ben.aember) == ([], ["Valdr"], ["Bumpsy"], 2)


@pytest.mark.parametrize(
    ("effect", "more"),
    [
        (Stun(a(CREATURE)), []),
        (Heal(1, a(CREATURE)), []),
        (Stun(up_to(2, CREATURE)), ["done"]),
        (Stun(any_number(CREATURE)), ["done"]),
    ],
)
def test_t5_a_choice_need_not_be_useful_and_only_some_may_be_declined(table, effect, more):
    invent(table, trick(effect))
    ada, _ = table.seat(
        active(hand=["Trick"], battleline=[Placed("Troll", stunned=True, damage=1)]), waiting(battleline=["Valdr"])
    )
    ada.play("Trick")
    assert ada.options == ["troll", "valdr", *more]
    ada.choose(ada.options[-1])


def test_t6_cannot_beats_may(table):
    invent(table, prop("Judge", MayPlay(CARD), Cannot(plays(YOU, CREATURE))))
    ada, _ = table.seat(active(hand=[Placed(name, house="dis") for name in ("Troll", "Fear")], battleline=["Judge"]))
    assert (ada.can("play troll"), ada.can("play fear")) == (False, True)


def test_t6_loses_beats_gains(table):
    invent(table, prop("Lamp", Gives(ENEMY_CREATURE, Loses(TAUNT))))
    ada, ben = table.seat(active(hand=["Protect the Weak"], battleline=["Lamp"]), waiting(battleline=["Troll"]))
    ada.play("Protect the Weak", "Troll")
    assert (TAUNT in ben["Troll"].keywords, ben["Troll"].armor) == (False, 1)


def test_t6_the_tighter_limit_holds(table):
    invent(table, prop("Miser", While(Times(plays(OPPONENT)).at_least(1), Cannot(plays(OPPONENT)))))
    ada, _ = table.seat(active(hand=["Virtuous Works"] * 2), waiting(battleline=["Ember Imp", "Miser"]))
    ada.play("Virtuous Works")
    assert not ada.can("play virtuous works")


@pytest.mark.parametrize(("order", "house"), [(("Trick", "Badge"), MARS), (("Badge", "Trick"), DIS)])
def test_t6_the_newer_change_of_house_holds(table, order, house):
    invent(table, trick(ThisTurn(Gives(CREATURE, BelongsTo(DIS)))), Upgrade("Badge", host_gets(BelongsTo(MARS))))
    ada, _ = table.seat(active(hand=order, battleline=["Troll"]))
    for name in order:
        ada.play(name)
    assert ada["Troll"].houses == (house,)


def robbed(table, *abilities, answers=()):
    """Ada's Urchin tries to steal from Ben, whose creatures have one of these abilities each."""
    guards = [prop(name, ability) for name, ability in zip(("First", "Second"), abilities, strict=False)]
    invent(table, *guards)
    ada, ben = table.seat(active(hand=["Urchin"]), waiting(aember=3, battleline=[guard.name for guard in guards]))
    ada.play("Urchin", *answers)
    return ada.aember, ben.aember


def test_t7_a_replaced_event_triggers_nothing(table):
    assert robbed(table, Instead(steals(OPPONENT), Gain(1)), After(steals(OPPONENT), Gain(10))) == (0, 4)


@pytest.mark.parametrize(("chosen", "pool"), [("First", 4), ("Second", 5)])
def test_t7_the_active_player_picks_among_replacements(table, chosen, pool):
    rivals = [Instead(steals(OPPONENT), Gain(amount)) for amount in (1, 2)]
    assert robbed(table, *rivals, answers=[chosen]) == (0, pool)


def test_t7_a_forbidden_event_offers_nothing_to_replace(table):
    assert robbed(table, Instead(steals(OPPONENT), Gain(1)), Cannot(steals(OPPONENT))) == (0, 3)


def test_t7_a_replacement_applies_once_to_an_event(table):
    assert robbed(table, Instead(steals(OPPONENT), OPPONENT.does(Steal(2)))) == (2, 1)


def test_t8_power_is_printed_plus_counters_plus_modifiers(table):
    ada, _ = table.seat(active(battleline=[Placed("Troll", counters={"power": 2}, upgrades=("Blood of Titans",))]))
    assert ada["Troll"].power == 15


def test_t8_a_creature_that_loses_power_dies_before_any_trigger(table):
    invent(table, prop("Gloom", Gives(ENEMY_CREATURE, Power(-2)), Play(Gain(Count(ENEMY_CREATURE)))))
    ada, ben = table.seat(
        active(hand=["Gloom"]), waiting(battleline=["Dew Faerie", Placed("Valdr", damage=4), "Troll"])
    )
    ada.play("Gloom")
    assert (ben.battleline, ada.aember) == (["Troll"], 1)


def test_t8_a_constant_ability_follows_its_condition_continuously(table):
    invent(table, prop("Miser", While(aember_of(YOU).at_least(1), gets(Power(3)))))
    ada, ben = table.seat(active(hand=["Urchin"]), waiting(aember=1, battleline=[Placed("Miser", damage=4)]))
    ada.play("Urchin")
    assert ben.pile("discard") == ["Miser"]


def test_t37_discarding_a_hand_goes_card_by_card_until_it_is_empty(table):
    invent(table, trick(Discard(each(HAND_CARD))), prop("Junk", Scrap(Draw(1))))
    ada, _ = table.seat(active(hand=["Trick", "Junk"], deck=["Troll", "Valdr"]))
    ada.play("Trick")
    assert (ada.hand, ada.pile("discard")) == ([], ["Trick", "Troll", "Junk"])


@pytest.mark.parametrize(("first", "gained"), [("me", 0), ("opponent", 1)])
def test_t37_the_active_player_says_who_discards_first(table, first, gained):
    junk = prop("Junk", Scrap(Gain(Count(CARD.in_(DISCARD, OPPONENT)))))
    invent(table, trick(EACH_PLAYER.does(Discard(Random(HAND_CARD)))), junk)
    ada, _ = table.seat(active(hand=["Trick", "Junk"]), waiting(hand=["Troll"]))
    ada.play("Trick", first)
    assert ada.aember == gained


@pytest.mark.parametrize("word", [Discard, Reveal, Archive, PlayCard])
def test_t38_only_drawing_rebuilds_a_deck(table, word):
    invent(table, trick(word(Top())))
    ada, _ = table.seat(active(hand=["Trick"], discard=["Troll"]))
    ada.play("Trick")
    assert (ada.pile("discard"), ada.pile("deck")) == (["Trick", "Troll"], [])


LOOPS = {
    "repeat": Act(Repeat(Gain(1))),
    "trigger": jointly(Act(Deal(1, THIS)), After(is_damaged(THIS), Heal(1).then(Deal(1, THIS)))),
    "branching": jointly(Act(Deal(1, THIS)), After(is_damaged(THIS), Heal(ALL).then(Deal(1, THIS), Deal(1, THIS)))),
    "rescue": jointly(Act(ThisTurn(gets(Power(-9)))), DestroyedInstead(Heal(ALL))),
}


@pytest.mark.parametrize("ability", LOOPS.values(), ids=LOOPS)
def test_t39_an_endless_loop_is_stopped_and_reported_and_its_card_is_not_destroyed(table, ability):
    invent(table, prop("Ouroboros", ability, power=9))
    ada, ben = table.seat(active(battleline=["Ouroboros"]), waiting(battleline=["Tolas"]))
    ada.use("Ouroboros")
    if table.open_question:
        ada.choose("three")
    notices = [event.text for event in table.game.news() if event.kind == "notice"]
    assert len(notices) == 1
    assert "loop" in notices[0]
    assert (ada.pile("discard"), ben.aember, ada.can("end")) == (["Ouroboros"], 0, True)


@pytest.mark.parametrize(("rounds", "aember"), [("one", 1), ("seven", 7)])
def test_t39_the_player_says_how_many_rounds_a_loop_goes(table, rounds, aember):
    invent(table, prop("Ouroboros", LOOPS["repeat"]))
    ada, _ = table.seat(active(battleline=["Ouroboros"]))
    ada.use("Ouroboros", rounds)
    assert (ada.aember, ada.pile("discard")) == (aember, ["Ouroboros"])


def test_t39_a_creature_that_returns_and_dies_for_ever_is_stopped(table):
    invent(table, prop("Mayfly", power=0), Artifact("Spring", After(is_destroyed(CREATURE), PutIntoPlay(IT))))
    ada, _ = table.seat(active(hand=["Mayfly"], artifacts=["Spring"]))
    ada.play("Mayfly")
    assert (told(table, "loop"), ada.battleline, ada.can("end")) == (True, [], True)


@pytest.mark.parametrize("word", [Reveal, Look])
def test_t40_a_card_that_is_shown_stays_where_it_is(table, word):
    invent(table, trick(word(Top(2))))
    ada, _ = table.seat(active(hand=["Trick"], deck=["Troll", "Valdr", "Urchin"]))
    ada.play("Trick")
    assert ada.pile("deck") == ["Troll", "Valdr", "Urchin"]
    heard = [any("Valdr" in event.told_to(seat).text for event in table.game.news()) for seat in (0, 1, None)]
    assert heard == [True, word is Reveal, word is Reveal]
