"""No client's bots, hints or questions keep another waiting. benchmarks/fairness.py has the times."""

import asyncio
import time

from forgehall_net.server import rates
from forgehall_net.server.bot_queue import BotQueue, Job
from forgehall_net.wire.limits import Rate
from tests.frontends.net.helpers import eventually


def queue_of(*jobs, cores=2):
    queue = BotQueue(cores)
    queue.note_cost(Job("", False, "game", "slow"), 5)
    queue.note_cost(Job("", False, "game", "quick"), 0.001)
    queue.waiting += jobs
    return queue


def jobs(client, bot, count=1, is_played=False):
    return [Job(client, is_played, "game", bot) for _ in range(count)]


def started(queue):
    return list(iter(queue.start_next, None))


def test_sixty_slow_tables_take_one_process_and_others_start_at_once():
    queue = queue_of(*jobs("hog", "slow", 60))
    assert len(started(queue)) == 1
    others = [*jobs("ada", "slow"), *jobs("hog", "quick"), *jobs("hog", "slow", is_played=True), *jobs("hog", "new")]
    queue.waiting += others
    assert set(started(queue)) == set(others)


def test_many_slow_clients_leave_room_for_quick_bots():
    queue = queue_of(*(job for client in range(30) for job in jobs(str(client), "slow")))
    assert len(started(queue)) < queue.most_running
    queue.waiting += (quick := jobs("ada", "quick"))
    assert started(queue) == quick


def test_a_slow_bot_stays_slow_after_an_easy_choice():
    queue = queue_of(*jobs("hog", "slow"))
    queue.note_cost(queue.waiting[0], 0)
    assert queue.start_next().lane.speed == "slow"


def test_a_bot_moves_while_watched_tables_queue_and_they_leave_the_queue_with_their_watchers(host, home):
    queue = host.server.services.bots.queue
    watchers = [host.join(host.open(seats=["ponderer"] * 2), watch=True) for _ in range(10)]
    eventually((home / "thinking").exists)

    ada = host.join(host.open("pig", ["random", "remote"]))
    while not ada.until("update")["decision"]:
        pass

    assert len(queue.waiting) == 9
    assert not any(message.get("events") for message in watchers[0].sync())
    host.hang_up()
    eventually(lambda: not queue.waiting)


def test_an_answer_overtakes_a_hint_and_waiting_for_one_is_not_silence(unstarted, home):
    _, ada, ben = unstarted.start(heartbeat=0.05, silence=0.5).seat()
    ada.send("ask", topic="hint").send("ping")
    end = time.monotonic() + 0.8
    while time.monotonic() < end or not (home / "thinking").exists():
        assert ada.receive()["type"] == "ping"
        ada.send("pong"), ben.send("pong")

    ada.answer("hold")

    assert ada.until("reply", "pong")["text"] == ""
    assert ada.until("pong")


def test_questions_past_the_budget_wait_and_hold_up_no_move_and_no_player(unstarted):
    host = unstarted.start(cpu_per_address=Rate(1e-9, 1e-9))
    code, ada, _ = host.seat()
    watcher = host.join(code, watch=True)
    watcher.send("ask", topic="help").until("reply")
    watcher.send("ask", topic="help").send("chat", text="Hello?")
    assert watcher.until("reply", "chat")["type"] == "chat"

    ada.send("ask", topic="help").until("reply")
    assert ada.send("ask", topic="help").answer("hold")["deciding"] == 1
    assert sum(b"reply" in frame for frame in ada.frames) == 1


def test_a_debt_is_paid_by_waiting(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    async def spend():
        budget = rates.CpuBudget(Rate(1, 0.1))
        for cost in (0.5, 1, 0):
            async with budget.turn():
                budget.charge(cost)

    monkeypatch.setattr(rates, "monotonic", lambda: 0)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    asyncio.run(spend())
    assert waits == [5]
