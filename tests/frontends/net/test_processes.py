"""Real servers and clients, started by the command line and killed without warning."""

import os
import random
import re
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from forgehall import Record
from forgehall_cli.main import main
from forgehall_cli.records import read_record
from tests.frontends.net.helpers import PATIENCE, ROOT, eventually, has_ended, picking_with, play_out

SOCKET_BOT = [sys.executable, ROOT / "docs/examples/socket_bot.py"]


def read_until(process, pattern):
    for line in process.stdout:
        if found := re.search(pattern, line):
            return found
    pytest.fail(f"The output ended without {pattern!r}: {process.stderr.read()}")


def invitation(process):
    return read_until(process, r"^forgehall join (127\.0\.0\.1:\d+/\w+)$")[1]


def type_in(process, line):
    process.stdin.write(f"{line}\n")
    process.stdin.flush()


def last_line(process, typed=""):
    output, errors = process.communicate(typed, timeout=PATIENCE)
    assert (process.returncode, errors) == (0, "")
    return output.splitlines()[-1]


def test_keyforge_the_quick_way_against_the_sample_bot(run, home):
    host = run("play", "keyforge", "--seat", "me", "--seat", "remote")
    bot = run(invitation(host), program=SOCKET_BOT)
    ending = last_line(host, "1\n" * 5000)
    (path,) = (home / "records").iterdir()
    assert ending.startswith("Game over")
    assert read_record(path).result.text in ending
    assert read_record(path).result.text in last_line(bot)


def test_a_piped_quit_leaves_a_table_that_no_guest_has_joined(run):
    host = run("play", "kings-forge", "--seat", "me", "--seat", "remote")
    assert last_line(host, "quit\n").startswith("forgehall join 127.0.0.1:")


def test_kings_forge_with_four_seats_on_a_lasting_server(process_host, run, tmp_path):
    seats = ("--seat", "greedy", *("--seat", "remote") * 3)
    opener = run("play", "kings-forge", *seats, "--server", f"127.0.0.1:{process_host.port}")
    table = invitation(opener)
    others = [opener, run("join", table, "--bot", "greedy"), run(table, program=SOCKET_BOT)]
    guest = run("join", table, "--name", "Ada", "--save", tmp_path / "game")
    with ThreadPoolExecutor(4) as readers:
        endings = list(readers.map(last_line, [guest, *others], ["1\n" * 5000, "", "", ""]))
    record = read_record(tmp_path / "game")
    assert sorted(record.seats) == ["greedy", "greedy", "me", "remote"]
    assert all(ending.startswith("Game over") and record.result.text in ending for ending in endings)


def test_no_acknowledged_choice_is_lost_in_twenty_kills(process_host):
    chance = random.Random(5)
    pick, made = picking_with(chance), []
    code, *players = process_host.seat("keyforge", expansions=["cota"])

    def next_answer():
        decider = next(player for player in players if player.update["decision"])
        return decider, decider.update["decision"]["number"], pick(decider.update)

    for _ in range(20):
        for _ in range(chance.randrange(2)):
            decider, _, option = next_answer()
            made.append(option)
            decider.answer(option)
            players[1 - decider.update["seat"]].until("update")
        decider, number, option = next_answer()
        before, acknowledged = decider.update["view"], False
        decider.send("answer", number=number, option=option)
        time.sleep(chance.random() ** 2 / 100)
        process_host.process.kill()
        with suppress(EOFError, ConnectionError):
            acknowledged = bool(decider.until("accepted"))
        process_host.stop()

        process_host.start()
        players = [process_host.join(code, player.token) for player in players]
        updates = [player.until("update") for player in players]
        if acknowledged or next_answer()[1] != number:
            assert next_answer()[1] == number + 1
            made.append(option)
        else:
            assert updates[decider.update["seat"]]["view"] == before

    play_out(players, pick)
    record = Record.from_bytes(process_host.join(code, players[0].token).until("finished")["record"])
    recorded = iter(choice.option for choice in record.choices)  # Forced choices lie between those that were made.
    assert all(option in recorded for option in made)
    assert not record.past


def test_a_killed_client_gets_its_seat_back_and_outlasts_a_killed_server(process_host, run):
    code = process_host.open("pig")
    ada = process_host.join(code)
    ben = run("join", process_host.line(code), "--name", "Ben")
    ada.until("update")
    ada.answer("hold")
    read_until(ben, "Roll or hold")
    ben.kill()

    ben = run("join", process_host.line(code))
    read_until(ben, "Roll or hold")
    process_host.stop()
    type_in(ben, "hold")
    process_host.start()

    read_until(ben, "Reconnected")
    read_until(ben, "Ben banks 0")
    assert process_host.join(code, ada.token).until("update")["decision"]["number"] == 3


def test_a_killed_host_opens_the_table_again_and_leaves_a_guest_at_that_computer_their_seat(run):
    host = run("play", "pig", "--seat", "me", "--seat", "remote")
    table = invitation(host)
    guest = run("join", table)
    type_in(host, "hold")
    read_until(guest, "Player 1 banks 0")
    host.kill()
    host.wait()
    type_in(guest, "hold")

    host = run("join", table)

    read_until(host, "Player 2 banks 0")
    assert "Player 1 concedes" in last_line(host, "concede\nyes\n")
    assert "Player 1 concedes" in last_line(guest)


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(process_host):
    code, *players = process_host.seat(settings={"deck": ["x" * 400_000, None]})
    sleeper = process_host.join(code, watch=True, receive_buffer=1024)
    for turn in range(40):
        players[turn % 2].answer("hold")
        players[1 - turn % 2].until("update")
    with pytest.raises((EOFError, ConnectionError)):
        sleeper.sync()
    assert len(sleeper.frames) < 30


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("victim", ["server", "bot"])
def test_a_bots_process_ends_with_the_server_and_not_the_other_way_round(process_host, home, victim):
    ada = process_host.join(process_host.open(seats=["ponderer", "remote"]))
    ada.until("update")
    eventually((home / "thinking").exists)
    bot = int((home / "thinking").read_text())
    if victim == "bot":
        os.kill(bot, signal.SIGKILL)
        (home / "enough").touch()
        assert ada.until("update")["events"]
    else:
        process_host.process.kill()
        eventually(lambda: has_ended(bot))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot ask a process to end")
def test_the_server_says_goodbye_when_it_is_asked_to_stop(process_host):
    _, ada, _ = process_host.seat()
    process_host.process.terminate()
    assert ada.refusal() == "closing"
    process_host.hang_up()
    assert process_host.process.wait(PATIENCE) == 0


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        ("join nonsense", 2, "HOST:PORT/CODE"),
        ("join {server}/abc --watch --bot random", 2, "--watch"),
        ("join {server}/abc", 1, "no table with that code"),
        ("serve --listen {server}", 1, "already in use"),
        ("play pig --seat remote --server {server} --listen {server}", 2, "just one"),
    ],
)
def test_mistakes_get_a_plain_message(unstarted, capsys, arguments, status, complaint):
    with pytest.raises(SystemExit) as stop:
        main(arguments.format(server=f"127.0.0.1:{unstarted.start(wrong_guess=0).port}").split())
    assert stop.value.code == status
    assert complaint in capsys.readouterr().err


def test_loading_the_plugin_loads_no_heavy_library(run):
    code = "import sys, forgehall_net.plugin; print({'asyncio', 'click', 'sqlite3', 'ssl'} & set(sys.modules))"
    assert last_line(run("-c", code, program=[sys.executable])) == "set()"


def test_resume_goes_back_to_the_table_that_its_host_left(run):
    host = run("play", "pig", "--seat", "me", "--seat", "remote")
    run("join", invitation(host))
    read_until(host, "takes a seat")
    assert last_line(host, "quit\n").startswith("forgehall join")

    assert "Player 1 concedes" in last_line(run("resume"), "concede\nyes\n")
