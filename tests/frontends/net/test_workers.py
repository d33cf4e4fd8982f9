"""A full server's tables live in further processes. test_tables.py shows that they play the same there."""

import sys
from pathlib import Path

import pytest

from forgehall_net.wire.limits import LIMITS
from tests.frontends.net.helpers import eventually, has_ended, hold_at_ten, play_out


def occupancy(host):
    return [len(worker) for worker in (host.server.services.workers.main, *host.server.services.workers.processes)]


def test_tables_fill_the_main_process_and_then_workers_and_leave_when_idle(unstarted):
    host = unstarted.start(tables_in_main_process=1, tables_in_worker_process=2, idle=0, heartbeat=0.05)
    players = [host.seat("pig")[1:] for _ in range(4)]
    assert occupancy(host) == [1, 2, 1]
    assert all(play_out(pair, hold_at_ten)["winners"] for pair in players)
    host.hang_up()
    eventually(lambda: occupancy(host) == [0, 0, 0])


def test_a_table_that_is_refused_takes_no_place(unstarted):
    host = unstarted.start(tables_in_main_process=0)
    refusal = host.request("open", game="parlour", seats=["remote"] * 2, settings={"deck": ["illegal", None]})
    assert (refusal["code"], refusal["cause"]) == ("setup", "That deck is illegal.")
    assert occupancy(host) == [0, 0]


def test_players_notice_nothing_when_their_worker_is_killed_between_moves(unstarted):
    host = unstarted.start(tables_in_main_process=0)
    _, ada, ben = host.seat()
    ada.answer("hold")
    ben.until("update")
    (worker,) = host.server.services.workers.processes
    worker.process.kill()
    eventually(lambda: worker.is_lost)
    update = ben.answer("hold")
    assert [event["text"] for event in update["events"] if "banks" in event["text"]] == [
        f"{update['names'][1]} banks 0."
    ]
    assert ada.until("update")["decision"]["number"] == 3


def test_a_move_that_ends_its_process_is_refused_and_ends_no_table(unstarted, caplog):
    host = unstarted.start(tables_in_main_process=0)
    _, ada, _ = host.seat(settings={"deck": ["fatal", None]})
    _, cy, _ = host.seat()
    assert ada.send("answer", number=ada.update["decision"]["number"], option="explode").refusal() == "fault"
    assert "process ended" in caplog.text
    assert ada.answer("hold")["deciding"] == cy.answer("hold")["deciding"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_workers_end_with_a_killed_server_and_their_tables_go_on_after_it(process_host):
    for _ in range(LIMITS.tables_in_main_process):
        process_host.open("pig")
    code, ada, ben = process_host.seat("pig")
    ada.answer("hold")
    pid = process_host.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    assert any(b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes() for child in children)

    process_host.stop()
    eventually(lambda: all(map(has_ended, children)))
    assert process_host.start().join(code, ben.token).until("update")["decision"]["number"] == 2
