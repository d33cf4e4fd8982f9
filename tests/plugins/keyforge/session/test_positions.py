"""Positions that people write, and the snapshots that records keep."""

import contextlib
import tomllib

import pytest

from forgehall import ForgehallError, Setup, pack, unpack
from forgehall_keyforge.testing import Seat
from forgehall_keyforge.words import POISON
from tests.plugins.keyforge.helpers import active, damage, waiting

SETUP = Setup("keyforge", ("Ada", "Ben"))
POSITION = """
turn = 8

[[players]]
aember = 4
keys = ["red"]
battleline = ["urchin", { card = "Troll", damage = 2, stunned = true, upgrades = ["Blood of Titans"] }]

[[players]]
house = "Star Alliance"
chains = 3
hand = [{ card = "punch", house = "star alliance", icons = ["draw"] }]
deck = ["Fear", "Anger"]
"""


def test_a_position_is_read_from_toml_and_played(table):
    table.game = table.rules.arrange(SETUP, tomllib.loads(POSITION))
    ada, ben = Seat(table, 0), Seat(table, 1)
    assert (table.game.turn, ada.aember, ada.keys, ben.chains, ada["Troll"].power) == (8, 4, 1, 3, 13)
    ben.play("Punch", "Troll")
    assert (damage(ada), ada["Troll"].stunned, ben.hand) == ([0, 5], True, ["Fear"])


def nested(depth):
    card = "Blood of Titans"
    for _ in range(depth):
        card = {"card": "Blood of Titans", "upgrades": [card]}
    return card


MISTAKES = [
    ({"players": [{}]}, "two players"),
    ({"players": "Ada"}, "players"),
    ({"players": [{}, {}], "trun": 1}, "turn"),
    ({"players": [{}, {}], "step": "mian"}, "main"),
    ({"players": [{}, {}], "active": 2}, "active"),
    ({"players": [{}, {}], "turn": -1}, "turn"),
    ({"players": [{}, {}], "checked": False}, "checked"),
    ({"players": [{"house": "dis"}, {"house": "mars"}]}, "house"),
    *[
        ({"players": [{}, side]}, words)
        for side, words in [
            ({"hnad": []}, "hand"),
            ({"hand": ["Trol"]}, "Troll"),
            ({"hand": "Troll"}, "hand"),
            ({"hand": [3]}, "hand"),
            ({"hand": [{}]}, "card"),
            ({"hand": ["Troll"] * 401}, "400"),
            ({"hand": [{"card": "Troll", "icons": ["darw"]}]}, "draw"),
            ({"hand": [{"card": "Troll", "serial": 4}]}, "serial"),
            ({"hand": [{"card": "Troll", "owner": 2}]}, "owner"),
            ({"house": "Brobnor"}, "brobnar"),
            ({"aember": -1}, "aember"),
            ({"aember": "six"}, "aember"),
            ({"chains": 25}, "24"),
            ({"keys": ["red", "blue", "yellow"]}, "at most two"),
            ({"keys": ["green"]}, "red"),
            ({"piles": {"attic": []}}, "attic"),
            ({"battleline": ["Cannon"]}, "Cannon"),
            ({"artifacts": ["Troll"]}, "Troll"),
            ({"hand": ["Overreach"]}, "never part of a deck"),
            ({"discard": ["Grunt"]}, "never part of a deck"),
            ({"battleline": [{"card": "Troll", "stuned": True}]}, "stunned"),
            ({"battleline": [{"card": "Troll", "damage": 10**9}]}, "damage"),
            ({"battleline": [{"card": "Troll", "upgrades": [nested(2000)]}]}, "depth"),
        ]
    ],
]


@pytest.mark.parametrize(("position", "words"), MISTAKES, ids=[f"{n}-{words}" for n, (_, words) in enumerate(MISTAKES)])
def test_a_mistake_in_a_position_is_named(table, position, words):
    with pytest.raises(ForgehallError) as error:
        table.rules.arrange(SETUP, position)
    assert words in f"{error.value.cause} {error.value.remedy}"


def test_a_position_never_starts_with_a_creature_that_should_be_dead(table):
    position = {"players": [{"house": "brobnar", "battleline": [{"card": "Troll", "damage": 8}]}, {}]}
    with contextlib.suppress(ForgehallError):
        assert not list(table.rules.arrange(SETUP, position).faults())


def restore(table):
    table.game = table.rules.restore(SETUP, unpack(pack(table.game.snapshot())))


def test_a_snapshot_keeps_effects_that_wait_for_the_turn(table):
    ada, ben = table.seat(
        active(hand=["Miasma", "Restringuntus"]), waiting(aember=6, houses=["brobnar", "dis", "mars"])
    )
    ada.choose("play Miasma", "play Restringuntus", "dis", "end")
    notes = table.game.view(0).notes
    restore(table)
    assert (ben.keys, ben.options, table.game.view(0).notes) == (0, ["brobnar", "mars"], notes)
    ben.choose("mars", "end")
    ada.end_turn()
    ben.choose("red", "mars")
    assert ben.keys == 1


def test_a_snapshot_keeps_borrowed_control_and_borrowed_text(table):
    ada, ben = table.seat(
        active(hand=["Harland Mindlock", "Came Back Wrong"], discard=["Valdr"]),
        waiting(hand=["Punch"], battleline=["Troll"]),
    )
    ada.choose("play Harland Mindlock", "left", "play Came Back Wrong", "left", "end")
    restore(table)
    ben.play("Punch", "Harland Mindlock")
    assert (ben.battleline, ada["Valdr"].power, POISON in ada["Valdr"].keywords) == (["Troll"], 4, True)


def test_a_snapshot_remembers_the_last_turn(table):
    ada, ben = table.seat(waiting(aember=6), waiting(hand=["Key Hammer"]))
    ada.choose("blue", "end")
    restore(table)
    ben.play("Key Hammer")
    assert ada.keys == 0


def test_a_snapshot_is_of_the_start_of_the_turn(table):
    ada, _ = table.seat(waiting(hand=["Troll"]))
    ada.play("Troll")
    restore(table)
    assert (ada.hand, ada.battleline) == (["Troll"], [])


@pytest.mark.parametrize("junk", [None, "junk", [[99]]])
def test_a_damaged_snapshot_is_refused(table, junk):
    ada, _ = table.seat(active(hand=["Miasma"], battleline=["Troll"]), waiting())
    ada.choose("play Miasma", "end")
    snapshot = table.game.snapshot()
    for key in snapshot:
        with pytest.raises(ForgehallError):
            table.rules.restore(SETUP, {**snapshot, key: junk})


def test_a_snapshot_keeps_what_a_copy_was_a_copy_of(table):
    ada, _ = table.seat(active(hand=["Mimicry"]), waiting(discard=["Miasma"]))
    ada.choose("play Mimicry", "end")
    notes = table.game.view(0).notes
    restore(table)
    assert table.game.view(0).notes == notes
