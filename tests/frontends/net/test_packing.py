import gc
import random

import pytest

from forgehall import Record, Registry, Setup, Table, encode, unpack
from forgehall.protocol import Answer
from forgehall_net.wire import packing


@pytest.mark.parametrize("game", ["keyforge", "kings-forge"])
def test_an_update_with_remembered_rows_says_what_a_plain_one_says(game):
    registry, chance = Registry(), random.Random(1)
    setup = Setup(game, ("Ann", "Bo"), 1, tuple(each.id for each in registry.chosen(game)))
    table = Table(registry.rules(game), Record(setup), (0, 1))
    for _ in range(80):
        for seat in (0, 1, None):
            update = table.update(seat)
            assert unpack(packing.encode_update(update)) == unpack(encode(update))
        option = chance.choice(table.update(table.deciding).decision.options)
        table.handle(table.deciding, Answer(table.number, option.name))


def test_a_packed_row_is_forgotten_with_the_row():
    row = packing.Row("Hand", ("a", "b", "c"))
    key = id(row)
    packing._row(row)
    assert key in packing._packed_rows
    del row
    gc.collect()
    assert key not in packing._packed_rows
