"""The server works with any transport, and other frontends can add to `serve`."""

import asyncio

import msgpack
import pytest

from forgehall import Record, Registry, Setup, Table
from forgehall.protocol import Answer, Notice
from forgehall_net.wire.limits import Rate
from tests.frontends.net.helpers import ProcessHost


class Scripted:
    """A transport with no socket, which claims an address as one behind a proxy would."""

    def __init__(self, address, *messages):
        self.address, self.sent = address, []
        self._script = [{"type": "hello", "version": 1}, *messages]

    async def read(self, most):
        if not self._script:
            raise EOFError
        return msgpack.packb(self._script.pop(0))

    def write(self, messages):
        self.sent += map(msgpack.unpackb, messages)

    def unsent(self):
        return 0

    async def close(self):
        await asyncio.sleep(0)

    def abort(self):
        self._script.clear()


def last_word(host, transport, handler=None):
    host.call(host.server.serve_client(transport, handler))
    return transport.sent[-1]


def test_limits_follow_the_address_that_the_transport_gives(unstarted):
    host = unstarted.start(openings_per_address=Rate(1, 0))
    request = {"type": "open", "game": "pig", "seats": ["remote"] * 2}
    addresses = ("192.0.2.1", "192.0.2.1", "192.0.2.2")
    assert [last_word(host, Scripted(each, request))["type"] for each in addresses] == ["opened", "refusal", "opened"]


def test_a_handler_takes_the_place_of_the_request(host):
    async def echo(peer):
        peer.send(Notice(msgpack.unpackb(await peer.read(100))))

    assert last_word(host, Scripted("192.0.2.1", "Hello?"), echo) == {"type": "notice", "text": "Hello?"}


def test_a_saved_game_goes_on_at_a_new_table(host):
    table = Table(Registry().rules("pig"), Record(Setup("pig", ("Ada", "Ben"), 1)), (0, 1))
    table.handle(0, Answer(1, "hold"))
    code = host.call(host.server.open_record(table.record, ["remote", "remote"]))
    host.join(code, name="Somebody")
    update = host.join(code).until("update")
    assert (update["names"], update["deciding"], update["events"][0]["text"]) == (["Ada", "Ben"], 1, "Ada banks 0.")


EXTENSION = """
from contextlib import asynccontextmanager
import click
from forgehall_net.extension import ServeExtension

@asynccontextmanager
async def running(server, greeting):
    yield [f"{greeting} from port {server.address.port}"]

EXTENSION = ServeExtension([click.Option(["--greeting"])], running)
"""


def test_an_extension_adds_options_to_serve_and_runs_beside_it(tmp_path):
    (tmp_path / "site/greeter.py").write_text(EXTENSION)
    with (tmp_path / "site/parlour-1.dist-info/entry_points.txt").open("a") as entries:
        entries.write("[forgehall.serve]\ngreeter = greeter:EXTENSION\n")
    host = ProcessHost(tmp_path / "tables.sqlite3").start("--greeting", "Welcome")
    host.process.terminate()
    try:
        assert f"Welcome from port {host.port}\n" in host.process.stdout.read()
    finally:
        host.stop()


def test_an_address_pays_for_the_time_that_its_refused_settings_take(unstarted):
    host = unstarted.start(settings_per_address=Rate(1e-9, 1e-9), linger=0.05)
    request = {"type": "open", "game": "parlour", "seats": ["remote"] * 2, "settings": {"deck": ["illegal", None]}}
    assert last_word(host, Scripted("192.0.2.1", request))["code"] == "setup"
    with pytest.raises(TimeoutError):
        host.call(asyncio.wait_for(host.server.serve_client(Scripted("192.0.2.1", request)), 0.3))
    assert last_word(host, Scripted("192.0.2.2", request))["code"] == "setup"
