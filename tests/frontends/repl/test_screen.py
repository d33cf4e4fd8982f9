"""The layout, drawn from made-up views."""

from dataclasses import replace

import pytest
from prompt_toolkit.utils import get_cwidth

from forgehall import Area, Badge, Event, Option, Piece, Row, View
from forgehall.protocol import Decision, Update
from forgehall_repl.dialogue.session import Session
from forgehall_repl.dialogue.wording import legend
from forgehall_repl.drawing.choices import draw_options
from forgehall_repl.drawing.screen import Screen


def army(side, count):
    badges = (Badge("5 power", "5"), Badge("2 damage", "-2"))
    return tuple(Piece(f"{side}{n}", f"{side} Knight {n}", badges, "It charges.") for n in range(1, count + 1))


def view_of(count):
    return View(
        "Turn 9",
        tuple(
            Area(side, seat, (Badge("4 gold"),), (Row("Army", army(side, count)), Row("Pile", hidden=20)))
            for seat, side in enumerate(("Red", "Blue"))
        ),
        notes=("Fog hides the hills until dawn.",),
    )


def screen_of(view, earlier=None, events=()):
    knights = view.areas[0].rows[0].pieces
    options = [
        Option(f"{verb} {each.id}", f"{verb} {each.name.lower()}", f"{verb} {each.name}")
        for verb in ("rest", "march")
        for each in knights
    ]
    session = Session([None], None, None, attended=True)
    session.seat.take(Update(0, ("Red", "Blue"), view, tuple(events), Decision(1, "Your move.", tuple(options)), 0))
    session.seat.seen_view = earlier
    return Screen(session)


def drawn(screen, width=80, height=22, typed=""):
    lines = ["".join(text for _, text in line) for line in screen.draw(width, height, typed)]
    assert len(lines) == height
    assert max(map(get_cwidth, lines)) <= width
    return "\n".join(lines)


@pytest.mark.parametrize("count", [1, 12, 60])
def test_the_screen_keeps_to_any_size(count):
    screen = screen_of(view_of(count), events=[Event("Something happens at some length. " * 4)] * 9)
    for width, height in ((20, 2), (33, 9), (80, 22), (119, 30), (120, 5), (250, 70)):
        for typed in ("", "rest 1", "m"):
            assert "Your move." in drawn(screen, width, height, typed)
        screen.reading_log = not screen.reading_log


def test_a_table_that_cannot_fit_says_so():
    assert "does not fit" in drawn(screen_of(view_of(150)))


def test_more_room_spells_more_out():
    screen = screen_of(view_of(12), events=[Event("Blue waits.", "turn")])
    small, large = drawn(screen), drawn(screen, 160, 50)
    assert "Blue Knight 12 5 -2" in small
    assert "Red Knight 12 5 -2" in small
    assert "Fog hides the hills" in small
    assert "Blue Knight 12 5 power, 2 damage  It charges." in large
    assert large.splitlines()[0].endswith("│ Blue waits.")


def test_what_changed_is_starred():
    earlier = view_of(3)
    red, blue = earlier.areas
    hurt = (replace(army("Blue", 1)[0], badges=(Badge("4 damage"),)), *army("Blue", 3)[1:])
    now = replace(earlier, areas=(replace(red, badges=(Badge("6 gold"),)), replace(blue, rows=(Row("Army", hurt),))))
    text = drawn(screen_of(now, earlier))
    assert text.count("*") == 2
    assert "*6 gold" in text
    assert "*Blue Knight 1" in text


def test_a_long_turn_is_run_together_and_what_is_left_is_counted():
    text = drawn(screen_of(view_of(12), events=[Event(f"Event {n} happens.") for n in range(90)]))
    assert "Event 88 happens. Event 89 happens." in " ".join(text.split())
    assert "more: PgUp" in text


def test_typing_narrows_the_options_and_shows_the_pieces_text():
    text = drawn(screen_of(view_of(12)), typed="march knight 3")
    assert "15. march Red Knight 3" in text
    assert "rest" not in text
    assert "Red Knight 3 (5 power, 2 damage): It charges." in text


def test_a_move_that_stands_alone_is_set_apart_from_the_verbs_on_its_line():
    words = ("take mill", "take mine", "pass metal", "pass token", "hand")
    options = tuple(Option(each, each, f"{each}, told at some length") for each in words)
    [line] = draw_options(Decision(1, "Gather.", options), options, 80, 1)
    assert "".join(text for _, text in line) == "take 1. mill  2. mine  pass 3. metal  4. token  │ 5. hand"


def test_text_from_the_table_cannot_steer_the_terminal_or_break_the_layout():
    nasty = "\x1b[2J\n漢字" * 30
    piece = Piece("1", nasty, (Badge(nasty),), nasty, colour="red bg:nonsense", group=nasty)
    screen = screen_of(
        View(nasty, (Area(nasty, 0, (Badge(nasty),), (Row(nasty, (piece,)),)),), (nasty,)), None, [Event(nasty)]
    )
    for width, height in ((80, 22), (200, 60)):
        assert "\x1b" not in drawn(screen, width, height)
        assert "nonsense" not in repr(screen.draw(width, height))


def test_the_legend_explains_each_kind_of_short_badge_once():
    assert legend(view_of(3)).replace("\N{NO-BREAK SPACE}", " ").split(", ")[1:] == ["`5` 5 power", "`-2` 2 damage"]
