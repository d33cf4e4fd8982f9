"""The file of a game in progress."""

import os
from contextlib import closing

import pytest

from forgehall import ForgehallError, MalformedData, Record, Setup, Table, protocol, unpack
from forgehall_cli.hosting import saving
from forgehall_cli.hosting.saving import RecordFile
from forgehall_cli.records import draft_of, read_record, write_record
from tests.core.duel import DuelRules
from tests.frontends.cli.helpers import run


@pytest.fixture
def table():
    return Table(DuelRules(), Record(Setup("duel", ("Ada", "Ben")), ("me", "me")), people=(0,))


@pytest.fixture
def file(table, tmp_path):
    with closing(RecordFile(table.record, tmp_path / "game")) as file:
        file.save()
        yield file


def play(table, file, *options):
    for option in options:
        table.handle(table.deciding, protocol.Answer(table.number, option))
        file.save()


def test_the_file_holds_the_game_after_every_change_and_is_one_map_once_closed(table, file):
    for message in ["peek", "end", "end", protocol.Undo(), "end", "summon Bog Troll", protocol.Concede()]:
        table.handle(table.deciding, protocol.Answer(table.number, message) if isinstance(message, str) else message)
        file.save()
        assert read_record(file.path) == table.record
    file.close()
    assert unpack(file.path.read_bytes())["version"] == 1
    assert read_record(file.path) == table.record


def test_a_kill_at_any_byte_of_an_amendment_leaves_the_choices_before_it(table, file):
    play(table, file, "peek")
    before = file.path.read_bytes()
    play(table, file, "end")
    after = file.path.read_bytes()
    assert len(after) > len(before)
    for length in range(len(before), len(after)):
        assert Record.from_bytes(after[:length]) == Record.from_bytes(before)


@pytest.mark.parametrize("tail", [b"\xc1", b"\x07", b"Dear diary"])
def test_other_bytes_after_a_record_are_refused(file, tail):
    with pytest.raises(MalformedData, match="damaged"):
        Record.from_bytes(file.path.read_bytes() + tail)


def test_the_bytes_written_grow_in_line_with_the_game(table, file, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.setattr(saving, "_SPARE_BYTES", 2000)

    def written_for(choices):
        total = 0
        for _ in range(choices):
            before = file.path.stat()
            play(table, file, "end")
            after = file.path.stat()
            total += after.st_size - before.st_size if after.st_ino == before.st_ino else after.st_size
        return total

    short = written_for(200)
    assert short + written_for(1800) < 12 * short
    assert file.path.stat().st_size < 2 * len(table.record.to_bytes()) + 3000


def test_a_failed_amendment_is_taken_off_and_the_next_save_catches_up(table, file, monkeypatch):
    play(table, file, "peek")
    content = file.path.read_bytes()

    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(ForgehallError, match="No space"):
            play(table, file, "end")
    assert file.path.read_bytes() == content
    play(table, file, "peek")
    assert read_record(file.path) == table.record


def test_a_game_that_is_open_elsewhere_is_not_resumed_but_can_be_replayed(table, file, tmp_path):
    play(table, file, "peek")
    content = file.path.read_bytes()
    (link := tmp_path / "link").symlink_to(file.path)

    for path in (file.path, link):
        outcome = run("resume", path, typed=["end"])
        assert (outcome.status, "is open in another forgehall" in outcome.err) == (1, True)
    assert run("replay", file.path, "--json").status == 0
    assert file.path.read_bytes() == content
    file.close()
    assert run("resume", file.path, typed=["end"]).status == 0


def test_a_game_that_moved_on_while_it_was_being_opened_is_not_replaced(table, file):
    stale = read_record(file.path)
    play(table, file, "peek")
    file.close()
    with pytest.raises(ForgehallError, match="has changed"):
        RecordFile(stale, file.path).save()
    assert read_record(file.path) == table.record


def test_a_file_that_another_program_replaced_is_left_alone_and_the_game_gets_its_own(table, file):
    first, other = file.path, Record(Setup("duel", ("Cy", "Di"), 9))
    write_record(other, first)
    play(table, file, "peek")
    file.close()
    assert (read_record(first), read_record(file.path)) == (other, table.record)


def test_a_draft_that_a_kill_left_is_cleared_and_no_lock_stays(file, tmp_path):
    file.close()
    draft_of(file.path).write_bytes(b"half a record")
    run("resume", file.path)
    assert sorted(each.name for each in tmp_path.rglob("*") if each.is_file()) == ["game", "saved-elsewhere"]
