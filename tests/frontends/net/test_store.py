"""What is stored comes back, in this release and later ones."""

import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from forgehall_pig import Pig

from forgehall import ForgehallError, Registry
from forgehall_net.server import listener, sqlite_store, store
from forgehall_net.wire.limits import DAY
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


def test_a_table_that_a_later_release_plays_differently_goes_on_from_its_turn(sample, monkeypatch):
    monkeypatch.setattr(Pig, "news", lambda self: ())
    ben = sample.start().join("playing", BEN)
    assert ben.until("update")["view"]["facts"] == {"scores": [6, 0], "pot": 0}
    assert ben.update["events"][1]["text"] == "Ada banks 6."
    assert "differently" in ben.update["events"][-1]["text"]
    assert ben.update["decision"]["number"] > 4
    view = ben.answer("roll")["view"]
    sample.stop()
    assert sample.start().join("playing", BEN).until("update")["view"] == view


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


def test_a_choice_that_cannot_be_stored_is_neither_acknowledged_nor_made(host, monkeypatch):
    def full(self, batch):
        raise sqlite3.OperationalError("database or disk is full")

    _, ada, ben = host.seat()
    with monkeypatch.context() as disk:
        disk.setattr(sqlite_store.SqliteStore, "_execute", full)
        refusal = ada.send("answer", number=ada.update["decision"]["number"], option="hold").receive()
    assert "disk is full" in refusal["cause"]
    assert ben.sync() == []
    assert ada.answer("hold")["deciding"] == 1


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
