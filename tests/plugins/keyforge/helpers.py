"""Short ways to set a table. Every card is Brobnar unless it says otherwise, so nobody is asked for a house."""

from dataclasses import replace

import pytest

from forgehall import Chance, Setup
from forgehall_keyforge.game import KeyForge
from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import BROBNAR, Action, CardSet, Creature, Play, printings

FILLER = ("Virtuous Works",) * 12
_PLACES = ("battleline", "artifacts", "hand", "deck", "discard", "archives", "purged")

PAIRS = [
    ("cota", "dm"),
    ("dm", "pv"),
    ("cota", "pv"),
    ("aoa", "wc"),
    ("mm", "dt"),
    ("woe", "gr"),
    ("as", "toc"),
    ("momu", "vm25"),
    ("cc", "menagerie"),
]
LONGEST_GAME = 2000
each_pair = pytest.mark.parametrize("pair", PAIRS, ids="-".join)


def waiting(**facts):
    """The side of the player whose turn comes next."""
    cards = {place: _in_brobnar(facts[place]) for place in _PLACES if place in facts}
    return Side(**{"houses": [BROBNAR], **facts, **cards})


def active(**facts):
    """The side of the player who is in step 3."""
    return waiting(**{"house": BROBNAR, **facts})


def _in_brobnar(cards):
    placed = [Placed(card) if isinstance(card, str) else card for card in cards]
    return tuple(replace(each, house=each.house or "brobnar", upgrades=_in_brobnar(each.upgrades)) for each in placed)


def invent(table, *cards):
    """Add a set of made-up cards to a table that is not yet seated."""
    extra = CardSet("invented", "Invented", printings=printings(BROBNAR, common=dict.fromkeys(cards, 1)))
    table.rules = KeyForge([*table.rules.ruleset.sets.values(), extra])


def trick(effect, name="Trick", **facts):
    return Action(name, Play(effect), **facts)


def prop(name, *abilities, power=3, **facts):
    return Creature(name, *abilities, power=power, **facts)


def damage(seat):
    """The damage on a player's creatures, from left to right."""
    return [card.damage for card in seat.player.battleline]


def told(table, words):
    return any(words in line for line in table.log)


def set_up(pair, seed):
    return Setup("keyforge", ("Ada", "Ben"), seed, settings={"deck": [f"random:{each}" for each in pair]})


def decisions(game, seed):
    """Yield a move at each decision, and then make it. Unlike the random bot, sometimes discard or end early."""
    chance = Chance(seed, "moves")
    while game.seat is not None:
        assert game.moves_made < LONGEST_GAME
        move = chance.pick(game.lively_moves() if chance.below(8) else game.moves())
        yield move
        game.apply(move)
