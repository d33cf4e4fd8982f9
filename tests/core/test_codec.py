import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forgehall import MalformedData, decode, encode, pack, protocol, unpack


def test_an_update_round_trips(duel):
    update = duel(0).update(0)
    assert decode(encode(update), protocol.TO_SEAT) == update


def test_unknown_fields_are_ignored():
    packed = msgpack.packb({"type": "answer", "number": 3, "option": "end", "mood": "calm"})
    assert decode(packed, protocol.TO_TABLE) == protocol.Answer(3, "end")


@pytest.mark.parametrize(
    ("message", "complaint"),
    [
        ({"type": "answer", "number": True, "option": "end"}, "answer.number has the wrong type"),
        ({"type": "answer", "number": 3}, "answer.option is missing"),
        ({"type": "update"}, "no known type"),
        ([1], "no known type"),
    ],
)
def test_a_misshapen_message_names_its_fault(message, complaint):
    with pytest.raises(MalformedData, match=complaint):
        decode(msgpack.packb(message), protocol.TO_TABLE)


@pytest.mark.parametrize("depth", [40, 5000])
def test_deep_nesting_is_refused(depth):
    with pytest.raises(MalformedData):
        unpack(b"\x91" * depth + b"\x01")


@settings(derandomize=True, max_examples=200, database=None, deadline=None)
@given(st.integers(0, 200), st.binary(max_size=4))
def test_a_garbled_message_is_read_or_refused(place, noise):
    option = protocol.Option("a", "b", "c", ("d",))
    packed = encode(protocol.Update(0, ("Ada",), protocol.View("x"), decision=protocol.Decision(1, "?", (option,))))
    try:
        message = decode(packed[:place] + noise + packed[place + len(noise) :], protocol.TO_SEAT)
    except MalformedData:
        return
    assert isinstance(message, protocol.Update)


def test_subclasses_of_plain_types_pack_as_those_types():
    class Name(str):
        pass

    class Count(int):
        pass

    assert pack({Name("a"): [Name("b"), Count(2)]}) == msgpack.packb({"a": ["b", 2]})
    with pytest.raises(TypeError):
        pack(object())
