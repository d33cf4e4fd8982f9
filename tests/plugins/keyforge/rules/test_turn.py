"""The deal, the steps of a turn, and keys."""

import pytest

from forgehall import Setup
from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import (
    BROBNAR,
    DIS,
    EXHAUSTED,
    FRIENDLY_CREATURE,
    HAND_CARD,
    IT,
    LOGOS,
    MARS,
    OPPONENT,
    READY,
    THIS,
    YOU,
    AddCounters,
    After,
    Archive,
    Cannot,
    Count,
    Destroyed,
    Forge,
    Gain,
    Gives,
    If,
    Is,
    May,
    MustChoose,
    Omni,
    Power,
    Steal,
    ThisTurn,
    Top,
    UntilYourNextTurn,
    WithTrait,
    aember_of,
    at_end_of_turn,
    at_start_of_turn,
    chooses,
    forges,
    power_of,
    readies,
)
from tests.plugins.keyforge.helpers import FILLER, active, invent, prop, trick, waiting

THREE_HOUSES = ["brobnar", "dis", "logos"]


def deal(table, chains=0):
    deck = ["Troll"] * 20
    return table.seat(waiting(deck=deck, chains=chains), waiting(deck=deck), step="deal")


def test_b1_a_third_key_wins_at_once(table):
    invent(table, trick(Forge(free=True).then(Gain(5))))
    ada, _ = table.seat(active(keys=["red", "blue"], hand=["Trick"]))
    ada.play("Trick")
    assert (table.game.result().winners, table.game.seat, ada.aember) == ((0,), None, 0)
    assert not table.game.moves()


def test_b2_b3_a_game_starts_with_nothing_but_two_decks(table):
    for side in table.rules.start(Setup("keyforge", ("Ada", "Ben"), seed=1)).view(None).facts["players"]:
        assert (side["aember"], side["keys"], side["chains"], side["battleline"], side["artifacts"]) == (
            0,
            [],
            0,
            [],
            [],
        )
        assert len(side["houses"]) == 3
        assert side["sizes"]["hand"] + side["sizes"]["deck"] == sum(side["sizes"].values()) == 36


def test_b4_the_supply_never_runs_out(table):
    ada, _ = table.seat(active(aember=9999, hand=["Virtuous Works"]))
    ada.play("Virtuous Works")
    assert ada.aember == 10002


def test_b5_chance_picks_the_first_player_and_shuffles(table):
    games = [table.rules.start(Setup("keyforge", ("Ada", "Ben"), seed=seed)) for seed in range(12)]
    assert {game.seat for game in games} == {0, 1}
    for seat in (0, 1):
        assert len({frozenset(card.serial for card in game.board.players[seat].hand) for game in games}) == 12


@pytest.mark.parametrize(
    ("first", "second", "sizes"),
    [("keep", "keep", (7, 6)), ("mulligan", "keep", (6, 6)), ("keep", "mulligan", (7, 5))],
)
def test_b6_b7_opening_hands_and_one_mulligan_each(table, first, second, sizes):
    ada, ben = deal(table)
    ada.choose(first)
    ben.choose(second)
    assert (len(ada.hand), len(ben.hand)) == sizes
    assert len(ada.hand + ada.pile("deck")) == 20
    assert ada.can("end")


@pytest.mark.parametrize(("answer", "size"), [("keep", 5), ("mulligan", 4)])
def test_b8_starting_chains_shrink_the_hand_and_shed_once(table, answer, size):
    ada, ben = deal(table, chains=7)
    ada.choose(answer)
    ben.choose("keep")
    assert (len(ada.hand), ada.chains) == (size, 6)


def test_b9_t35_the_steps_of_a_turn_come_in_order(table):
    watcher = prop(
        "Clock",
        at_start_of_turn(YOU, Gain(1)),
        After(chooses(YOU), Archive(Top())),
        at_end_of_turn(YOU, AddCounters(Count(HAND_CARD).plus(Count(FRIENDLY_CREATURE.where(READY))))),
    )
    invent(table, watcher)
    ada, ben = table.seat(waiting(aember=5, houses=THREE_HOUSES, battleline=["Clock"], deck=FILLER), waiting())
    ada.choose("red", "brobnar", "yes")
    assert (ada.keys, ada.aember, len(ada.hand)) == (1, 0, 1)
    ada.reap("Clock")
    ada.end_turn()
    assert ada["Clock"].power == 3 + 6 + 1
    assert ben.can("end")


def test_b10_t4_the_active_player_decides_for_enemy_cards(table):
    invent(table, prop("Martyr", Destroyed(May(Gain(2)))))
    ada, ben = table.seat(active(hand=["Punch"]), waiting(battleline=["Martyr"]))
    ada.play("Punch")
    assert (ada.options, ben.options) == (["yes", "no"], [])
    ada.choose("yes")
    assert (ada.aember, ben.aember) == (1, 2)


@pytest.mark.parametrize(("aember", "keys", "left"), [(5, 0, 5), (6, 1, 0), (13, 1, 7)])
def test_b11_b12_step_one_must_forge_exactly_one_key(table, aember, keys, left):
    ada, _ = table.seat(waiting(aember=aember))
    if keys:
        assert ada.options == ["red", "blue", "yellow"]
        ada.choose("yellow")
    assert (ada.player.keys, ada.aember) == (("yellow",) * keys, left)


@pytest.mark.parametrize(
    ("mine", "theirs", "more"),
    [
        ({}, {}, []),
        ({"battleline": [Placed("Urchin", house="shadows", owner=1)]}, {}, ["shadows"]),
        ({"artifacts": [Placed("Cannon", house="mars", owner=1)]}, {}, ["mars"]),
        ({}, {"battleline": [Placed("Urchin", house="shadows", owner=0)]}, []),
        ({"hand": [Placed("Urchin", house="shadows")]}, {}, []),
    ],
)
def test_b13_the_houses_of_the_identity_card_and_of_controlled_cards(table, mine, theirs, more):
    ada, _ = table.seat(waiting(houses=THREE_HOUSES, **mine), waiting(**theirs))
    assert ada.options == THREE_HOUSES + more
    ada.choose(ada.options[-1])


def test_b13_a_creature_taken_from_the_opponent_can_be_used_in_its_own_house(table):
    ada, ben = table.seat(
        active(hand=["Collar of Subordination"]), waiting(battleline=[Placed("Dew Faerie", house="untamed")])
    )
    ada.play("Collar of Subordination")
    assert not ada.can("reap dew faerie")
    ada.end_turn()
    ben.end_turn()
    ada.choose("untamed")
    ada.reap("Dew Faerie")
    assert ada.aember == 2


@pytest.mark.parametrize(("answer", "hand", "left"), [("yes", 2, 0), ("no", 0, 2)])
def test_b14_archives_are_taken_whole_or_not_at_all(table, answer, hand, left):
    ada, _ = table.seat(waiting(archives=["Troll", "Punch"]))
    assert ada.options == ["yes", "no"]
    ada.choose(answer)
    assert (len(ada.hand), len(ada.pile("archives"))) == (hand, left)


def test_b15_b23_step_three_offers_ready_cards_of_the_active_house(table):
    ada, _ = table.seat(
        Side(
            house=BROBNAR,
            hand=["Punch", "Fear"],
            battleline=["Troll", "Urchin", Placed("Valdr", exhausted=True)],
            artifacts=["Cannon", "Library of Babble"],
        ),
        Side(battleline=["Bumpsy"]),
    )
    assert set(ada.options) == {"play punch", "discard punch", "reap troll", "fight troll", "use cannon", "end"}


@pytest.mark.parametrize("verb", ["play", "discard"])
@pytest.mark.parametrize(("turn", "more"), [(1, False), (2, True)])
def test_b16_one_card_leaves_the_hand_on_the_first_turn(table, verb, turn, more):
    ada, _ = table.seat(active(hand=["Punch", "Troll"]), turn=turn)
    ada.move(f"{verb} Punch")
    assert (ada.can("play troll"), ada.can("discard troll")) == (more, more)


def test_b17_step_four_readies_every_house_but_only_your_cards(table):
    ada, ben = table.seat(
        active(
            battleline=[Placed("Urchin", house="shadows", exhausted=True)], artifacts=[Placed("Cannon", exhausted=True)]
        ),
        waiting(battleline=[Placed("Troll", exhausted=True)]),
    )
    ada.end_turn()
    assert [card.exhausted for card in (ada["Urchin"], ada["Cannon"], ben["Troll"])] == [False, False, True]


@pytest.mark.parametrize(
    ("held", "chains", "hand", "left"),
    [
        *[pytest.param(held, 0, max(6, held), 0, id=f"b18-{held}") for held in (0, 5, 6, 8)],
        *[
            pytest.param(0, chains, hand, chains - 1, id=f"b20-{chains}")
            for chains, hand in {1: 5, 6: 5, 7: 4, 12: 4, 13: 3, 18: 3, 19: 2, 24: 2}.items()
        ],
        pytest.param(3, 2, 5, 1, id="b21-draws-and-sheds"),
        pytest.param(5, 2, 5, 1, id="b21-sheds-without-drawing"),
        pytest.param(5, 13, 5, 12, id="b21-discards-nothing"),
        pytest.param(6, 2, 6, 2, id="b21-a-full-hand-sheds-nothing"),
    ],
)
def test_step_five_refills_the_hand_less_chains(table, held, chains, hand, left):
    ada, _ = table.seat(active(hand=["Troll"] * held, chains=chains, deck=FILLER), waiting())
    ada.end_turn()
    assert (len(ada.hand), ada.chains) == (hand, left)


def test_b19_an_empty_deck_is_rebuilt_and_nobody_loses_by_it(table):
    ada, ben = table.seat(active(deck=["Troll"], discard=["Punch", "Anger"]), waiting())
    ada.end_turn()
    assert (ada.hand, ada.pile("discard")) == (["Anger", "Punch", "Troll"], [])
    assert ben.can("end")


@pytest.mark.parametrize(("chains", "after"), [(20, 23), (22, 24), (24, 24)])
def test_b20_nobody_holds_more_than_24_chains(table, chains, after):
    ada, _ = table.seat(active(chains=chains, hand=["Gateway to Dis"]))
    ada.play("Gateway to Dis")
    assert ada.chains == after


@pytest.mark.parametrize(
    ("forge", "pool", "left"),
    [
        pytest.param(Forge(), 7, 0, id="t33-modifiers-apply"),
        pytest.param(Forge(extra=2), 10, 1, id="t33-surcharge"),
        pytest.param(Forge(less=aember_of(YOU)), 20, 20, id="t33-never-below-nothing"),
        pytest.param(Forge(less=aember_of(YOU), minimum=4), 20, 16, id="t33-stated-minimum"),
        pytest.param(Forge(free=True), 2, 2, id="t34-free-whatever-the-modifiers"),
        pytest.param(Forge(), 6, None, id="t34-unaffordable"),
    ],
)
def test_forging_by_an_ability(table, forge, pool, left):
    invent(table, trick(forge))
    ada, _ = table.seat(active(aember=pool, hand=["Trick"]), waiting(battleline=["Murmook"]))
    ada.play("Trick", *["red"] * (left is not None))
    assert (ada.keys, ada.aember) == ((0, pool) if left is None else (1, left))


def test_t34_a_free_key_still_obeys_cannot(table):
    invent(table, trick(Forge(free=True)))
    ada, _ = table.seat(active(hand=["Trick"]), waiting(battleline=["Bronze Key Imp"]))
    ada.play("Trick")
    assert ada.keys == 0


def test_t34_a_key_can_be_forged_in_the_opponents_turn(table):
    invent(table, prop("Locksmith", Destroyed(Forge())))
    ada, ben = table.seat(active(hand=["Punch"]), waiting(aember=6, battleline=["Locksmith"]))
    ada.play("Punch", "blue")
    assert (ben.player.keys, ben.aember) == (("blue",), 0)


def test_t33_the_window_after_a_key_opens_once_it_is_paid_for(table):
    invent(table, prop("Taxman", After(forges(OPPONENT), Steal(3))))
    ada, ben = table.seat(waiting(aember=7), waiting(battleline=["Taxman"]))
    ada.choose("red")
    assert (ada.keys, ada.aember, ben.aember) == (1, 0, 1)


def test_t35_effects_for_this_turn_outlast_the_end_of_turn_window(table):
    invent(
        table, trick(ThisTurn(Gives(FRIENDLY_CREATURE, Power(4)))), prop("Vain", at_end_of_turn(YOU, Gain(power_of())))
    )
    ada, _ = table.seat(active(hand=["Trick"], battleline=["Vain"]), waiting())
    ada.play("Trick")
    ada.end_turn()
    assert (ada.aember, ada["Vain"].power) == (7, 3)


def test_t35_effects_until_your_next_turn_end_before_its_window(table):
    boost = trick(UntilYourNextTurn(Gives(FRIENDLY_CREATURE, Power(2))))
    invent(table, boost, prop("Vain", at_start_of_turn(YOU, Gain(power_of()))))
    ada, ben = table.seat(active(hand=["Trick"], battleline=["Vain"]), waiting())
    ada.play("Trick")
    ada.end_turn()
    assert ada["Vain"].power == 5
    ben.end_turn()
    assert ada.aember == 3


@pytest.mark.parametrize(("first", "gained"), [("Rooster", 3), ("Troll", 4)])
def test_t35_cards_ready_one_at_a_time_in_the_active_players_order(table, first, gained):
    ready = Count(FRIENDLY_CREATURE.where(READY))
    invent(
        table,
        prop(
            "Rooster",
            After(
                readies(FRIENDLY_CREATURE),
                Gain(ready).then(If(Is(IT, WithTrait("giant")), If(Is(THIS, EXHAUSTED), Gain(1)))),
            ),
        ),
    )
    ada, _ = table.seat(active(battleline=[Placed(name, exhausted=True) for name in ("Rooster", "Troll")]), waiting())
    ada.end_turn(first)
    assert ada.aember == gained


@pytest.mark.parametrize(
    ("rulings", "houses"),
    [
        ([Cannot(chooses(YOU, DIS))], ["brobnar", "logos"]),
        ([MustChoose(YOU, DIS), MustChoose(YOU, LOGOS)], ["dis", "logos"]),
        ([MustChoose(YOU, DIS), Cannot(chooses(YOU, DIS))], ["brobnar", "logos"]),
        ([MustChoose(YOU, MARS)], THREE_HOUSES),
    ],
)
def test_t6_t36_cannot_strikes_houses_and_must_narrows_the_rest(table, rulings, houses):
    invent(table, prop("Judge", *rulings))
    ada, _ = table.seat(waiting(houses=THREE_HOUSES, battleline=["Judge"]))
    assert ada.options == houses
    ada.choose(houses[0])


def test_t36_with_no_house_left_the_turn_goes_on_without_one(table):
    invent(table, prop("Judge", Cannot(chooses(YOU)), Omni(Gain(1))))
    ada, _ = table.seat(waiting(battleline=["Judge"], hand=["Punch"]))
    assert (ada.board.house, ada.options) == (None, ["use judge", "end"])
