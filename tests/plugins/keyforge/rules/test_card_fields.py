"""A card's fields are listed where it is made, copied, reset and stored. These tests hold those lists together."""

import ast
from pathlib import Path

import pytest

from forgehall import Setup, pack, unpack
from forgehall_keyforge.engine.constant_abilities import copy_board
from forgehall_keyforge.testing import Placed
from tests.plugins.keyforge.helpers import active, waiting

SOURCE = Path(__file__).parents[4] / "plugins/forgehall_keyforge/model/card.py"
WORKED_OUT = {"touched", "own_form", "blank", "houses", "traits", "power", "armor", "keywords", "own", "granted"}
WITHIN_A_MOVE = {"gone", "doomed", "last_neighbors"}
WITHIN_A_TURN = {"armor_spent", "armor_before", "attacked_on_turn"}
REBUILT = {"scenes", "_base"}


def assigned_in(method):
    """Name the attributes that a method of Card sets. The source is read, as a compiled class does not tell."""
    card = next(node for node in ast.parse(SOURCE.read_text("utf-8")).body if getattr(node, "name", "") == "Card")
    body = next(node for node in card.body if getattr(node, "name", "") == method)
    return {node.attr for node in ast.walk(body) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)}


KEPT = sorted(assigned_in("__init__") - WORKED_OUT - WITHIN_A_MOVE - REBUILT)


def plain(value):
    if isinstance(value, tuple):
        return [plain(each) for each in value]
    return value.base.serial if hasattr(value, "base") else getattr(value, "abilities", value)


@pytest.fixture
def game(table):
    """A turn's start, with some card away from its default in every field that lasts."""
    marked = Placed(
        "Troll",
        icons=("draw",),
        owner=1,
        stunned=True,
        warded=True,
        enraged=True,
        damage=2,
        aember=1,
        counters={"power": 1},
        upgrades=("Blood of Titans",),
        under=(Placed("Punch", face_up=True),),
    )
    ada, _ = table.seat(
        active(battleline=["Bumpsy", Placed("Anger", face="Urchin"), "The Golden Queen"]),
        waiting(houses=["brobnar", "dis"], battleline=[marked, Placed("Sequis", exhausted=True)]),
    )
    ada.fight("Bumpsy", "Sequis")
    return table.game


def test_reset_restores_all_that_constant_abilities_change():
    assert assigned_in("reset") >= WORKED_OUT


@pytest.mark.parametrize("name", KEPT)
def test_a_copy_of_a_board_keeps_the_field(game, name):
    pairs = zip(game.board.live, copy_board(game.board).live, strict=True)
    assert all(plain(getattr(card, name)) == plain(getattr(twin, name)) for card, twin in pairs)


def test_a_copy_of_a_card_is_given_every_lasting_field():
    from_the_constructor = {"definition", "serial", "owner", "printed_houses", "icons"}
    assert set(KEPT) - from_the_constructor - {"host"} <= assigned_in("twin")


@pytest.mark.parametrize("name", sorted(set(KEPT) - WITHIN_A_TURN))
def test_a_snapshot_keeps_the_field(table, game, name):
    game.apply(game.move_named("end"))
    restored = table.rules.restore(Setup("keyforge", ("Ada", "Ben")), unpack(pack(game.snapshot())))
    pairs = zip(game.board.live, restored.board.live, strict=True)
    assert all(plain(getattr(card, name)) == plain(getattr(twin, name)) for card, twin in pairs)
