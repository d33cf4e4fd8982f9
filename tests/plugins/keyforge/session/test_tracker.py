"""`deck` and `odds` say what a seat knows of the hidden cards, and no more."""

from collections import Counter
from fractions import Fraction
from itertools import islice, permutations, product

import pytest

from forgehall import Chance, Registry, Setup, pack, unpack
from forgehall_dt.piles import ToDeckInRandomOrder
from forgehall_keyforge.engine import draw, look, put_into_play, take_control
from forgehall_keyforge.engine.constant_abilities import copy_board
from forgehall_keyforge.session.running.dealing import new_board
from forgehall_keyforge.session.tracking.knowledge import knowledge_of
from forgehall_keyforge.testing import Duel, Placed, Side
from forgehall_keyforge.words import *
from tests.plugins.keyforge.helpers import FILLER, active, decisions, invent, prop, set_up, trick, waiting

QUESTIONS = [("deck", ""), ("deck", "theirs"), ("deck", "lists"), ("odds", ""), ("odds", "9")]


def ask(game, topic, words="", seat=0):
    return game.answer(seat, topic, words)


def counts(game, words="", seat=0):
    [cards] = game.answer_facts(seat, "deck", words)["lists"]
    return {card["name"]: card["count"] for group in cards["groups"] for card in group["cards"]}


def odds(game, words, seat=0):
    return [Fraction(each) for each in game.answer_facts(seat, "odds", words)["asked"]["exact"]]


def everything(game, seat):
    return [(game.answer(seat, *question), game.answer_facts(seat, *question)) for question in QUESTIONS]


def test_the_deck_is_listed_by_house_in_an_order_that_tells_nothing(table):
    table.seat(Side(house=BROBNAR, houses=[BROBNAR, DIS, MARS], deck=["Troll", "Fear", "Anger", "Troll"]))
    assert ask(table.game, "deck").splitlines() == [
        "Your deck has 4 cards left.",
        "Brobnar 3: Anger · Troll ×2",
        "Dis 1: Fear",
        "Mars 0",
    ]
    facts = table.game.answer_facts(0, "deck", "")
    assert unpack(pack(facts))["lists"][0]["groups"][0]["cards"][1]["piece"]["facts"]["power"] == 8


def test_the_other_players_hidden_cards_are_one_list_until_one_is_seen(table):
    ben = waiting(battleline=["Troll"], hand=["Anger"], archives=["Punch"], deck=["Krump"], purged=["Smaaash"])
    ada, _ = table.seat(active(hand=["Fear"]), ben)
    ada.play("Fear")
    assert counts(table.game, "theirs") == counts(table.game, "ben") == {"Anger": 1, "Krump": 1, "Punch": 1}
    assert "1 in hand, 1 in the archives and 1 in the deck.\nKnown in hand: Troll." in ask(table.game, "deck", "theirs")
    assert len(counts(table.game, "their list")) == 5
    assert "Troll" in counts(table.game, "ben", seat=None)


@pytest.mark.parametrize("pair", [("woe", "pv"), ("mm", "dt")], ids="-".join)
def test_no_answer_changes_when_the_hidden_cards_do(pair):
    game = Registry().rules("keyforge", pair).start(set_up(pair, 5))
    for step, _ in enumerate(islice(decisions(game, 5), 250)):
        if step % 47 == 46:
            for seat in (0, 1):
                guess = game.resample(seat, Chance(step))
                assert everything(guess, seat) == everything(game, seat)
                assert guess.answer_facts(None, "deck", "") == game.answer_facts(None, "deck", "")
                assert sum(counts(game, "my list", seat).values()) == 36


def test_in_sealed_play_the_other_list_stays_secret():
    rules = Registry().rules("keyforge", ["cota"])
    setup = Setup("keyforge", ("Ada", "Ben"), 3, settings={"format": "sealed", "first": 0})

    def after(bens_pick):
        game = rules.start(setup)
        assert game.answer(0, "deck", "lists") == ""
        for name in ("pick a", bens_pick, "keep", "keep"):
            game.apply(game.move_named(name))
        return game

    for game in (after("pick a"), after("pick b")):
        assert counts(game, "theirs") == counts(game, "their list") == counts(game, "ada", None) == {}
    for _ in islice(decisions(game, 1), 60):
        pass
    ben = game.duel.board.players[1]
    assert {card.name for card in ben.discard} <= set(counts(game, "theirs"))
    assert 0 < sum(counts(game, "theirs").values()) <= 36 - len(ben.deck)


class Fixed(Chance):
    """Shuffles into a given order."""

    def __init__(self, order):
        super().__init__(0)
        self.order = order

    def shuffle(self, items):
        items[:] = self.order


def counted_by_drawing(board, count, is_wanted, *, elsewhere=(), known_on_top=0):
    """Let the engine draw from every order that the deck and the shuffled discard pile could have."""
    ada, found = board.players[0], Counter()
    size = len(ada.deck) - known_on_top
    for order, shuffled in product(permutations([*ada.deck[:size], *elsewhere], size), permutations(ada.discard)):
        twin = copy_board(board)
        player, twin.chance = twin.players[0], Fixed(shuffled)
        player.deck[:size] = order
        player.hand.clear()
        draw(twin, player, count)
        found[sum(map(is_wanted, player.hand))] += 1
    return [Fraction(sum(found[n] for n in found if n >= least), found.total()) for least in range(1, max(found) + 1)]


WANTED = {
    "troll": lambda card: card.name == "Troll",
    "dis": lambda card: DIS in card.houses,
    "brobnar creatures": lambda card: BROBNAR in card.houses and card.type == "creature",
    "fear or giant": lambda card: card.name == "Fear" or "giant" in card.traits,
}


@pytest.mark.parametrize("count", [1, 2, 4, 5, 6, 9])
@pytest.mark.parametrize("looked", [False, True])
def test_draw_odds_equal_a_count_of_every_order(table, count, looked):
    invent(table, trick(Look(Top())))
    ada = Side(
        house=BROBNAR,
        houses=[BROBNAR, DIS],
        hand=["Trick"],
        deck=["Troll", "Fear", Placed("Anger", icons=("dis",)), "Troll"],
        discard=["Troll", "Shooler"],
    )
    ada, ben = table.seat(ada, waiting(battleline=[Placed("Krump", under=[Placed("Fear", owner=0)])]))
    if looked:
        ada.play("Trick")
    for words, is_wanted in WANTED.items():
        counted = counted_by_drawing(ada.board, count, is_wanted, elsewhere=ben["Krump"].under, known_on_top=looked)
        assert odds(table.game, f"{words} in {count}") == counted
    [listed] = table.game.answer_facts(0, "odds", str(count))["lists"]
    brobnar, dis = listed["groups"]
    assert dis["at_least"] == [*map(float, odds(table.game, f"dis in {count}"))]
    [troll] = [card for card in brobnar["cards"] if card["name"] == "Troll"]
    assert troll["at_least"] == [*map(float, odds(table.game, f"troll in {count}"))]


@pytest.mark.parametrize(
    ("hand", "chains", "in_play"), [(2, 0, []), (2, 1, []), (2, 7, []), (5, 13, []), (7, 0, []), (6, 1, ["Mother"] * 2)]
)
def test_the_usual_draw_is_what_ending_the_turn_draws(table, hand, chains, in_play):
    ada, _ = table.seat(active(hand=["Anger"] * hand, chains=chains, battleline=in_play, deck=FILLER))
    foretold = table.game.answer_facts(0, "odds", "")["draw"]["refill"]
    ada.end_turn()
    assert foretold == len(ada.hand) - hand


def test_a_skipped_draw_is_named(table):
    invent(table, prop("Idler", Skips(YOU, events.DRAW_STEP)))
    table.seat(active(battleline=["Idler"], deck=FILLER))
    assert "You draw nothing at the end of your turn (Idler)." in ask(table.game, "odds")


def test_the_odds_in_words(table):
    deck = ["Troll", "Troll", "Anger", "Fear", "Shooler"]
    table.seat(Side(house=BROBNAR, houses=[BROBNAR, DIS], hand=["Anger"] * 3, chains=2, deck=deck))
    assert ask(table.game, "odds").splitlines() == [
        "With this hand, you draw 2 cards at the end of your turn.",
        "At least       1       2",
        "Brobnar    90.0%   30.0%",
        "Dis        70.0%   10.0%",
        "70.0%: Troll",
        "40.0% each: Anger · Fear · Shooler",
        "Chains hold back 1 card.",
    ]
    assert ask(table.game, "odds", "at least 2 Dis in the next 3 cards").endswith(" 30.0%  Dis: 2 or more")
    assert ask(table.game, "odds", "3 tro in 99") == "Your next 5 cards.\n     0%  Troll: 3 or more"


@pytest.mark.parametrize("words", ["0", "-1", "1.5", "0 troll", "troll in 0", "zebra", "troll or zebra", "2 in"])
def test_a_question_that_makes_no_sense_gets_examples(table, words):
    table.seat(active(deck=["Troll"]))
    assert "Try `odds 3`" in ask(table.game, "odds", words)
    assert table.game.answer_facts(0, "odds", words) == {}


def places_known(seat, player):
    return [card and card.name for card in knowledge_of(seat.board, player.player, seat.seat).deck]


def test_cards_put_on_a_deck_in_a_random_order_have_no_known_place(table):
    invent(table, trick(ToDeckInRandomOrder(each(CREATURE))))
    ada, ben = table.seat(active(hand=["Trick"], battleline=["Troll", "Krump"]), waiting(battleline=["Smaaash"]))
    ada.play("Trick")
    assert (places_known(ada, ada), places_known(ada, ben)) == ([None, None], ["Smaaash"])


def test_an_order_chosen_in_secret_is_known_only_to_who_chose_it(table):
    invent(table, trick(Reveal(Top(2)).then(ToDeck(THEM))))
    ada, ben = table.seat(active(hand=["Trick"], deck=["Troll", "Krump", "Anger"]))
    ada.play("Trick", "Troll")
    assert (places_known(ada, ada), places_known(ben, ada)) == (["Krump", "Troll", None], [None] * 3)


def test_a_search_does_not_show_where_the_cards_lie(table):
    invent(table, trick(Search(CREATURE.in_(DECK), ToHand(IT))))
    ada, _ = table.seat(active(hand=["Trick"], deck=["Anger", "Troll", "Krump"]))
    ada.play("Trick")
    assert places_known(ada, ada) == [None] * 3
    ada.choose("Troll")


def test_a_look_before_the_deal_does_not_show_the_shuffled_deck(table):
    deck = table.rules.maker("cota").make(Chance(1))
    board = new_board(table.rules.ruleset, ("Ada", "Ben"), [deck, deck], Chance(1), 0)
    look(board, board.players[0], board.players[0].deck)
    assert "Known in the deck" not in ask(Duel(board), "deck")


def test_a_token_is_known_to_who_has_had_it(table):
    ada, ben = table.seat(active(deck=["Troll", "Anger"]))
    face = table.rules.ruleset.definitions["grumpus"]
    token = put_into_play(ada.board, ada.player.deck[-1], ada.player, face)
    assert (counts(table.game), counts(table.game, "theirs", 1)) == ({"Anger": 1}, {"Anger": 1, "Troll": 1})
    take_control(ada.board, token, ben.player)
    assert counts(table.game) == counts(table.game, "theirs", 1) == {"Anger": 1}


def test_a_token_that_waits_for_its_place_is_known_to_nobody(table):
    class AsToken(CardEffect):
        def worded(self, voice):
            return "make a token"

        def apply(self, scene, cards):
            return [put_into_play(scene.board, cards[0], scene.you, table.rules.ruleset.definitions["grumpus"])]

    invent(table, trick(AsToken(Top())))
    ada, _ = table.seat(active(hand=["Trick"], battleline=["Krump"], deck=["Troll", "Anger"]))
    ada.play("Trick")
    assert counts(table.game) == counts(table.game, "theirs", 1) == {"Anger": 1, "Troll": 1}
    assert "You cannot tell which of these 2 cards" in ask(table.game, "deck")
    ada.choose("left")
    assert counts(table.game) == {"Anger": 1}
