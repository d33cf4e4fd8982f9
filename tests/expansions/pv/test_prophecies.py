"""Activating and fulfilling prophecies, and Fate."""

import pytest

from forgehall import Setup
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import (
    ALPHA,
    ARCHIVED_CARD,
    BROBNAR,
    CARD,
    CREATURE,
    DIS,
    DISCARD,
    ENEMY_CREATURE,
    FRIENDLY_CREATURE,
    HAND_CARD,
    OPPONENT,
    YOU,
    Action,
    Count,
    Deal,
    Destroy,
    Discard,
    Draw,
    Gain,
    Play,
    Scrap,
    Steal,
    Stun,
    SwapPiles,
    Ward,
    aember_of,
    each,
    hand_of,
)
from forgehall_pv.prophecy import Fate
from tests.expansions.pv.helpers import BLUFF, foretold, fulfilled
from tests.plugins.keyforge.helpers import FILLER, active, invent, prop, told, trick, waiting

FACES = ["Overreach", "Bad Omen", "Heads, I Win", "Tails, You Lose"]


def activations(seat):
    return [words.removeprefix("activate ") for words in seat.options if words.startswith("activate")]


def test_p1_p2_a_deck_brings_four_inactive_faces_of_22_outside_its_36_cards(table):
    seen = set()
    for seed in range(40):
        game = table.rules.start(Setup("keyforge", ("Ada", "Ben"), seed, settings={"deck": ["random:pv"] * 2}))
        for player in game.board.players:
            faces = {card.name for card in player.aside if card.type == "prophecy" and card.dormant and not card.under}
            assert (len(faces), len(player.deck + player.hand)) == (4, 36)
            seen |= faces
    assert len(seen) == 22


def test_p3_p5_one_activation_a_turn_with_either_side_of_an_inactive_card(table):
    ada, ben = table.seat(active(aside=FACES, hand=["Troll", "Valdr", "Punch"]), waiting())
    assert activations(ada) == ["overreach", "bad omen", "heads i win", "tails you lose"]
    ada.move("activate Bad Omen", "Valdr")
    assert (ada.hand, [card.name for card in ada["Bad Omen"].under], activations(ada)) == (
        ["Punch", "Troll"],
        ["Valdr"],
        [],
    )
    ada.end_turn()
    ben.end_turn()
    assert activations(ada) == ["heads i win", "tails you lose"]
    ada.move("activate Heads, I Win", "Troll")
    assert [card.name for card in ada.player.aside if not card.dormant] == ["Bad Omen", "Heads, I Win"]


def test_p4_activation_needs_a_card_in_hand(table):
    ada, _ = table.seat(active(aside=FACES, archives=["Troll"]))
    assert ada.options == ["end"]
    assert "hand" in table.game.answer(0, "refusal", "activate overreach")


def test_p4_any_card_goes_under_unseen_and_it_is_no_play_use_or_discard(table):
    invent(table, Action("Dawn", ALPHA), prop("Junk", Scrap(Gain(1))))
    ada, _ = table.seat(active(aside=FACES, hand=["Dawn", Placed("Junk", house="dis")]), turn=1)
    ada.move("activate Overreach", "Junk")
    assert (ada.can("play dawn"), ada.aember) == (True, 0)
    for seat in (0, 1, None):
        assert ("Junk" in str(table.game.view(seat))) == (seat == 0)
        assert ("Junk" in str([event.told_to(seat) for event in table.game.news()])) == (seat == 0)
        assert "Overreach" in str(table.game.view(seat))


def test_p6_prophecies_and_their_cards_are_not_in_play(table):
    invent(table, trick(Gain(Count(CARD)).then(Destroy(each(CARD)))))
    ada, ben = table.seat(active(hand=["Trick"]), foretold("Overreach", "Murmook"))
    ada.play("Trick")
    assert (ada.aember, ada.key_cost, fulfilled(ben)) == (0, 6, False)


def test_p7_p8_fate_speaks_as_the_active_player_and_the_card_can_be_activated_again(table):
    ada, ben = table.seat(
        active(aember=3, battleline=["Valdr", "Valdr"]), foretold("Overreach", "Strug", aember=3, hand=["Troll"])
    )
    ada.reap("Valdr")
    assert (ada.aember, ben.aember, ben.pile("discard"), told(table, "Strug is revealed")) == (2, 3, ["Strug"], True)
    ada.reap("Valdr")
    assert ada.aember == 3
    ada.end_turn()
    assert activations(ben) == ["overreach", "bad omen"]


@pytest.mark.parametrize(("first", "left"), [("Boon", 4), ("Strug", 2)])
def test_p7_the_active_player_orders_several_fates_before_the_cards_fall(table, first, left):
    invent(table, prop("Boon", Fate(Gain(aember_of(YOU).plus(Count(CARD.in_(DISCARD, OPPONENT)))))))
    face = Placed("Overreach", awake=True, under=("Boon", "Strug"))
    ada, ben = table.seat(active(aember=2, battleline=["Valdr"]), waiting(aside=[face, "Bad Omen"]))
    ada.reap("Valdr", first)
    assert (ada.aember, sorted(ben.pile("discard"))) == (left, ["Boon", "Strug"])


def test_p8_friendly_in_a_fate_is_the_active_players_side(table):
    invent(
        table,
        prop("Curse", Fate(Stun(each(FRIENDLY_CREATURE)).then(Ward(each(ENEMY_CREATURE)), OPPONENT.does(Gain(1))))),
    )
    ada, ben = table.seat(active(battleline=["Valdr"]), foretold("Overreach", "Curse", battleline=["Troll"]))
    ada.reap("Valdr")
    assert (ada["Valdr"].stunned, ben["Troll"].warded, ben.aember) == (True, True, 1)


@pytest.mark.parametrize(
    ("face", "effect"),
    [
        ("The Cards Will Tell", OPPONENT.does(Draw(1))),
        ("Wasteful Regret", Discard(hand_of(OPPONENT))),
        ("It Only Gets Worse", OPPONENT.does(Steal(1))),
        ("Wounds Into Wisdom", Deal(1, each(CREATURE))),
        ("The End is Nigh", Destroy(each(CREATURE))),
        ("Expect the Unexpected", OPPONENT.does(SwapPiles())),
    ],
)
def test_p9_nothing_is_fulfilled_in_its_owners_turn(table, face, effect):
    invent(table, trick(effect))
    ada, _ = table.seat(
        foretold(face, house=BROBNAR, aember=1, hand=["Trick"], battleline=["Troll"] * 3),
        waiting(hand=["Fear"], deck=FILLER),
    )
    ada.play("Trick")
    assert not fulfilled(ada)


@pytest.mark.parametrize(("first", "left"), [("Overreach", 1), ("Dew Faerie", 0)])
def test_p9_a_prophecy_waits_in_the_ordinary_window(table, first, left):
    ada, _ = table.seat(active(battleline=["Dew Faerie"]), foretold("Overreach", "Strug"))
    ada.reap("Dew Faerie", first)
    assert ada.aember == left


def test_p9_fulfilment_interrupts_another_ability(table):
    invent(table, trick(Draw(1).then(Gain(2))))
    ada, ben = table.seat(active(hand=["Trick"], deck=FILLER), foretold("The Cards Will Tell", "Strug"))
    ada.play("Trick")
    assert (ada.aember, fulfilled(ben)) == (2, True)


def test_p10_a_revealed_card_gives_no_icons_play_or_scrap(table):
    invent(table, prop("Junk", Play(Gain(1)), Scrap(Gain(1)), aember=2))
    ada, ben = table.seat(active(battleline=["Valdr"]), foretold("Overreach", "Junk"))
    ada.reap("Valdr")
    assert (ada.aember, ben.aember, ben.pile("discard")) == (1, 0, ["Junk"])


def test_p10_fate_does_nothing_when_the_card_is_played(table):
    ada, _ = table.seat(active(aember=2, hand=["Strug"]))
    ada.play("Strug")
    assert ada.aember == 2


@pytest.mark.parametrize(("card", "seat"), [("Fallen Sovereign", 0), ("Plancina, Hidden Agent", 0), ("Salvatorem", 1)])
def test_p11_a_card_that_its_fate_puts_into_play_stays_there(table, card, seat):
    seats = table.seat(active(hand=["Punch"]), foretold("Wasteful Regret", card))
    seats[0].discard("Punch")
    assert (seats[seat][card].owner, seats[1].pile("discard"), fulfilled(seats[1])) == (1, [], True)


@pytest.mark.parametrize(("answer", "face"), [("yes", "Tails, You Lose"), ("no", "Heads, I Win")])
def test_p12_the_coin_may_turn_over_once_at_the_end_of_its_owners_turn(table, answer, face):
    ada, ben = table.seat(active(aside=FACES, hand=["Troll"]), waiting())
    ada.move("activate Heads, I Win")
    ada.end_turn(answer)
    assert ben.can("end")
    ben.end_turn()
    assert {card.name: len(card.under) for card in ada.player.aside if not card.dormant} == {face: 1}


DIS_TROLL = Placed("Troll", house="dis")
IN_STEP_THREE = [
    ("Forge Ahead With Confidence", True, {"aember": 7, "hand": ["Key Charge"]}, {}, "play Key Charge, yes, red"),
    ("Look How Far You’ve Come", True, {"hand": ["Troll"]}, {}, "play Troll"),
    ("Look How Far You’ve Come", False, {"hand": ["Cannon"]}, {}, "play Cannon"),
    ("Heads, I Win", True, {"hand": ["Valdr"], "battleline": ["Troll", DIS_TROLL]}, {}, "play Valdr, left"),
    ("Heads, I Win", False, {"hand": ["Valdr"], "battleline": ["Troll", DIS_TROLL]}, {}, "play Valdr, right"),
    ("Heads, I Win", True, {"hand": ["Picaroon"], "battleline": [DIS_TROLL, "Valdr"]}, {}, "play Picaroon, Valdr"),
    ("Tails, You Lose", False, {"hand": ["Valdr"], "battleline": ["Troll", DIS_TROLL]}, {}, "play Valdr, left"),
    ("Tails, You Lose", True, {"hand": ["Valdr"], "battleline": ["Troll", DIS_TROLL]}, {}, "play Valdr, right"),
    ("Tails, You Lose", True, {"hand": ["Picaroon"], "battleline": [DIS_TROLL, "Valdr"]}, {}, "play Picaroon, Valdr"),
    ("Tails, You Lose", False, {"hand": ["Valdr"]}, {}, "play Valdr"),
    ("Treat Each Action as Your Last", True, {"hand": FILLER[:2]}, {}, "play Virtuous Works, play Virtuous Works"),
    (
        "Treat Each Action as Your Last",
        False,
        {"hand": FILLER[:1], "artifacts": ["Cannon"]},
        {},
        "use Cannon, play Virtuous Works",
    ),
    ("Overreach", True, {"battleline": ["Valdr"]}, {}, "reap Valdr"),
    ("Overreach", False, {"battleline": [Placed("Valdr", stunned=True)]}, {}, "unstun Valdr"),
    ("Go Forth and Conquer", True, {"battleline": ["Urchin"]}, {"battleline": ["Troll"]}, "fight Urchin"),
    ("Go Forth and Conquer", False, {"hand": ["Anger"], "battleline": ["Urchin"]}, {}, "play Anger"),
    (
        "The End is Nigh",
        True,
        {"hand": ["Punch"], "battleline": ["Bumpsy"]},
        {"battleline": ["Shooler", "Urchin"]},
        "fight Bumpsy, Shooler, play Punch",
    ),
    ("The End is Nigh", False, {"battleline": ["Bumpsy"]}, {"battleline": ["Shooler"]}, "fight Bumpsy"),
    ("It Only Gets Worse", True, {"hand": ["Urchin"]}, {"aember": 1}, "play Urchin"),
    ("It Only Gets Worse", False, {"hand": ["Urchin"]}, {}, "play Urchin"),
    ("It Only Gets Worse", False, {"hand": ["Raiding Knight"]}, {"aember": 1}, "play Raiding Knight"),
    ("Wasteful Regret", True, {"hand": ["Troll"]}, {}, "discard Troll"),
    ("Wasteful Regret", True, {"hand": [Placed("Cannon", icons=("discard",)), "Troll"]}, {}, "play Cannon"),
    ("Wasteful Regret", False, {"hand": ["Punch"]}, {}, "play Punch"),
    ("The Cards Will Tell", True, {"hand": [Placed("Cannon", icons=("draw",))], "deck": FILLER}, {}, "play Cannon"),
    ("The Cards Will Tell", False, {"deck": FILLER}, {}, "end"),
    ("The Cards Will Tell", False, {"artifacts": ["Library of Babble"]}, {}, "use Library of Babble"),
    ("Expect the Unexpected", True, {"discard": FILLER}, {}, "end"),
    ("Expect the Unexpected", True, {"hand": ["Reverse Time"]}, {}, "play Reverse Time"),
    ("Expect the Unexpected", False, {"deck": FILLER}, {}, "end"),
    ("Wounds Into Wisdom", True, {"hand": ["Punch"]}, {"battleline": ["Sequis"]}, "play Punch"),
    ("Wounds Into Wisdom", True, {"hand": ["Punch"]}, {"battleline": ["Urchin"]}, "play Punch"),
    ("Wounds Into Wisdom", False, {"artifacts": ["Cannon"]}, {"battleline": ["Sequis"]}, "use Cannon"),
    ("Wounds Into Wisdom", False, {"hand": ["Punch"]}, {"battleline": [Placed("Troll", warded=True)]}, "play Punch"),
    ("Wounds Into Wisdom", False, {"hand": ["Punch"], "battleline": ["Troll"]}, {}, "play Punch"),
    *[("Bad Omen", aember == 6, {"aember": aember}, {}, "end") for aember in (5, 6, 7)],
    *[
        ("Signs Point to Yes", aember > 6, {"aember": aember}, {"battleline": ["Murmook"]}, "end")
        for aember in (6, 7, 8)
    ],
    *[("The Early Bird", aember > 2, {"aember": aember}, {"aember": 2}, "end") for aember in (1, 2, 3)],
    *[("The Second Mouse", aember < 2, {"aember": aember}, {"aember": 2}, "end") for aember in (1, 2, 3)],
]
AT_THE_START = [
    ("Stars Aligned", True, {}, {}, ""),
    ("Stars Aligned", True, {"battleline": ["Troll"]}, {"battleline": ["Urchin"]}, ""),
    ("Stars Aligned", False, {"battleline": ["Troll"]}, {}, ""),
    ("Forge Ahead With Confidence", True, {"aember": 6}, {}, "red"),
    ("Forge Ahead With Confidence", False, {"aember": 5}, {}, ""),
    ("Outlook Not So Good", True, {"hand": ["Troll"], "discard": ["Troll"]}, {}, ""),
    ("Outlook Not So Good", False, {}, {"artifacts": ["Cannon"]}, ""),
    ("Fate Laughs at Your Plans", True, {"archives": ["Troll"]}, {}, "yes"),
    ("Fate Laughs at Your Plans", False, {"archives": ["Troll"]}, {}, "no"),
    ("Fate Laughs at Your Plans", False, {}, {}, ""),
]


@pytest.mark.parametrize(
    ("side", "face", "outcome", "mine", "theirs", "typed"),
    [*((active, *case) for case in IN_STEP_THREE), *((waiting, *case) for case in AT_THE_START)],
)
def test_p13_what_fulfils_each_face(table, side, face, outcome, mine, theirs, typed):
    ada, ben = table.seat(side(**mine), foretold(face, **theirs))
    ada.choose(*filter(None, typed.split(", ")))
    assert (fulfilled(ben), BLUFF in ben.pile("discard")) == (outcome, outcome)


def test_p13_end_of_turn_faces_are_checked_after_the_draw(table):
    invent(table, prop("Tithe", Fate(Discard(each(HAND_CARD)))))
    ada, _ = table.seat(active(aember=6, deck=FILLER), foretold("Bad Omen", "Tithe"))
    ada.end_turn()
    assert (ada.hand, len(ada.pile("discard"))) == ([], 6)


def test_p13_house_faces_are_checked_before_the_archives_are_offered(table):
    invent(table, prop("Arson", Fate(Discard(each(ARCHIVED_CARD)))))
    ada, _ = table.seat(waiting(archives=["Troll"]), foretold("Outlook Not So Good", "Arson"))
    assert (ada.pile("discard"), ada.options) == (["Troll"], ["end"])


def test_p13_a_change_of_house_is_no_choice(table):
    ada, ben = table.seat(active(artifacts=["Book of leQ"], deck=[DIS_TROLL]), foretold("Outlook Not So Good"))
    ada.use("Book of leQ")
    assert (ada.board.house, fulfilled(ben)) == (DIS, False)


def test_p13_trust_your_feelings_waits_for_the_house_named_on_activation(table):
    ada, ben = table.seat(
        active(aside=["Trust Your Feelings", "Bad Omen"], hand=["Troll"], deck=FILLER),
        waiting(houses=["brobnar", "dis"]),
    )
    ada.move("activate Trust Your Feelings", BROBNAR)
    for house in (DIS, DIS, BROBNAR):
        ada.end_turn()
        ben.choose(house)
        assert fulfilled(ada) == (house is BROBNAR)
        ben.end_turn()


@pytest.mark.parametrize(
    ("deck", "named", "outcome"), [([DIS_TROLL], "dis", False), ([DIS_TROLL], "mars", True), ([], "mars", False)]
)
def test_p13_ask_again_later_tests_a_guess_at_its_owners_top_card(table, deck, named, outcome):
    ada, ben = table.seat(
        waiting(deck=["Valdr"]), foretold("Ask Again Later", houses=["dis", "mars", "logos"], deck=deck)
    )
    assert ada.options == ["dis", "mars", "logos"]
    ada.choose(named)
    assert (fulfilled(ben), len(ben.pile("deck")), told(table, "Troll is revealed")) == (outcome, len(deck), bool(deck))
