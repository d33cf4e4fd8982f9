"""Each stated limit, made small."""

import asyncio
import gc
import sys
import time
import weakref
from contextlib import ExitStack
from dataclasses import replace

import pytest

from forgehall_net.server import garbage, gate, rates
from forgehall_net.wire.limits import LIMITS, Rate
from forgehall_net.wire.messages import Refused
from tests.frontends.net.helpers import eventually, hold_at_ten, play_out


def test_connections(unstarted):
    host = unstarted.start(connections=2)
    host.connect().hello(), host.connect().hello()
    assert host.connect().send("hello", version=1).refusal() == "busy"


def test_tables(unstarted):
    host = unstarted.start(tables=1)
    host.open()
    assert host.request("open", game="parlour", seats=["remote"] * 2)["code"] == "busy"


@pytest.mark.parametrize("players", [0, 2])
def test_watchers(unstarted, players):
    host = unstarted.start(watchers=1)
    code = host.open()
    for _ in range(players):
        host.join(code)
    host.join(code, watch=True)
    assert host.request("join", code=code, watch=True)["code"] == "busy"


def test_a_game_cannot_grow_without_end(unstarted):
    _, ada, ben = unstarted.start(choices=1).seat()
    ada.answer("hold")
    assert ben.send("answer", number=ben.until("update")["decision"]["number"], option="hold").refusal() == "too-long"
    assert ben.send("concede").until("update")["result"]


def test_the_message_rate_stops_a_flood_but_not_fast_play(unstarted):
    _, ada, ben = unstarted.start(messages=Rate(8, 0.001)).seat()
    play_out([ada, ben], hold_at_ten)
    for _ in range(20):
        ada.send("chat", text="again")
    assert ada.refusal() == "rate"
    assert [message["type"] for message in ben.sync()].count("chat") <= 8


def test_wrong_guesses_are_slowed_and_leave_nothing_behind(unstarted):
    host, start = unstarted.start(wrong_guess=0.2), time.monotonic()
    assert host.request("join", code="guess", watch=True)["code"] == "no-table"
    assert time.monotonic() - start >= 0.2
    assert not host.server.rooms


def test_a_weak_token_is_refused(host):
    assert host.request("join", code=host.open(), token="1234")["code"] == "malformed"


def test_a_client_that_says_nothing_is_dropped(unstarted):
    assert unstarted.start(greeting=0.05).connect().refusal() == "silent"


def test_heartbeats_drop_a_dead_peer_and_keep_a_live_one(unstarted):
    _, ada, ben = unstarted.start(heartbeat=0.05, silence=1, linger=0.05).seat()
    while "has left" not in (message := ada.receive()).get("text", ""):
        assert message["type"] != "refusal"
        ada.send("pong")
    assert ben.refusal() == "silent"
    assert ada.answer("hold")["deciding"] == 1


def test_idle_tables_leave_memory_and_come_back(unstarted):
    host = unstarted.start(heartbeat=0.02, idle=0.05)
    code, ada, _ = host.seat()
    view = ada.answer("roll")["view"]
    host.hang_up()
    eventually(lambda: not host.server.rooms)
    assert host.join(code, ada.token).until("update")["view"] == view


def test_each_address_has_its_own_share(monkeypatch):
    now = [0]
    monkeypatch.setattr(rates, "monotonic", lambda: now[0])
    door = gate.Gate(replace(LIMITS, connections_per_address=1, openings_per_address=Rate(1, 1)))
    with ExitStack() as stack:
        for host in ("192.0.2.1", "192.0.2.2", "2001:db8::1", "127.0.0.1", "127.0.0.1", "::1", "::1"):
            stack.enter_context(door.admit(door.share_of(host)))
            door.share_of(host).count_opening()
        door.drop_idle_addresses()
        for host in ("192.0.2.1", "::ffff:192.0.2.2", "2001:db8::2"):
            with pytest.raises(Refused, match="too many connections"):
                stack.enter_context(door.admit(door.share_of(host)))
            with pytest.raises(Refused, match="too many tables"):
                door.share_of(host).count_opening()
    now[0] += 1
    with door.admit(share := door.share_of("192.0.2.1")):
        share.count_opening()


def test_an_address_cannot_reconnect_without_end():
    door = gate.Gate(replace(LIMITS, arrivals_per_address=Rate(1, 0)))
    with door.admit(door.share_of("192.0.2.1")):
        pass
    door.drop_idle_addresses()
    with pytest.raises(Refused), door.admit(door.share_of("192.0.2.1")):
        pass


@pytest.mark.parametrize(
    ("blocks", "busy_share", "due"),
    [(600_000, 0, False), (625_000, 0, True), (1_000_000, 1, False), (1_100_000, 1, True)],
)
def test_garbage_waits_until_the_heap_has_grown_and_longer_in_a_busy_process(blocks, busy_share, due):
    assert garbage.is_due(blocks, 500_000, 300_000, busy_share) == due


def test_a_server_that_puts_off_its_garbage_still_collects_it(monkeypatch):
    monkeypatch.setattr(garbage, "_INTERVAL", 0.01)
    with garbage.deferred_gc():
        cycle = asyncio.Event()
        cycle.cycle, watched = cycle, weakref.ref(cycle)
        del cycle
        assert not gc.isenabled()
        monkeypatch.setattr(garbage, "is_due", lambda *_: True)
        eventually(lambda: watched() is None)
    assert gc.isenabled()


def test_what_a_game_loads_is_left_out_of_later_collections(monkeypatch):
    monkeypatch.setattr(garbage, "_INTERVAL", 0.01)
    with garbage.deferred_gc():
        cards = []
        assert any(each is cards for each in gc.get_objects())
        for number in range(20):
            monkeypatch.setitem(sys.modules, f"a_set_of_cards_{number}", sys)
        eventually(lambda: not any(each is cards for each in gc.get_objects()))
    assert any(each is cards for each in gc.get_objects())
