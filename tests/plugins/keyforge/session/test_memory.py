"""A guess leaves in place the hidden cards that a seat has seen go there, for as long as it can be sure of them."""

from forgehall import Chance
from forgehall_keyforge.words import HAND_CARD, OPPONENT, Archive, Look, Random, ShuffleIn, ToDeck, Top, a
from tests.plugins.keyforge.helpers import FILLER, active, invent, trick, waiting


def guesses(table, seat, read):
    return {read(table.game.resample(seat, Chance(seed)).board) for seed in range(30)}


def ben_holds_troll(board):
    return any(card.name == "Troll" for card in board.players[1].hand)


def adas_top_card(board):
    return board.players[0].deck[-1].name


def test_a_creature_that_went_back_to_a_hand_stays_there_in_every_guess(table):
    ada, _ = table.seat(active(hand=["Fear"]), waiting(battleline=["Troll"], hand=["Anger"], deck=FILLER))
    ada.play("Fear")
    assert guesses(table, 0, ben_holds_troll) == {True}


def test_an_unseen_move_out_of_that_hand_ends_the_certainty(table):
    invent(table, trick(OPPONENT.does(Archive(Random(HAND_CARD)))))
    ada, _ = table.seat(active(hand=["Fear", "Trick"]), waiting(battleline=["Troll"], hand=["Anger"]))
    ada.choose("play Fear", "play Trick")
    assert guesses(table, 0, ben_holds_troll) == {True, False}


def test_a_card_put_on_a_deck_is_known_only_to_who_saw_it(table):
    invent(table, trick(ToDeck(a(HAND_CARD))))
    ada, _ = table.seat(active(hand=["Trick", "Troll"], deck=FILLER))
    ada.play("Trick")
    assert (guesses(table, 0, adas_top_card), len(guesses(table, 1, adas_top_card))) == ({"Troll"}, 2)


def test_a_shuffle_ends_what_a_look_told(table):
    invent(table, trick(Look(Top())), trick(ShuffleIn(a(HAND_CARD)), "Shuffle"))
    ada, _ = table.seat(active(hand=["Trick", "Shuffle"], deck=["Troll", "Anger", "Punch"]))
    ada.play("Trick")
    assert guesses(table, 0, adas_top_card) == {"Troll"}
    ada.play("Shuffle")
    assert len(guesses(table, 0, adas_top_card)) == 3
