"""The real command in a pseudo-terminal of 80x24."""

import os
import re
import signal
import sys
import tomllib
from pathlib import Path

import pytest

from forgehall import Registry
from forgehall_cli.records import latest_record_path, read_record
from tests.frontends.cli.helpers import run

pytest.importorskip("termios", reason="Pseudo-terminals need a Unix system.")

from tests.frontends.repl.terminal import CTRL_C, CTRL_D, DOWN, PAGE_UP, UP, Terminal

POSITION = Path(__file__).with_name("crowded.toml")
SIDES = tomllib.loads(POSITION.read_text("utf-8"))["players"]
CREATURES = [each if isinstance(each, str) else each["card"] for side in SIDES for each in side["battleline"]]
CROWDED = ("play", "-e", "cota", "--seed", 1, "--position", POSITION, "--seat", "me")
READY = "Tab completes"
GAMES = ("keyforge", "kings-forge")


def shows_every_creature(terminal):
    return all(name in terminal.text for name in CREATURES)


def colours(terminal):
    return {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()}


def test_twelve_creatures_a_side_fit_and_survive_a_resize():
    with Terminal(*CROWDED) as terminal:
        screen = terminal.wait_for(READY)
        assert len(CREATURES) == 24
        assert shows_every_creature(terminal), screen
        for wanted in ("check", "Troll 8 -3", "Gauntlet of Command", "Gateway to Dis", "Your move", "end"):
            assert wanted in screen
        assert terminal.lines[22] == ">"
        assert len(colours(terminal)) > 6

        terminal.resize(170, 60)
        terminal.wait_for("Troll 8 power, 3 damage Reap: Heal 3 damage")
        assert READY in terminal.lines[59]
        terminal.resize(30, 8)
        terminal.wait_for(lambda _: READY in terminal.lines[7])
        terminal.resize(80, 24)
        terminal.wait_for(lambda _: terminal.text == screen)


def test_what_a_line_left_undone_is_still_shown_after_the_bot_has_moved():
    with Terminal("play", "kings-forge", "--seed", 2, "--seat", "me", "--seat", "greedy") as terminal:
        terminal.wait_for(READY)
        terminal.enter("take south mine top; pass")
        assert "Not done: `pass`" in terminal.wait_for("Gather with 3 metal")


def test_typing_completing_asking_and_undoing():
    with Terminal(*CROWDED) as terminal:
        terminal.wait_for(READY)
        terminal.press("reap kr\t")
        terminal.wait_for("> reap krump")
        terminal.wait_for("Krump (6 power): Brobnar creature")
        terminal.enter()
        assert "*Krump" in terminal.wait_for("Krump reaps")
        terminal.enter("play fear")
        terminal.wait_for("it belongs to Dis")
        terminal.enter("fight troll")
        terminal.wait_for("cancel")
        terminal.enter("cancel")
        terminal.wait_for("Your move")
        terminal.enter("undo")
        terminal.wait_for(lambda _: "takes back" in terminal.text and "Krump reaps" not in terminal.text)
        terminal.press(UP)
        terminal.wait_for("> undo")
        terminal.press(CTRL_C)
        terminal.enter("fight troll silver")
        terminal.wait_for("Silvertooth is destroyed")
        terminal.press(PAGE_UP)
        terminal.wait_for("Troll fights Silvertooth")
        terminal.enter("end")
        terminal.wait_for("Type it again")
        terminal.press(CTRL_D)
        terminal.wait_for("`forgehall resume` goes on")
        assert terminal.wait_for_exit() == 0


def test_the_prompt_works_while_a_bot_thinks():
    script = (
        "import time; from tests.frontends.cli.helpers import *;"
        "BOTS[0] = Bot('idle', '', lambda sight, chance: time.sleep(600), order=0);"
        "main(None, Registry(PLUGINS, installed=False))"
    )
    paths = os.pathsep.join(sys.path)
    with Terminal("play", "--seat", "me", "--seat", "idle", script=script, PYTHONPATH=paths) as terminal:
        terminal.wait_for(READY)
        terminal.enter("hint")
        terminal.wait_for("Thinking about a hint")
        terminal.enter("end\ryes")
        terminal.wait_for("Idle Bot is deciding")
        terminal.enter("look troll")
        terminal.wait_for("Bog Troll is fierce.")
        terminal.enter("undo")
        terminal.wait_for("Your move.")
        terminal.enter("quit")
        assert terminal.wait_for_exit() == 0


def test_a_killed_game_has_every_move_that_was_shown():
    with Terminal(*CROWDED) as terminal:
        terminal.wait_for(READY)
        terminal.enter("reap krump")
        terminal.wait_for("Krump reaps")
        terminal.child.kill(signal.SIGKILL)
    assert any("Krump reaps" in event.text for event in read_record(latest_record_path()).log())


@pytest.mark.parametrize("frontend", ["repl", "plain"])
def test_hot_seat_shows_no_hand_between_players(frontend):
    with Terminal(*CROWDED, "--seat", "me", "--frontend", frontend, width=100, height=60) as terminal:
        assert "Dodger" not in terminal.wait_for("Gateway to Dis")
        terminal.enter("end")
        terminal.wait_for("Type it again")
        terminal.enter("yes")
        between = terminal.wait_for("Pass the keyboard to Player 2")
        assert not re.search("Gateway|Dodger", between)
        terminal.enter()
        assert "Gateway" not in terminal.wait_for("Dodger")


def test_no_colour_and_ascii():
    with Terminal(*CROWDED, NO_COLOR="1", LC_ALL="C") as terminal:
        assert re.search(r"7 ?AE", terminal.wait_for(READY))
        assert shows_every_creature(terminal), terminal.text
        assert colours(terminal) == {"default"}
        assert terminal.received.isascii()


def test_plain_mode_sends_no_control_sequence():
    with Terminal(*CROWDED, FORGEHALL_FRONTEND="plain") as terminal:
        terminal.wait_for("End your turn")
        terminal.enter("reap krump")
        terminal.wait_for("End your turn")
        terminal.press(CTRL_D)
        assert terminal.wait_for_exit() == 0
        assert b"Krump reaps" in terminal.received
        assert b"\x1b" not in terminal.received


def test_the_menu_leads_to_a_game():
    with Terminal() as terminal:
        terminal.wait_for("› Play KeyForge")
        terminal.enter()
        terminal.wait_for("[x] Call of the Archons")
        terminal.press(" ")
        terminal.wait_for("› [ ] ")
        terminal.enter(" ")
        terminal.wait_for("Which deck")
        terminal.enter()
        terminal.wait_for("Who is your opponent?")
        terminal.press(DOWN * list(Registry().bots()).index("greedy"))
        terminal.wait_for("› Greedy")
        terminal.enter()
        terminal.wait_for("Mulligan")
        terminal.enter("hint")
        assert "Greedy Bot" in terminal.wait_for("Hint:")


def test_a_game_plays_to_its_end():
    with Terminal("play", "-e", "cota", "--seed", 1, "--seat", "me", "--seat", "greedy") as terminal:
        for _ in range(600):
            terminal.wait_for(lambda _: any(each in terminal.text for each in (READY, "Enter goes on", "Game over")))
            if "Game over" in terminal.text:
                break
            terminal.press("1\r" * 8)
        terminal.enter("no")
        assert terminal.wait_for_exit() == 0
        assert "Game over" in terminal.text
        assert read_record(latest_record_path()).result


@pytest.mark.parametrize("game", GAMES)
def test_each_tutorial_plays_to_its_end(game):
    lesson = Registry().rules(game).lessons()[0]
    with Terminal("learn", game) as terminal:
        for number, (_, typed) in enumerate(lesson.steps, 1):
            screen = terminal.wait_for(f"Step {number} of")
            assert f"Type `{typed}`" in " ".join(screen.split())
            assert "does not fit" not in screen
            terminal.enter(typed)
        terminal.wait_for(" ".join(lesson.closing.split()))


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_keeps_to_its_script(game):
    lessons = Registry().rules(game).lessons()
    assert lessons
    for lesson in lessons:
        outcome = run("learn", game, "--lesson", lesson.id, typed=[""] * (len(lesson.steps) + 1), plugins=None)
        assert (outcome.status, outcome.err) == (0, "")
        assert lesson.closing in outcome.out
        assert not re.search("is not a move now|Which do you mean|does not pick one|has no answer", outcome.out)
