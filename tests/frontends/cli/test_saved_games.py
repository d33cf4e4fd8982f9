import errno
import json
import os
from dataclasses import replace

import pytest

from forgehall import Record, Setup, pack, unpack
from forgehall_cli import records
from forgehall_cli.records import keep_record, read_record
from tests.frontends.cli.helpers import PLUGINS, run

GAME = ["summon troll", "peek", "end", "summon bear right", "summon viper left"]


@pytest.fixture
def saved(tmp_path):
    assert run("play", "--save", tmp_path / "game", typed=GAME).last_line == "Game over: Player 1 wins."
    return tmp_path / "game"


@pytest.mark.parametrize("stop", range(len(GAME)))
def test_a_game_left_at_any_line_resumes_to_the_same_record(stop, tmp_path):
    run("play", "--seed", 3, "--save", tmp_path / "whole", typed=GAME)
    assert "`forgehall resume` goes on" in run("play", "--seed", 3, typed=GAME[:stop]).last_line
    assert run("resume", typed=GAME[stop:]).last_line == "Game over: Player 1 wins."
    assert records.latest_record_path().read_bytes() == (tmp_path / "whole").read_bytes()


def test_resume_finds_the_latest_game_wherever_it_was_saved(tmp_path):
    run("play", "pig")
    run("play", "--save", tmp_path / "elsewhere", typed=["summon viper"])
    assert "summons Dune Viper" in run("resume").out


def test_a_finished_game_resumes_to_its_last_line(saved):
    assert run("resume", saved).last_line == "Game over: Player 1 wins."


def test_a_concession_is_saved():
    assert run("play", typed=["concede", "yes"]).last_line == "Game over: Player 1 concedes."
    assert run("replay", typed=["end"]).last_line == "Game over: Player 1 concedes."


def spoil(packed, **changes):
    data = unpack(packed)
    return pack(data | {"record": data["record"] | changes})


@pytest.mark.parametrize("command", [["resume"], ["replay"], ["replay", "--json"]])
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda packed: packed[:-20], "cut off"),
        (lambda packed: b"Dear diary", "not a forgehall record"),
        (lambda packed: pack(unpack(packed) | {"version": 2}), "newer forgehall"),
        (lambda packed: packed.replace(b"dusk", b"noon"), "No expansion called 'noon'"),
        (lambda packed: spoil(packed, seats=["me"]), "seats do not fit"),
        (lambda packed: packed + bytes(records.MAX_BYTES), "over 16 MB"),
    ],
)
def test_a_bad_file_gets_a_message_and_is_left_alone(command, damage, message, saved):
    saved.write_bytes(content := damage(saved.read_bytes()))
    outcome = run(*command, saved, typed=["1"])
    assert (outcome.status, outcome.out) == (1, "")
    assert message in outcome.err
    assert saved.read_bytes() == content


def test_a_record_names_the_plugin_that_it_lacks(saved):
    outcome = run("resume", saved, plugins={name: each for name, each in PLUGINS.items() if name != "duel"})
    assert outcome.status == 1
    assert "played with the plugins duel" in outcome.err


def test_a_record_with_a_broken_snapshot_gets_a_message(saved):
    saved.write_bytes(spoil(saved.read_bytes(), base={"turn": 1}, snapshot={}))
    outcome = run("resume", saved)
    assert outcome.status == 1
    assert "is damaged" in outcome.err


def test_a_record_that_no_longer_replays_opens_with_its_log_and_says_so(tmp_path):
    run("play", "--save", path := tmp_path / "game", typed=GAME[:3])
    path.write_bytes(path.read_bytes().replace(b"summon Bog", b"summon Fog"))
    outcome = run("resume", path, typed=GAME[3:])
    assert "Player 1 summons Bog Troll" in outcome.out
    assert "plays the recorded moves differently" in outcome.out
    assert outcome.last_line == "Game over: Player 1 wins."


def test_save_never_overwrites(saved):
    content = saved.read_bytes()
    assert run("play", "--save", saved).status == 1
    assert saved.read_bytes() == content


def test_a_full_disk_leaves_the_last_good_record_and_the_game_goes_on(tmp_path, monkeypatch):
    run("play", "--save", path := tmp_path / "game", typed=GAME[:1])
    content = path.read_bytes()

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    outcome = run("resume", path, typed=GAME[1:])
    assert outcome.out.count("No space left on device") == 1
    assert (outcome.status, outcome.last_line) == (1, "Game over: Player 1 wins.")
    assert path.read_bytes() == content
    assert sorted(each.name for each in tmp_path.iterdir()) == ["game", "home"]


def test_a_fault_saves_the_game_and_says_where(tmp_path):
    outcome = run("play", "--mood", "cursed", "--save", path := tmp_path / "game", typed=GAME)
    assert outcome.status == 1
    assert f"saved in {path}" in outcome.err
    assert "Traceback" not in outcome.err
    assert "the curse" in (tmp_path / "game.fault.txt").read_text()
    assert run("resume", typed=GAME[2:]).last_line == "Game over: Player 1 wins."


def test_replay_steps_by_move_and_by_turn_from_any_side(saved):
    outcome = run("replay", saved, typed=["back", "", "next turn", "side idle", "end", "b", "back turn", "undo"])
    assert "The record starts here." in outcome.after("back")
    assert "Player 1 summons Bog Troll" in outcome.after("")
    assert "peeks and sees" in outcome.after("next turn")
    assert "Player 1 peeks." in outcome.after("side idle")
    assert "Idle Bot's hand: Elder Owl" in outcome.after("side idle")
    assert "Game over" in outcome.after("end")
    assert "move 5 of 6" in outcome.after("b")
    assert "move 4 of 6" in outcome.after("back turn")
    assert "This is a replay." in outcome.after("undo")


def test_taking_over_plays_on_in_a_new_record(saved):
    content = saved.read_bytes()
    outcome = run("replay", saved, "--side", 2, typed=["next turn", "take over", *"11111"])
    assert outcome.last_line == "Game over: Idle Bot wins."
    assert saved.read_bytes() == content
    assert read_record(records.latest_record_path()).seats == ("idle", "me")


def test_replay_json_gives_the_events_of_one_side(saved):
    mine, watched = (json.loads(run("replay", saved, "--json", *side).out) for side in ([], ["--side", 0]))
    assert mine["result"] == {"winners": [0], "text": "Player 1 wins."}
    assert "sees" in mine["events"][1]["text"]
    assert watched["events"][1] == {"text": "Player 1 peeks.", "kind": "", "choice": 2}
    assert watched["choices"][2] == {"seat": 0, "option": "peek"}


def test_a_kept_record_is_named_safely_and_only_once(home):
    record = Record(Setup("../../x", ("Ada", "Ben")))
    path = keep_record(record)
    assert path.parent == home / "records"
    assert keep_record(record) == path != keep_record(replace(record, setup=replace(record.setup, seed=1)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_position_is_read_however_it_was_saved_and_resumes(encoding, tmp_path):
    (path := tmp_path / "position.toml").write_bytes('line = ["Æther Imp", "Rat"]\r\n'.encode(encoding))
    assert "line: Æther Imp, Rat" in run("play", "--position", path).out
    path.unlink()
    assert run("resume", typed=["1 left"]).last_line == "Game over: Player 1 wins."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("line = [\nTroll]", "line 2"),
        ("line = 2024-01-01", "a date"),
        ("line = " + "[" * 5000 + "]" * 5000, "nest"),
        ("#" * 300_000, "over 256 kB"),
    ],
    ids=["syntax", "date", "depth", "size"],
)
def test_a_bad_position_gets_a_message(text, message, tmp_path):
    (path := tmp_path / "position.toml").write_text(text)
    outcome = run("play", "--position", path)
    assert outcome.status == 1
    assert message in outcome.err
