"""Small games with a known right and wrong move."""

import tomllib
from functools import cache

import forgehall_pig

from forgehall import Playthrough, Record, Registry, Setup

NAMES = ("Ada", "Ben")

# Three reaps and then Key Charge win. In any other order Ben, who is on check, wins first.
KEY_CHARGE = """
turn = 20
[[players]]
house = "untamed"
aember = 4
keys = ["red", "blue"]
hand = ["Key Charge"]
battleline = ["Ancient Bear", "Snufflegator", "Flaxia"]
deck = ["Troll", "Anger", "Punch", "Urchin", "Dodger", "Krump", "Fear"]
[[players]]
aember = 9
keys = ["red", "blue"]
hand = ["Troll", "Anger"]
battleline = ["Dust Pixie"]
deck = ["Urchin", "Krump", "Fear", "Punch", "Dodger", "Bumpsy"]
"""

# Urchin takes Ben off check for his second key.
URCHIN = """
turn = 12
[[players]]
house = "shadows"
aember = 5
keys = ["red"]
hand = ["Urchin"]
battleline = ["Macis Asp"]
deck = ["Troll", "Anger", "Punch", "Dust Pixie", "Dodger", "Krump", "Fear", "Flaxia"]
[[players]]
aember = 6
keys = ["red"]
hand = ["Troll", "Anger", "Bumpsy"]
deck = ["Nerve Blast", "Old Bruno", "Bait and Switch", "Krump", "Fear", "Punch", "Dodger"]
"""

# The last roll of the round makes Ben's last card.
LAST_CARD = """
phase = "craft"
active = 2
crafts = ["Anvil", "Axe", "Pick", "Giant Club"]
[[seat]]
[[seat]]
claimed = ["Shield", "Table", "Bracelet", "Necklace"]
rolled = "metal 4 4 4"
"""


@cache
def registry():
    installed = Registry()
    return installed if "pig" in installed.games() else Registry({"pig": forgehall_pig})


def coach():
    return registry().bot("search").coach


def begun(game="keyforge", position=None, *, seed=1, **settings):
    expansions = ("cota",) if game == "keyforge" else ()
    position = position and tomllib.loads(position)
    record = Record(Setup(game, NAMES, seed, expansions, settings), ("me", "me"), position=position)
    return Playthrough(registry().rules(game, expansions), record)


def type_in(game, *lines):
    """Take the options whose words begin so."""
    for line in lines:
        game.choose(next(each.name for each in game.state.options() if each.words.startswith(line)))
    return game


def reviewed(game, jobs=1):
    *_, review = coach().review(game.rules, game.record, jobs)
    return review
