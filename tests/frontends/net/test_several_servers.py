"""Servers that share one PostgreSQL database."""

import asyncio
import signal
import time
from contextlib import suppress
from dataclasses import replace

import httpx
import pytest

from forgehall_net.server.databases import open_store
from forgehall_net.server.seating import Seat
from forgehall_net.server.status import serving_status
from forgehall_net.server.store import StoredTable, Unavailable
from forgehall_net.wire.address import Address
from forgehall_net.wire.keys import digest
from forgehall_net.wire.limits import LIMITS
from tests.frontends.net.helpers import ProcessHost, eventually, hold_at_ten, play_out
from tests.frontends.net.postgres import query

TABLE = StoredTable((Seat(), Seat()), 1, b"record")
LATER = 4e9


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def pair(url, more_hosts):
    return more_hosts(url, server_pulse=0.05), more_hosts(url, server_pulse=0.05)


def seat_across(owner, other, game="pig"):
    code = owner.open(game)
    players = owner.join(code), other.join(code)
    for player in players:
        player.until("update")
    return code, *players


def test_players_of_one_table_may_reach_different_servers(pair):
    owner, other = pair
    code, ada, ben = seat_across(owner, other)
    assert other.request("look", code=code)["free_seats"] == []
    assert other.request("join", code=code, token="c" * 32)["code"] == "full"
    assert play_out([ada, ben], hold_at_ten)["winners"]
    assert (list(owner.server.rooms), list(other.server.rooms)) == ([digest(code)], [])
    ben.close()
    assert "has left" in ada.until("notice")["text"]


def test_a_message_of_many_notifications_arrives_whole(pair):
    owner, other = pair
    code = owner.open("keyforge", expansions=["cota"])
    owner.join(code)
    padding = b"".join(digest(str(number)).encode() for number in range(4000))
    forwarded = other.join(code, padding=padding).until("update")
    assert owner.join(code, other.clients[-1].token).until("update") == forwarded
    assert other.clients[-1].refusal() == "replaced"


def test_a_forwarded_client_has_the_usual_limits(pair):
    code, _, ben = seat_across(*pair)
    assert ben.send("chat", text="x" * LIMITS.frame).refusal() == "too-large"
    ben = pair[1].join(code, ben.token)
    for _ in range(2 * int(LIMITS.messages.burst)):
        ben.send("pong")
    assert ben.refusal() == "rate"


def test_an_idle_table_and_a_wrong_code_leave_no_claim(url, more_hosts):
    first, second = (more_hosts(url, idle=0, heartbeat=0.05, wrong_guess=0) for _ in range(2))
    code = first.open()
    assert first.request("look", code="wrong")["code"] == "no-table"
    eventually(lambda: not query(url, "SELECT * FROM forgehall_owners"))
    second.join(code)
    assert list(second.server.rooms) == [digest(code)]


def test_servers_that_start_together_agree_on_each_tables_owner(url):
    async def race():
        stores = await asyncio.gather(*(open_store(url, LIMITS) for _ in range(3)))
        claims = [await asyncio.gather(*(store.claim(str(key)) for store in stores)) for key in range(20)]
        await asyncio.gather(*(store.close() for store in stores))
        return claims

    assert [claims.count(None) for claims in asyncio.run(race())] == [1] * 20


@pytest.mark.parametrize("write", ["save", "append"])
def test_a_stale_owner_can_write_nothing(url, write):
    async def outlive_the_lock():
        stale = await open_store(url, replace(LIMITS, server_pulse=60, server_silence=120))
        fresh = await open_store(url, LIMITS)
        await stale.claim("key")
        await stale.save("key", TABLE, 0)
        assert await fresh.claim("key")
        await fresh.expire(LATER, ())
        # Only the connection with the lock ends, so the stale server has heard nothing and can still send writes.
        query(url, "SELECT pg_terminate_backend(%s, 9000)", stale._latest.session.lock.info.backend_pid)
        assert await fresh.claim("key") is None
        arguments = [replace(TABLE, record=b"stale")] if write == "save" else [2, b"stale"]
        with pytest.raises(Unavailable):
            await getattr(stale, write)("key", *arguments, LATER)
        stored = await fresh.read("key")
        await asyncio.gather(stale.close(), fresh.close())
        return stored

    assert asyncio.run(outlive_the_lock()) == TABLE


@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"])
def test_a_table_is_taken_over_within_15_seconds(url, more_hosts, blow):
    owner, other = ProcessHost(url).start(), more_hosts(url)
    try:
        code, ada, ben = seat_across(owner, other)
        ada.answer("roll")
        view, start = ben.until("update")["view"], time.monotonic()
        owner.process.send_signal(getattr(signal, blow))
        watcher = other.join(code, watch=True)  # It waits for the takeover, and is not sent away.
        assert ben.refusal() == "closing"
        players = [other.join(code, player.token) for player in (ada, ben)]
        assert [player.until("update") for player in players][1]["view"] == view
        assert time.monotonic() - start < 15
        watcher.close()
        result = play_out(players, hold_at_ten)

        if blow == "SIGSTOP":
            ada.send("concede")
            owner.process.send_signal(signal.SIGCONT)
            assert ada.refusal() == "closing"
            eventually(lambda: owner.request("look", code=code)["type"] == "lobby")
            assert owner.join(code, watch=True).until("update")["result"] == result
    finally:
        owner.stop()


def test_a_server_outlasts_its_database_and_says_how_it_is(postgres, pair):
    owner, other = pair
    code, ada, ben = seat_across(owner, other)
    view = ada.answer("roll")["view"]
    status = serving_status(owner.server, Address("127.0.0.1", 0))
    health = f"http://{owner.call(status.__aenter__())}/health"
    postgres.crash()
    try:
        assert ada.refusal() == ben.refusal() == "closing"
        assert owner.request("look", code=code)["code"] == "fault"
        assert httpx.get(health, trust_env=False).status_code == 503
    finally:
        postgres.start()
    eventually(lambda: httpx.get(health, trust_env=False).status_code == 200)
    owner.call(status.__aexit__(None, None, None))
    assert owner.join(code, ada.token).until("update")["view"] == view


def test_a_room_that_was_given_up_writes_nothing_under_a_later_claim(pair):
    host = pair[0]
    code = host.open("pig")
    room = host.server.rooms[digest(code)]

    async def save_too_late():
        record = await room.game.record()
        with suppress(Exception):
            async with room.game.turn():
                host.server.give_up_tables()
                await host.server.room_here(code)
                await room.game.deal((Seat("late"), Seat("late")), record, 1)

    host.call(save_too_late())
    assert host.request("look", code=code)["free_seats"] == [0, 1]
