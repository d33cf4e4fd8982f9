"""Whatever bytes arrive, the server answers or refuses, and serves on."""

import asyncio
import socket

import msgpack
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from forgehall_net.wire.frames import read_frame
from forgehall_net.wire.limits import LIMITS
from forgehall_net.wire.messages import Refused
from tests.frontends.net.helpers import framed

seeded = settings(
    derandomize=True, database=None, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck)
)
scalars = st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text() | st.binary()
data = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=5)
FIELDS = {
    "answer": {"number": 0, "option": "roll"},
    "ask": {"topic": "why", "words": ""},
    "chat": {"text": ""},
    "consent": {"agree": True},
}
REQUESTS = {
    "open": {"game": "parlour", "seats": ["remote"] * 2, "names": [], "settings": {}},
    "join": {"code": "", "token": "", "former": [], "name": "", "settings": {}, "bot": "", "watch": False},
    "look": {"code": ""},
}


@st.composite
def wrongly_typed(draw, kinds):
    kind = draw(st.sampled_from(sorted(kinds)))
    name = draw(st.sampled_from(sorted(kinds[kind])))
    return {"type": kind, **kinds[kind], name: draw(data.filter(lambda v: type(v) is not type(kinds[kind][name])))}


def nested(depth):
    return msgpack.packb({"type": "chat", "text": "", "extra": None})[:-1] + b"\x91" * depth + b"\x00"


@pytest.fixture
def table(unstarted, caplog):
    """A game in play, which must come through the test unharmed."""
    code, ada, ben = unstarted.start().seat()
    yield unstarted, code, ben
    assert ada.answer("hold")["deciding"] == 1
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


@seeded
@given(st.lists(st.binary(max_size=40), max_size=5), st.integers(1, 30), st.integers(0, 200))
def test_the_reader_finds_the_same_frames_however_the_stream_is_cut(bodies, chunk, keep):
    stream = b"".join(map(framed, bodies))[:keep]

    async def feed(reader):
        for start in range(0, len(stream), chunk):
            reader.feed_data(stream[start : start + chunk])
            await asyncio.sleep(0)
        reader.feed_eof()

    async def read_all():
        reader, found = asyncio.StreamReader(), []
        feeding = asyncio.create_task(feed(reader))
        try:
            while True:
                found.append(await read_frame(reader, 40))
        except (EOFError, Refused) as error:
            await feeding
            return found, error

    found, error = asyncio.run(read_all())
    left_over = len(stream) - len(b"".join(map(framed, found)))
    assert found == bodies[: len(found)]
    assert left_over == 0 or left_over < len(framed(bodies[len(found)]))
    assert isinstance(error, Refused) == (left_over > 0)


@seeded
@given(
    st.lists(
        wrongly_typed(FIELDS)
        | data
        | st.integers(32, 15_000).map(nested)
        | st.just(msgpack.packb({"type": "ping"}) * 2),
        min_size=1,
        max_size=4,
    )
)
def test_joined_bad_messages_get_one_error_each_and_keep_the_seat(table, messages):
    ben = table[2]
    ben.socket.sendall(b"".join(map(framed, messages)))
    assert [message["code"] for message in ben.sync()] == ["malformed"] * len(messages)


@seeded
@given(wrongly_typed(REQUESTS) | data | st.integers(32, 400_000).map(nested), st.booleans())
def test_a_bad_opening_message_is_refused(table, message, greeted):
    client = table[0].connect()
    (client.hello() if greeted else client).socket.sendall(framed(message))
    assert client.refusal() in ("malformed", "too-large")
    client.close()


@seeded
@given(st.integers(LIMITS.frame + 1, 2**32 - 1))
def test_an_oversized_frame_is_refused_before_its_body(table, size):
    host, code, _ = table
    watcher = host.join(code, watch=True)
    watcher.socket.sendall(size.to_bytes(4))
    assert watcher.refusal() == "too-large"
    with pytest.raises(EOFError):
        watcher.receive()
    watcher.close()


@seeded
@given(st.integers(1, 24))
def test_a_cut_frame_is_refused(table, keep):
    client = table[0].connect()
    client.socket.sendall(framed({"type": "hello", "version": 1})[:-1][:keep])
    client.socket.shutdown(socket.SHUT_WR)
    assert client.refusal() == "cut-off"
    client.close()


def test_unknown_fields_are_ignored_and_a_newer_client_is_offered_this_version(host):
    assert host.connect().send("hello", version=7, colour="red").receive() == {"type": "hello", "version": 1}
    assert host.connect().send("hello", version=0).refusal() == "version"
