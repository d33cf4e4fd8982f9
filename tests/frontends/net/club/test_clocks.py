"""Clocks, claims and the lobby."""

import time

import pytest

from forgehall import Record
from tests.frontends.net.helpers import eventually, hold_at_ten


def clock_of(client):
    return [each for each in client.sync() if each["type"] == "clock"][-1]


def listed(host):
    return host.request("browse")["tables"]


def test_whoever_runs_out_of_time_loses_and_a_rematch_resets_the_clocks(host):
    _, first, second = host.seat(clock=1)
    assert "loses if it runs out" in second.until("notice")["text"]
    record = Record.from_bytes(second.until("finished")["record"])
    assert second.until("update")["result"] == {"winners": [1], "text": "Player 1 is out of time."}
    assert record.result.winners == (1,)
    assert second.until("clock")["left"] == [0, 1000]
    first.send("rematch")
    second.send("rematch").until("update")
    assert min(second.until("clock")["left"]) > 500


def test_only_the_deciding_seat_uses_time_and_a_restart_keeps_it(host):
    code, first, second = host.seat(clock=600)
    time.sleep(0.2)
    first.answer("hold")
    clock = clock_of(second)
    assert clock["running"] == 1
    assert clock["left"][0] <= 599_800 < clock["left"][1]
    host.stop()
    host.start()
    assert clock_of(host.join(code, second.token))["left"][0] == clock["left"][0]


def test_no_time_passes_while_no_player_is_there(host):
    code, *players = host.seat(clock=600)
    watcher = host.join(code, watch=True)
    for player in players:
        player.close()
    while (stopped := watcher.until("clock"))["running"] is not None:
        pass
    time.sleep(0.1)
    assert clock_of(host.join(code, watch=True)) == stopped


def test_a_bot_has_no_clock(host):
    player = host.join(host.open("pig", ["remote", "random"], clock=600))
    assert player.until("clock")["left"][1] is None


@pytest.mark.parametrize("seconds", [-1, 24 * 3600 + 1])
def test_a_clock_has_limits(host, seconds):
    assert host.request("open", game="pig", seats=["remote"] * 2, clock=seconds)["code"] == "setup"


def test_a_game_is_claimed_only_from_one_who_has_stayed_away(unstarted):
    host = unstarted.start(absence=1, listings=10)
    code, first, second = host.seat(listed=True)
    assert second.until("notice")["text"] == "The game can be claimed from a player who is away for 0:01."
    assert second.send("claim").refusal() == "no-claim"
    first.close()
    assert second.until("clock")["away"] == [0]
    assert second.send("claim").refusal() == "no-claim"
    back = host.join(code, first.token)
    assert second.until("clock")["claim_in"] is None
    back.close()
    time.sleep(second.until("clock")["claim_in"] / 1000 + 0.01)
    assert host.join(code, watch=True).send("claim").refusal() == "watcher"
    result = second.send("claim").until("update")["result"]
    assert result == {"winners": [1], "text": "Player 1 is away, and Player 2 claims the game."}
    host.stop()
    assert host.start().join(code, first.token).until("update")["result"] == result


def test_a_private_table_with_no_clock_waits_for_a_player_who_has_left(unstarted):
    _, first, second = unstarted.start(absence=0).seat()
    first.close()
    assert "the seat is kept" in second.until("notice")["text"]
    assert second.sync() == []
    assert second.send("claim").refusal() == "no-claim"


def test_a_client_cannot_send_a_ruling(host):
    _, first, _ = host.seat()
    assert first.send("ruling", result={"winners": [0], "text": ""}).refusal() == "malformed"
    assert first.answer(hold_at_ten(first.update))["result"] is None


def test_there_is_no_lobby_unless_the_host_wants_one(host):
    assert host.request("browse")["code"] == "no-lobby"
    assert host.request("open", game="pig", seats=["remote"] * 2, listed=True)["code"] == "no-lobby"


def test_the_lobby_follows_listed_tables_and_shows_no_other(unstarted):
    host = unstarted.start(poll=0.02, listings=10)
    host.seat(clock=60)
    code = host.open(listed=True, clock=60)
    ada = host.join(code, name="Ada")
    line = {"code": code, "game": "parlour", "expansions": [], "names": ["Ada"], "free_seats": 1, "clock": 60}
    assert eventually(lambda: listed(host)) == [line]
    ada.close()
    eventually(lambda: not listed(host))
    host.stop()
    ada, _ = host.start(poll=0.02, listings=10).join(code, ada.token), host.join(code, name="Ben")
    eventually(lambda: listed(host) == [line | {"names": ["Ada", "Ben"], "free_seats": 0}])
    ada.send("concede")
    eventually(lambda: not listed(host))


def test_join_with_no_code_prints_the_lobby_and_a_terminal_shows_clocks_and_claims(unstarted, run):
    host = unstarted.start(poll=0.02, listings=10, absence=0)
    server = f"127.0.0.1:{host.port}"
    ada = run("play", "pig", "--seat=me", "--seat=remote", "--name=Ada", "--server", server, "--listed", "--clock=5")
    code = eventually(lambda: listed(host))[0]["code"]
    printed = run("join", server).communicate(timeout=60)[0]
    assert "pig: Ada; free seats: 1; 5:00 each" in printed
    assert f"forgehall join {server}/{code}\n" in printed
    host.join(code, name="Ben").close()
    assert any("Ben away: claim-win now" in line for line in ada.stdout)
    assert "Game over: Ben is away, and Ada claims the game." in ada.communicate("claim-win\n", timeout=60)[0]
