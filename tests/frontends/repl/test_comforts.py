"""The history, the bell, the recap, menus that search, and panels that follow the table."""

import os
import platform
from dataclasses import replace

import pytest

from forgehall import Area, Event, Option, Piece, Purpose, Row, View, protocol
from forgehall_repl import attention, streams
from forgehall_repl.dialogue.session import Session
from forgehall_repl.history import MOST_KEPT, SavedHistory
from tests.frontends.repl.terminal import CTRL_D, DOWN, UP, Terminal
from tests.frontends.repl.test_screen import drawn, screen_of, view_of
from tests.frontends.repl.test_several_moves import POSITION

RIGHT = "\x1b[C"
MENU = """
from forgehall_repl.pickers.{module} import {kind}
picked = {kind}().{method}("Which?", {{f"id{{n}}": f"Deck {{n}} of Ash" for n in range({count})}})
print("Picked", picked)
"""


def test_the_history_keeps_moves_but_no_talk_or_numbers():
    for line in ("reap all", "3", "say my hand is poor", "end; say oops", "look troll"):
        SavedHistory().store_string(line)
    assert list(SavedHistory().load_history_strings()) == ["look troll", "reap all"]


def test_the_history_file_stays_small(home):
    (path := home / "history" / "typed.txt").parent.mkdir(parents=True)
    path.write_text("".join(f"move {n}\n" for n in range(5000)))
    assert next(iter(SavedHistory().load_history_strings())) == "move 4999"
    assert len(path.read_text().splitlines()) == MOST_KEPT


def test_a_history_that_cannot_be_written_stops_nothing(home):
    home.write_text("A file, where a folder should be.")
    SavedHistory().store_string("end")
    assert list(SavedHistory().load_history_strings()) == []


def test_a_panel_follows_the_table_and_the_history_outlasts_the_game(tmp_path):
    (path := tmp_path / "position.toml").write_text(POSITION)
    command = ("play", "-e", "cota", "--position", path, "--seat", "me", "--seat", "random")
    with Terminal(*command) as terminal:
        terminal.wait_for("Your move")
        terminal.enter("p dodger l; look my creatures")
        terminal.wait_for("Dodger (5 power")
        terminal.enter("look my creatures; undo")
        terminal.wait_for(lambda _: "Urchin (1 power" in terminal.text and "Dodger (5 power" not in terminal.text)
        terminal.enter("play whispers; r all")
        terminal.wait_for("Not done: `r all`")
        terminal.press(UP)
        terminal.wait_for(lambda _: "> r all" in terminal.lines)
        assert "Your move" in terminal.screen.title
        terminal.press(f"\x03{CTRL_D}")
        terminal.wait_for_exit()
    with Terminal(*command) as terminal:
        terminal.wait_for("Your move")
        terminal.press(UP * 2)
        terminal.wait_for("> play whispers; r all")


@pytest.mark.parametrize(("setting", "wait", "rings"), [("", 30, True), ("", 0.1, False), ("0", 30, False)])
def test_the_bell_rings_once_after_a_long_wait(monkeypatch, setting, wait, rings):
    monkeypatch.setenv("FORGEHALL_BELL", setting)
    monkeypatch.setattr(attention, "monotonic", iter([0, wait]).__next__)
    session = Session([None], None, None, attended=True)
    signal, waiting = attention.Attention(session), protocol.Update(0, ("Ada", "Ben"), View(""), deciding=1)
    session.seat.take(waiting)
    assert (signal.should_ring(), signal.title) == (False, "Waiting - forgehall")
    session.seat.take(replace(waiting, decision=protocol.Decision(1, "", (Option("go", "go", "Go"),)), deciding=0))
    assert [signal.should_ring(), signal.should_ring(), signal.title] == [rings, False, "Your move - forgehall"]


def long_turn(moves):
    played = [(Event(f"Blue moves {n}.", "move"), Event(f"Blue scores {n}.")) for n in range(moves)]
    return [Event("Turn 8.", "turn"), *(event for move in played for event in move), Event("Turn 9.", "turn")]


@pytest.mark.parametrize("moves", [12, 40])
def test_a_long_turn_is_read_whole_with_a_line_for_each_move(moves):
    screen, read = screen_of(view_of(12), events=long_turn(moves)), []
    while "Since your last move" in (shown := drawn(screen)):
        read += shown.splitlines()
        screen.turn_recap_page()
    assert all(f" Blue moves {n}. Blue scores {n}." in read for n in range(moves))
    assert "Red Knight 12" in shown


def test_moves_made_within_a_shared_turn_are_recapped_too():
    screen = screen_of(view_of(12))
    seat = screen.session.seat
    asked = seat.update
    seat.mark_seen()
    seat.take(replace(asked, decision=None, deciding=1))
    seat.take(replace(asked, events=tuple(Event(f"Blue takes {n}.") for n in range(15))))
    assert {" Blue takes 0.", " Blue takes 14."} <= set(drawn(screen).splitlines())


def test_typing_puts_the_recap_away_and_a_short_turn_needs_none():
    screen = screen_of(view_of(12), events=long_turn(12))
    assert "Since your last move" in drawn(screen)
    assert "Since your last move" not in drawn(screen, typed="r") + drawn(screen)
    assert "Since your last move" not in drawn(screen_of(view_of(2), events=long_turn(2)))


def test_a_question_with_thousands_of_answers_shows_those_that_match():
    screen = screen_of(view_of(1400))
    screen.session.seat.update = replace(screen.session.seat.update, view=view_of(1))
    assert "there are 2,800" in drawn(screen)
    assert "march Red Knight 1399" in drawn(screen, typed="march red 1399")


@pytest.mark.parametrize("sentences", [2, 5])
def test_every_text_of_a_first_hand_can_be_read(sentences):
    text = "Creature.\n" + "Reap: Do a thing that takes many words to say. " * sentences
    hand = tuple(Piece(f"#{n}", f"Long-Named Knight {n}", (), f"{text}End{n}.", group="Sanctum") for n in range(7))
    screen = screen_of(
        View("The deal", (Area("Ben", 1, rows=(Row("Hand"),)), Area("Ada", 0, rows=(Row("Hand", hand),))))
    )
    question = protocol.Decision(1, "Keep?", (Option("keep", "keep", "Keep"),), purpose=Purpose("mulligan"))
    screen.session.seat.update = replace(screen.session.seat.update, decision=question)
    read = drawn(screen)
    assert screen.shows_recap == (sentences > 2)
    screen.turn_recap_page()
    assert all(f"End{n}." in read + drawn(screen) for n in range(7))


def test_a_refusal_leaves_the_latest_event_in_sight():
    screen = screen_of(view_of(2), events=long_turn(4))
    screen.reply = Event("That is not allowed.", "error")
    assert "Turn 9." in drawn(screen)


def test_windows_is_cleared_by_its_own_command(monkeypatch, capsys):
    commands = []
    monkeypatch.setattr(streams, "can_draw", lambda: True)
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    monkeypatch.setattr(os, "system", commands.append)
    streams.clear_screen()
    assert (commands, capsys.readouterr().out) == (["cls"], "")


def test_fifteen_boxes_fit_and_one_key_ticks_just_one():
    with Terminal(script=MENU.format(module="arrows", kind="ArrowPicker", method="some", count=15)) as terminal:
        assert terminal.wait_for("Enter goes on").count("[x]") == 15
        terminal.enter(f"{DOWN}{RIGHT}{DOWN} ")
        terminal.wait_for("Picked ['id1', 'id2']")


@pytest.mark.parametrize(
    ("module", "kind", "keys"), [("arrows", "ArrowPicker", "ash 9876"), ("numbers", "Picker", "ash 9876\r9877")]
)
def test_a_menu_of_thousands_is_searched(module, kind, keys):
    with Terminal(script=MENU.format(module=module, kind=kind, method="one", count=11_400)) as terminal:
        assert "Which?" in terminal.wait_for("to search")
        terminal.enter(keys)
        terminal.wait_for("Picked id9876")
