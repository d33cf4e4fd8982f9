"""What is stored comes back, in this release and later ones."""

import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from copy import deepcopy
from pathlib import Path

import pytest
from forgehall_pig import PigRules

from forgehall import ForgehallError, Record, Registry
from forgehall.protocol import Answer
from forgehall_net.server import bot_process, listener, sqlite_store, store
from forgehall_net.server.runner import TableRunner
from forgehall_net.wire.keys import digest
from forgehall_net.wire.limits import DAY
from tests import samples
from tests.frontends.net.helpers import hold_at_ten, play_out

SAMPLE = Path(__file__).with_name("schema-1.sql")
ADA, BEN = "a" * 32, "b" * 32


@pytest.fixture
def sample(unstarted, monkeypatch):
    with closing(sqlite3.connect(unstarted.database)) as database:
        database.executescript(SAMPLE.read_text())
    monkeypatch.setattr(listener, "time", lambda: 0)
    return unstarted


def test_a_database_of_the_first_schema_opens(sample):
    host = sample.start()
    assert host.request("look", code="waiting")["free_seats"] == [1]
    assert host.join("finished", BEN).until("update")["result"] == {"winners": [1], "text": "Ada concedes."}
    ada, ben = host.join("playing", ADA), host.join("playing", BEN)
    assert ada.until("update")["view"]["facts"] == {"scores": [6, 0], "pot": 6}
    assert ben.until("update")["decision"]["number"] == 4
    assert play_out([ada, ben], hold_at_ten)["winners"]


def stored_rows(database):
    with closing(sqlite3.connect(database)) as opened:
        tables = opened.execute("SELECT key, number, seats, record FROM tables ORDER BY key").fetchall()
        return tables, opened.execute("SELECT * FROM steps ORDER BY key, number").fetchall()


def test_the_tables_of_the_first_release_open_unchanged_and_play_on(unstarted, monkeypatch):
    monkeypatch.setattr(listener, "time", lambda: 0)
    unstarted.database.write_bytes(samples.content("server.sqlite3"))
    before, tables = stored_rows(unstarted.database), samples.expected()["server"]
    under_way = [table for table in tables if "facts" in table]

    def rejoin(table):
        return [unstarted.join(table["code"], token) for token in table["tokens"]]

    host = unstarted.start()
    assert [bool(host.request("look", code=table["code"])["free_seats"]) for table in tables] == [False] * 3 + [True]
    for table in under_way:
        facts = [player.until("update")["view"]["facts"] for player in rejoin(table)]
        assert samples.differences(table["facts"], facts) == []
    host.stop()
    assert stored_rows(host.database) == before

    for table in under_way:
        host.start()
        decider = next(player for player in rejoin(table) if player.until("update")["decision"])
        view = decider.answer(decider.update["decision"]["options"][0]["name"])["view"]
        host.stop()
        assert host.start().join(table["code"], decider.token).until("update")["view"] == view
        assert not any("differently" in event["text"] for event in host.clients[-1].update["events"])
        host.stop()


def test_a_table_that_plays_differently_now_keeps_its_choices_and_goes_on_from_its_turn(sample, monkeypatch):
    before = stored_rows(sample.database)
    monkeypatch.setattr(PigRules, "start", lambda *_, **__: 1 / 0)
    ben = sample.start().join("playing", BEN)
    assert ben.until("update")["view"]["facts"] == {"scores": [6, 0], "pot": 0}
    assert "Ada banks 6." in [event["text"] for event in ben.update["events"]]
    assert any("differently" in event["text"] for event in ben.update["events"])
    assert ben.update["decision"]["number"] > 4
    sample.stop()
    assert stored_rows(sample.database) == before

    ben = sample.start().join("playing", BEN)
    ben.until("update")
    ben.answer("roll")
    view = ben.answer("hold")["view"] if ben.update["decision"] else ben.update["view"]
    sample.stop()
    ben = sample.start().join("playing", BEN)
    assert ben.until("update")["view"] == view
    record = Record.from_bytes(ben.send("concede").until("finished")["record"])
    assert [choice.option for choice in record.choices[:4]] == ["roll", "hold", "roll", "roll"]


def test_a_bot_sees_the_position_that_a_diverged_table_goes_on_from(sample, monkeypatch):
    monkeypatch.setattr(PigRules, "start", lambda *_, **__: 1 / 0)
    stored = asyncio.run(read_and_close(sample.database, digest("playing")))
    runner = TableRunner(Registry())
    _, status = runner.load(stored, [0, 1])
    for _ in range(2):
        assert bot_process._caught_up(deepcopy(runner.recipe())).state.view(0) == runner._table.state.view(0)
        bot_process._tables.clear()
        status = runner.play(status.deciding, Answer(status.number, "roll"), set()).status


async def read_and_close(path, key):
    opened = sqlite_store.SqliteStore(path)
    try:
        return await opened.read(key)
    finally:
        await opened.close()


def test_a_migrated_database_refuses_a_second_step_with_one_number(sample):
    async def append_twice():
        opened = sqlite_store.SqliteStore(sample.database)
        try:
            with pytest.raises(store.StoreError):
                await opened.append(digest("playing"), 4, b"again", 0)
            return await opened.read(digest("playing")), await opened._query("PRAGMA fullfsync")
        finally:
            await opened.close()

    stored, full_sync = asyncio.run(append_twice())
    assert (stored.number, len(stored.steps), full_sync) == (4, 3, [(1,)])


def test_a_table_waits_for_its_missing_plugin(sample):
    refusal = sample.start(registry=Registry(installed=False)).request("join", code="playing", token=BEN)
    assert "'pig'" in refusal["cause"]
    sample.stop()
    assert sample.start().join("playing", BEN).until("update")["decision"]


def test_codes_and_tokens_are_stored_hashed_in_a_private_file(host):
    code, ada, _ = host.seat(names=["Ada"])
    host.stop()
    stored = host.database.read_bytes()
    assert b"Ada" in stored
    assert code.encode() not in stored
    assert ada.token.encode() not in stored
    assert sys.platform == "win32" or host.database.stat().st_mode & 0o077 == 0


def full(self, batch):
    raise sqlite3.OperationalError("database or disk is full")


def test_a_full_disk_refuses_moves_and_nothing_else(host, monkeypatch):
    code, ada, ben = host.seat()
    waiting = host.open()
    early = host.join(waiting)
    with monkeypatch.context() as disk:
        disk.setattr(sqlite_store.SqliteStore, "_execute", full)
        refusal = ada.send("answer", number=ada.update["decision"]["number"], option="hold").receive()
        assert "disk is full" in refusal["cause"]
        assert ben.sync() == []
        assert ada.send("chat", text="Still here.").until("chat")
        assert ada.send("ask", topic="why").until("reply")
        assert host.request("look", code=code)["type"] == "lobby"
        assert host.join(code, watch=True).until("update")["deciding"] == 0
        assert host.join(waiting, early.token).welcome["seat"] == 0
        assert "disk is full" in host.request("open", game="pig", seats=["remote"] * 2)["cause"]
    assert ada.answer("hold")["deciding"] == 1


def test_a_bot_moves_once_the_disk_has_room_again(unstarted, monkeypatch):
    host = unstarted.start(heartbeat=0.05)
    code = host.open("pig", ["random", "random"])
    with monkeypatch.context() as disk:
        disk.setattr(sqlite_store.SqliteStore, "_execute", full)
        watcher = host.join(code, watch=True)
        assert "disk is full" in watcher.until("refusal")["cause"]
    assert watcher.until("update")["events"]


@pytest.mark.parametrize(("days", "kept"), [(6, [True] * 3), (8, [False, False, True]), (91, [False] * 3)])
def test_tables_expire(host, monkeypatch, days, kept):
    waiting, (finished, loser, _), (playing, player, _) = host.open(), host.seat(), host.seat()
    loser.send("concede").until("update")
    player.answer("hold")
    host.stop()
    monkeypatch.setattr(listener, "time", lambda: time.time() + days * DAY)
    host.start(wrong_guess=0)
    host.open()  # A write, by which time the first sweep is stored.
    assert [host.request("look", code=code)["type"] == "lobby" for code in (waiting, finished, playing)] == kept


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        (None, "not a database"),
        ("CREATE TABLE recipes (name)", "another program's"),
        (f"{SAMPLE.read_text()} PRAGMA user_version = {sqlite_store.SCHEMA_VERSION + 1}", "newer forgehall"),
    ],
    ids=["text", "foreign", "newer"],
)
def test_other_files_are_refused_and_left_alone(tmp_path, sql, cause):
    path = tmp_path / "other"
    if sql:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(sql)
    else:
        path.write_text("A shopping list\n" * 20)
    before = path.read_bytes()
    with pytest.raises(ForgehallError, match=cause):
        sqlite_store.SqliteStore(path)
    assert path.read_bytes() == before


def test_two_servers_cannot_share_a_database(tmp_path):
    first = sqlite_store.SqliteStore(tmp_path / "shared")
    with pytest.raises(store.DatabaseInUse):
        sqlite_store.SqliteStore(tmp_path / "shared")
    asyncio.run(first.close())
