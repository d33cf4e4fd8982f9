"""Words in combinations that no printed card has."""

import re

import pytest

from forgehall_keyforge.testing import Side
from forgehall_keyforge.words import *

SPARE = Simply("is a spare", lambda scene, card: True, "spare")
CAPTURE = Capture(1, by=a(FRIENDLY_CREATURE))


class Says(Effect):
    """An effect with only a text."""

    def __init__(self, order):
        self.order = order

    def text(self):
        return self.order


class Flip(Effect):
    def worded(self, voice):
        return f"{voice.does('flip')} {voice.your} coin and {voice.verb('catch')} it"


class Smash(Destroy):
    def text(self):
        return f"{super().text()} to bits"


class MoonIsFull(Condition):
    def text(self):
        return "the moon is full"


TEXTS = [
    (Flip(), "flip your coin and catch it"),
    (OPPONENT.does(Flip()), "your opponent flips their coin and catches it"),
    (EACH_PLAYER.does(May(Flip())), "each player may flip their coin and catch it"),
    (May(OPPONENT.does(Flip())), "you may have your opponent flip their coin and catch it"),
    (OPPONENT.does(Says("empty your cup")), "your opponent empties their cup"),
    (OPPONENT.does(Says("the bell rings")), "your opponent does this: the bell rings"),
    (OPPONENT.does(CAPTURE), "your opponent has a creature they control capture 1 Æmber"),
    (If(haunted(OPPONENT), May(OPPONENT.does(Draw(1)))), "if your opponent is haunted, you may have them draw a card"),
    (
        OPPONENT.does(ThisTurn(Cannot(forges(YOU)))),
        "your opponent gets the effect “For the rest of this turn, you cannot forge a key.”",
    ),
    (May(Smash(a(CREATURE))), "you may smash a creature to bits"),
    (OPPONENT.does(Destroy(a(FRIENDLY_CREATURE))), "your opponent destroys a creature they control"),
    (OPPONENT.does(Stun(a(ENEMY_CREATURE))), "your opponent stuns a friendly creature"),
    (
        EACH_PLAYER.does(Pay(1).if_you_do(Draw(1))),
        "each player pays their opponent 1 Æmber. If they do, they draw a card",
    ),
    (OPPONENT.does(If(haunted(), Gain(1))), "your opponent does this: if they are haunted, they gain 1 Æmber"),
    (May(ForEach(keys_of(), Draw(1))), "you may do this: for each forged key that you have, draw a card"),
    (
        Instead(steals(OPPONENT), CAPTURE, optional=True),
        "when your opponent would steal Æmber, you may instead have a friendly creature capture 1 Æmber",
    ),
    (
        Look(Top(holder=OPPONENT)).then(ToHand(IT)),
        "look at the top card of your opponent's deck. put it into your opponent's hand",
    ),
    (Look(Top()).then(ToHand(a(CREATURE))), "look at the top card of your deck. put a creature into its owner's hand"),
    (each(FRIENDLY_CREATURE.where(SPARE, DAMAGED).other()), "each other damaged friendly spare creature"),
    (CREATURE.where(Non(WITH_AEMBER)), "creatures that do not have Æmber on them"),
    (power_of(IT), "its power"),
    (Not(MoonIsFull()), "it is not the case that the moon is full"),
    (Not(Not(haunted(OPPONENT))), "your opponent is haunted"),
    (Not(has_key("red")), "no player has a forged red key"),
    (Not(aember_of().at_least(3)), "you have less than 3 Æmber"),
    (Not(any_exists(ENEMY_CREATURE)), "there are no enemy creatures"),
    (Not(Is(THEM, DAMAGED)), "none of them is damaged"),
    (Not(haunted().and_(Is(THIS, FLANK))), "you are not haunted or {this} is not on a flank"),
    (Times(steals(OPPONENT), last_turn=True).at_least(1), "your opponent stole Æmber last turn"),
    (Times(forges(YOU)).exactly(0), "you have not forged a key this turn"),
]


@pytest.mark.parametrize(("word", "text"), TEXTS, ids=[text for _, text in TEXTS])
def test_a_word_words_itself(word, text):
    assert word.text() == text


def test_every_printed_effect_can_be_worded_for_another_player(table):
    ada, _ = table.seat(Side(), Side())
    cards = ada.board.ruleset.definitions.values()
    effects = [each.effect for card in cards for each in card.box.abilities if isinstance(each, Triggered)]

    assert effects
    for effect in effects:
        for text in (OPPONENT.does(effect).text(), EACH_PLAYER.does(May(effect)).text()):
            assert not re.search(r"  |\b(they|you) (has|is|does)\b|\bmay (may|if|for|a|the|each|they)\b", text), text
