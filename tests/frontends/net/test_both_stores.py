"""What every store promises, and what a host can do with either."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import httpx
import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from forgehall import ForgehallError
from forgehall_net.commands.database import database as database_command
from forgehall_net.server import backups, listener
from forgehall_net.server.databases import database_named, open_store, shown
from forgehall_net.server.seating import Seat
from forgehall_net.server.store import Conflict, DatabaseInUse, Document, StoredTable, StoreError
from forgehall_net.wire.limits import LIMITS
from tests import samples
from tests.frontends.net.helpers import ProcessHost, hold_at_ten, on_both_databases, play_out
from tests.frontends.net.postgres import query

TABLE = StoredTable((Seat("holder"), Seat(bot="random", wins=2)), 1, b"\x00record")
LATER = 4e9


@pytest.fixture
def with_store(database):
    def run(work):
        async def opened():
            store = await open_store(database, LIMITS)
            try:
                for key in "abc":
                    assert await store.claim(key) is None
                return await work(store)
            finally:
                await store.close()

        return asyncio.run(opened())

    return run


@on_both_databases
def test_a_table_comes_back_with_its_steps_in_order_until_it_is_saved_anew(with_store):
    async def write(store):
        await asyncio.gather(*(store.save(key, TABLE, LATER) for key in "ab"))
        for number in (2, 9, 10):
            await asyncio.gather(*(store.append(key, number, f"{key}{number}".encode(), LATER) for key in "ab"))
        await store.save("b", StoredTable(TABLE.seats[::-1], 11, b"new"), LATER)

    async def read(store):
        return [await store.read(key) for key in "abc"], await store.count()

    with_store(write)
    stepped = StoredTable(TABLE.seats, 10, TABLE.record, (b"a2", b"a9", b"a10"))
    assert with_store(read) == ([stepped, StoredTable(TABLE.seats[::-1], 11, b"new"), None], 2)


@pytest.mark.parametrize("key", ["a", "c"], ids=["twice", "no table"])
@on_both_databases
def test_a_step_that_does_not_follow_is_refused(with_store, key):
    async def work(store):
        await store.save("a", TABLE, LATER)
        await store.append("a", 2, b"first", LATER)
        with pytest.raises(StoreError):
            await store.append(key, 2, b"second", LATER)
        await store.append("a", 3, b"next", LATER)
        return (await store.read("a")).steps

    assert with_store(work) == (b"first", b"next")


@on_both_databases
def test_only_what_is_overdue_and_not_spared_expires(with_store):
    keys = "old", "renewed", "stepped", "spared"

    async def work(store):
        for key in keys:
            await store.claim(key)
            await store.save(key, TABLE, 10)
        await store.renew("renewed", 30)
        await store.renew("renewed", 5)
        await store.append("stepped", 2, b"step", 30)
        for key, expires in (("old", 10), ("new", 30)):
            await store.write_document("event", key, 0, b"", expires)
        await store.expire(20, {"spared"})
        return [key for key in keys if await store.read(key)], [each.key for each in await store.documents("event")]

    assert with_store(work) == (["renewed", "stepped", "spared"], ["new"])


@on_both_databases
def test_a_document_changes_only_from_the_version_given(with_store):
    async def work(store):
        assert await store.write_document("event", "k", 0, b"one", LATER) == Document("event", "k", 1, LATER, b"one")
        racing = [store.write_document("event", "k", 1, body, LATER) for body in (b"two", b"too")]
        won, lost = await asyncio.gather(*racing, return_exceptions=True)
        assert isinstance(lost, Conflict)
        assert await store.read_document("event", "k") == won == Document("event", "k", 2, LATER, b"two")
        for key, version in (("k", 0), ("k", 3), ("other", 1)):
            with pytest.raises(Conflict):
                await store.write_document("event", key, version, b"", LATER)
        with pytest.raises(Conflict):
            await store.delete_document("event", "k", 1)
        await store.delete_document("event", "k", 2)
        await store.delete_document("event", "k")
        assert await store.read_document("event", "k") is None

    with_store(work)


@on_both_databases
def test_documents_are_listed_by_kind_and_a_literal_prefix(with_store):
    async def work(store):
        for kind, key in [*(("event", key) for key in ("b", "a%é", "a%Z", "a%b", "ab", "A%")), ("other", "a%")]:
            await store.write_document(kind, key, 0, b"", LATER)
        assert [each.key for each in await store.documents("event", "a%")] == ["a%Z", "a%b", "a%é"]
        assert [each.key for each in await store.documents("event", limit=2)] == ["A%", "a%Z"]
        assert [await store.count_documents("event", prefix) for prefix in ("", "a%", "c")] == [6, 3, 0]

    with_store(work)


@on_both_databases
def test_a_backup_taken_in_play_can_be_served(host, tmp_path, more_hosts):
    code, ada, ben = host.seat("pig")
    view = ada.answer("roll")["view"]
    ben.until("update")
    host.call(host.server.services.store.write_document("note", "key", 0, b"body", LATER))

    result = CliRunner().invoke(database_command, ["backup", str(tmp_path / "copy"), "--db", str(host.database)])

    assert "Copied 1 table" in result.output
    assert sys.platform == "win32" or (tmp_path / "copy").stat().st_mode & 0o077 == 0
    assert play_out([ada, ben], hold_at_ten)["winners"]
    restored = more_hosts(tmp_path / "copy")
    assert restored.join(code, ada.token).until("update")["view"] == view
    assert restored.call(restored.server.services.store.read_document("note", "key")).body == b"body"


@on_both_databases
def test_a_failed_backup_leaves_nothing_and_overwrites_nothing(database, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (folder / "kept").write_text("An earlier backup")
    for name, cause in (("kept", "there already"), ("new", "no (database|tables)"), ("no/folder", "cannot be written")):
        with pytest.raises(ForgehallError, match=cause):
            backups.back_up(database, folder / name)
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"kept": "An earlier backup"}


def rows(path):
    with closing(sqlite3.connect(path)) as opened:
        return [opened.execute(f"SELECT * FROM {table} ORDER BY 1, 2").fetchall() for table in ("tables", "steps")]


def test_the_first_releases_database_moves_whole_and_plays_on(postgres, tmp_path, monkeypatch, more_hosts):
    monkeypatch.setattr(listener, "time", lambda: 0)
    (old := tmp_path / "old.sqlite3").write_bytes(samples.content("server.sqlite3"))
    url, tables = postgres.new_database(), samples.expected()["server"]

    assert f"Moved {len(tables)} tables" in CliRunner().invoke(database_command, ["move", str(old), url]).output

    assert old.read_bytes() == samples.content("server.sqlite3")
    with pytest.raises(StoreError, match="nothing was moved"):
        backups.move(old, url)
    backups.back_up(url, tmp_path / "back")
    assert rows(tmp_path / "back") == rows(old)
    assert all(rows(old))
    host = more_hosts(url)
    for table in (table for table in tables if "facts" in table):
        players = [host.join(table["code"], token) for token in table["tokens"]]
        assert samples.differences(table["facts"], [each.until("update")["view"]["facts"] for each in players]) == []
        decider = next(player for player in players if player.update["decision"])
        decider.answer(decider.update["decision"]["options"][0]["name"])


def test_a_file_in_use_does_not_move_and_then_moves_with_its_documents(postgres, tmp_path, more_hosts):
    host, url = more_hosts(tmp_path / "file"), postgres.new_database()
    host.call(host.server.services.store.write_document("note", "key", 0, b"\x00\\\n", LATER))
    with pytest.raises(DatabaseInUse):
        backups.move(host.database, url)
    host.stop()
    backups.move(host.database, url)
    assert query(url, "SELECT * FROM forgehall_documents") == [("note", "key", 1, LATER, b"\x00\\\n")]


def test_a_database_of_a_later_release_is_refused(postgres):
    async def open_and_close():
        await (await open_store(url, LIMITS)).close()

    url = postgres.new_database()
    asyncio.run(open_and_close())
    query(url, "UPDATE forgehall_schema SET version = version + 1")
    with pytest.raises(StoreError, match="newer forgehall"):
        asyncio.run(open_and_close())


def test_a_password_is_never_shown(postgres):
    unknown = f"postgresql://nobody:hunter2@/absent?host={postgres.folder}&password=hunter2"
    assert shown(unknown) == "postgresql:///absent"
    assert shown("postgres://ada:a@hunter2?@db.example:5433/club") == "postgresql://db.example:5433/club"
    for url, cause in ((unknown, "does not exist"), (unknown.replace("hunter2", "hunter2%zz"), "malformed")):
        with pytest.raises(StoreError, match=cause) as caught:
            asyncio.run(open_store(url, LIMITS))
        assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("text", ["mysql://host/club", "postgresql:club", "dbname=club", ".", ""])
def test_what_is_neither_a_file_nor_a_postgresql_url_is_refused(text):
    with pytest.raises(ForgehallError):
        database_named(text)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r"pip install .*\[postgres\]"):
        asyncio.run(open_store("postgresql:///club", LIMITS))


@on_both_databases
def test_health_and_metrics(database):
    host = ProcessHost(database).start("--status", "127.0.0.1:0")
    try:
        line = next(line for line in host.process.stdout if "/health" in line)
        root = next(word for word in line.split() if "/health" in word).removesuffix("/health")
        host.seat("pig")[1].answer("roll")
        assert httpx.get(f"{root}/health", trust_env=False).text == "ok\n"
        families = text_string_to_metric_families(httpx.get(f"{root}/metrics", trust_env=False).text)
    finally:
        host.stop()
    figures = {sample.name.removeprefix("forgehall_"): sample.value for each in families for sample in each.samples}
    wanted = {"database_up": 1, "tables_stored": 1, "tables_in_memory": 1, "connections": 2, "write_seconds_count": 4}
    assert {name: figures[name] for name in wanted} == wanted
