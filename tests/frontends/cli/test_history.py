"""`forgehall games` and `forgehall stats`."""

import csv
import io
import json
import os
import shutil
from dataclasses import replace

import pytest

from forgehall import Choice, Record, Result, Setup, pack, unpack
from forgehall_cli.history import finding
from forgehall_cli.history.summaries import without_log
from forgehall_cli.records import keep_record, read_record
from tests import samples
from tests.frontends.cli.helpers import run


def store(home, name, winners=(0,), seats=("me", "idle"), names=("Ada", "Ben"), day=1, **fields):
    result = None if winners is None else Result(winners, "It is over.")
    path = home / "records" / f"{name}.forgehall"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(Record(Setup("pig", names), seats, result=result, **fields).to_bytes())
    os.utime(path, (0, 86_400 * (20_000.5 + day)))
    return path


def listed(*args, **options):
    return json.loads(run("games", "--json", *args, **options).out)


def results(*args, **options):
    return json.loads(run("stats", "--json", *args, **options).out)


def test_with_no_games_each_form_says_so():
    assert (listed(), results()["games"]) == ([], {})
    assert run("games").out == run("stats").out == "There are no games yet. `forgehall play` starts one.\n"


def test_games_are_listed_newest_first_from_the_players_side(home):
    store(home, "won", day=1)
    store(home, "lost", seats=("remote", "me"), day=2)
    store(home, "drawn", winners=(), day=3)
    store(home, "shared", seats=("me", "me"), day=4)
    store(home, "from a server", seats=("idle", "remote"), day=5)
    store(home, "pig-20200102-030405-77", winners=None, day=6)
    assert [(each["number"], each["outcome"], each["seat"], each["opponents"]) for each in listed()] == [
        (1, "lost", 1, ["idle (bot)"]),
        (2, "finished", None, []),
        (3, "drawn", 0, ["idle (bot)"]),
        (4, "lost", 1, ["Ada"]),
        (5, "won", 0, ["idle (bot)"]),
        (6, "unfinished", 0, ["idle (bot)"]),
    ]
    lines = [line.split() for line in run("games").out.splitlines()]
    assert lines[5] == ["6", "2020-01-02", "03:04", "Pig", "unfinished", "v.", "idle", "(bot)"]
    assert lines[1][4:] == ["finished", "Ada", "v.", "Ben;", "Ada", "won"]
    assert [each["number"] for each in listed("--result", "lost", "--with", "IDLE")] == [1]
    assert [each["number"] for each in listed("--name", "ben", "--result", "lost")] == [1, 2, 4, 5]
    assert len(listed("--since", "2021-01-01")) == 5
    assert (listed("--game", "duel"), run("games", "--game", "chess").status) == ([], 2)


def test_a_number_opens_a_game_wherever_it_was_saved(tmp_path):
    first, second = tmp_path / "first", tmp_path / "-second"
    run("play", "pig", "--seed", 1, "--save", first, typed=["concede", "yes"])
    run("play", "pig", "--seed", 1, "--save", second)
    assert [each["file"] for each in listed()] == [str(second), str(first)]
    assert "Replay, move 0" in run("games", 2).out
    assert "Replay, move 0" in run("games", 1, "replay").out
    run("games", 1, typed=["roll"])
    assert read_record(second).choices
    assert [run("games", *args).status for args in [(2, "resume"), (3,), (1, "--json")]] == [2, 2, 2]
    second.unlink()
    assert len(listed()) == 1


def test_at_a_terminal_the_list_comes_a_screenful_at_a_time_and_asks(home, monkeypatch):
    monkeypatch.setattr("forgehall_cli.commands.games._is_interactive", lambda: True)
    monkeypatch.setenv("LINES", "24")
    for day in range(25):
        store(home, f"{day}", day=day)
    first, second, *answers = run("games", typed=["more", "what", "26", "25 res", "replay 25"]).out.split("\n> ")
    assert (first.count("Pig"), second.count("Pig")) == (19, 6)
    assert [each[:15] for each in answers[:3]] == ["Type a game's n", "The list has no", "Game 25 is over"]
    assert "Replay, move 0" in answers[3]


def test_each_record_that_cannot_be_read_is_named_every_time_and_none_is_changed(home):
    whole = store(home, "good").read_bytes()
    newer = pack(unpack(whole) | {"version": 99})
    wrong = store(home, "bad log", choices=[Choice("Ada", "roll")]).read_bytes()
    bad = {"empty": b"", "cut": whole[:60], "newer": newer, "text": "Æ".encode("cp1252"), "bad log": wrong}
    bad["bad key"] = store(home, "bad key", choices=[Choice(0, "roll")]).read_bytes().replace(b"events", b"\xffvents")
    for name, content in bad.items():
        (home / "records" / f"{name}.forgehall").write_bytes(content)
    store(home, "no such winner", winners=(2,))
    (home / "records/folder.forgehall").mkdir()
    before = {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in (home / "records").iterdir()}
    for command in ("games", "games", "stats"):
        outcome = run(command, "--json")
        assert outcome.status == 0
        assert len(outcome.err.splitlines()) == 8
        assert all(f"{name}.forgehall" in outcome.err for name in [*bad, "no such winner", "folder"])
    assert len(listed()) == 1
    assert before == {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in (home / "records").iterdir()}


def test_a_game_whose_plugin_is_gone_is_listed_with_a_warning(home):
    path = store(home, "other")
    path.write_bytes(replace(read_record(path), setup=Setup("chess", ("Ada", "Ben"))).to_bytes())
    outcome = run("games", "--game", "chess")
    assert "chess  won" in outcome.out
    assert "other.forgehall is listed, but cannot be opened. No game called 'chess'" in outcome.err


def test_the_index_spares_reading_and_follows_every_change(home, monkeypatch):
    read = []
    monkeypatch.setattr(finding, "read_record", lambda path, parse: read.append(path.stem) or read_record(path, parse))
    store(home, "a")
    gone = store(home, "b")
    first = listed()
    assert (listed(), sorted(read)) == (first, ["a", "b"])
    for damage in (b"", b"\x93\x01", pack({"version": 1, "plugins": {}, "entries": 3})):
        (home / "cache/games").write_bytes(damage)
        assert listed() == first
    shutil.rmtree(home / "cache")
    (home / "cache").touch()
    assert listed() == first
    (home / "cache").unlink()
    listed()
    read.clear()
    store(home, "a", winners=(1,), day=2)
    gone.unlink()
    assert ([each["outcome"] for each in listed()], read) == (["lost"], ["a"])


def test_a_record_with_amendments_is_read_to_its_end(home):
    path = store(home, "killed", winners=None)
    ended = replace(read_record(path), result=Result((1,), "Ben wins."))
    path.write_bytes(path.read_bytes() + ended.amendment(0, with_snapshot=False))
    assert listed()[0]["outcome"] == "lost"


def test_results_have_wilsons_interval_and_say_what_they_leave_out(home):
    for number in range(10):
        store(home, f"bot {number}", winners=(int(number >= 8),))
    store(home, "friend", winners=(), seats=("me", "remote", "idle"), names=("Ada", "Ben", "Cy"))
    store(home, "open", winners=None)
    store(home, "shared", seats=("me", "me"))
    store(home, "puzzle", position={})
    found = results()
    assert found["left_out"] == {"unfinished": 1, "no_seat": 1, "arranged": 1}
    pig = found["games"]["pig"]
    assert pig["by"]["players"][0] == {
        "name": "2 players",
        "games": 10,
        "wins": 8,
        "losses": 2,
        "draws": 0,
        "rate": 0.8,
        "interval": [0.4902, 0.9433],
    }
    assert [(each["name"], each["games"], each["draws"]) for each in pig["by"]["opponent"]] == [
        ("idle (bot)", 11, 1),
        ("Ben", 1, 1),
    ]
    assert "2 players 10 8 2 0 80% 49% to 94%" in " ".join(run("stats").out.split())
    assert list(results("--by", "Opponents")["games"]["pig"]["by"]) == ["opponent"]
    assert run("stats", "--by", "moon").status == 2


def test_names_stay_text_in_a_spreadsheet_and_a_terminal(home, tmp_path):
    names = ["=1+1", " @x", 'a;"b",\nc', "\x1b[2JÆ"]
    for number, name in enumerate(names):
        record = store(home, f"{number}", seats=("me", "remote"), names=("Ada", name))
    run("stats", "--csv", tmp_path / "out.csv")
    text = (tmp_path / "out.csv").read_bytes().decode()
    assert text == run("stats", "--csv").out
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))
    assert {row["name"] for row in rows if row["by"] == "opponent"} == {"'=1+1", "' @x", *names[2:]}
    shown = run("games").out
    assert "\x1b" not in shown + run("stats").out
    assert len(shown.splitlines()) == 4
    assert (run("stats", "--csv", record).status, run("stats", "--csv", tmp_path / "no/file").status) == (2, 1)


def test_each_player_at_one_computer_keeps_their_own_record_and_only_once(home):
    record = read_record(store(home, "game", seats=("remote", "remote")))
    paths = [keep_record(replace(record, seats=seats)) for seats in [("me", "remote"), ("remote", "me")]]
    written = paths[0].stat().st_ino
    assert keep_record(replace(record, seats=("me", "remote"))).stat().st_ino == written
    assert [listed("--from", path)[0]["outcome"] for path in paths] == ["won", "lost"]


def test_the_records_of_the_first_release_have_their_decks(tmp_path):
    names = ["reversal", "sealed", "sealed-picking", "stored-decks", "cota-0", "position"]
    for name in names:
        (tmp_path / f"{name}.forgehall").write_bytes(samples.content(f"keyforge-{name}.forgehall"))
    outcome = run("games", "--json", "--from", tmp_path, plugins=None)
    games = {os.path.basename(each["file"]).removesuffix(".forgehall"): each for each in json.loads(outcome.out)}
    assert (outcome.err, sorted(games)) == ("", sorted(names))
    for name in ("reversal", "sealed"):
        log = [event.text for event in samples.record(f"keyforge-{name}").log()]
        assert all(f"{each['name']} plays {each['with']['deck'][0]}." in log for each in games[name]["players"])
    assert [each["with"]["deck"] for each in games["sealed-picking"]["players"]] == [[], []]
    sides = samples.record("keyforge-cota-0").snapshot["position"]["players"]
    houses = [[name.lower() for name in each["with"]["house"]] for each in games["cota-0"]["players"]]
    assert houses == [side["houses"] for side in sides]
    by = results("--from", tmp_path, plugins=None)["games"]["keyforge"]["by"]
    assert [sum(each["games"] for each in by[kind]) for kind in ("deck", "house", "opposing house")] == [4, 12, 12]


@pytest.mark.parametrize("name", ["keyforge-adaptive", "kings-forge-own-box"])
def test_the_quick_reader_differs_from_the_full_one_only_in_the_log(name):
    packed = samples.content(f"{name}.forgehall")
    assert without_log(packed) == replace(Record.from_bytes(packed), choices=[], opening=(), past=())
