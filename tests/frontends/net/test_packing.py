import random

import pytest

from forgehall import Area, Piece, Record, Registry, Row, Setup, Table, View, encode, pack
from forgehall.protocol import Answer, Update
from forgehall_net.wire import packing
from forgehall_net.wire.packing import encode_quickly, pack_quickly


@pytest.mark.parametrize("game", ["keyforge", "kings-forge"])
def test_the_quick_encoder_makes_the_same_bytes_as_the_cores(game):
    registry, chance = Registry(), random.Random(1)
    setup = Setup(game, ("Ann", "Bo"), 1, tuple(each.id for each in registry.chosen(game)))
    table = Table(registry.rules(game), Record(setup), (0, 1))
    for _ in range(80):
        for update in map(table.update, (0, 1, None)):
            assert encode_quickly(update) == encode(update)
        option = chance.choice(table.state.options())
        for _, message in table.handle(table.deciding, Answer(table.number, option.name)):
            assert encode_quickly(message) == encode(message)
    assert pack_quickly(table.record) == pack(table.record)


def test_a_packed_row_is_forgotten_with_the_row():
    known = set(packing._packed_rows)
    update = Update(0, (), View("", (Area("Ann", rows=(Row("Hand", (Piece("1", "Troll"),)),)),)))
    key = id(update.view.areas[0].rows[0])
    encode_quickly(update)
    assert key in packing._packed_rows.keys() - known
    del update
    assert key not in packing._packed_rows
