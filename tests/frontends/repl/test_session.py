"""What happens when messages are slow, as they are over a network."""

import asyncio
from unittest import mock

from forgehall import Event, Lesson, Option, Result, View, protocol
from forgehall_cli.hosting.pipe import Pipe
from forgehall_repl.dialogue.commands import enter
from forgehall_repl.dialogue.session import Session


def update(number, **more):
    decision = protocol.Decision(number, "", (Option("go", "go", "Go"),)) if number else None
    return protocol.Update(0, ("Ada", "Ben"), View(""), decision=decision, deciding=0, **more)


def converse(*steps, lesson=None):
    """Type each text and deliver each message. Return the session, what it sent, and what it said."""
    sent, display = [], mock.Mock()
    pipe = Pipe(sent.append)
    session = Session([pipe], display, lesson, attended=True)

    async def keyboard():
        for step in steps:
            enter(session, step) if isinstance(step, str) else pipe.deliver(step)
            await asyncio.sleep(0)

    asyncio.run(session.run(keyboard()))
    return session, sent, [call.args[0] for call in display.say.call_args_list]


def test_a_move_typed_before_the_last_is_answered_waits_for_the_next_decision():
    _, sent, _ = converse(update(1), "go", "go", update(2))
    assert sent == [protocol.Answer(1, "go"), protocol.Answer(2, "go")]


def test_a_player_may_move_on_while_an_undo_waits_for_consent():
    _, sent, _ = converse(update(1), "undo", "go")
    assert sent == [protocol.Undo(), protocol.Answer(1, "go")]


def test_a_hint_that_comes_after_the_move_is_not_shown():
    late, timely = protocol.Reply("hint", "late"), protocol.Reply("hint", "timely")
    _, _, said = converse(update(1), "hint", "go", update(2), late, "hint", timely)
    assert said == ["Hint: timely"]


def test_a_rematch_starts_a_new_log():
    over = update(0, events=(Event("Old."),), result=Result((0,), "Ada wins."))
    session, sent, _ = converse(over, "rematch", update(1, events=(Event("New."),)))
    assert sent == [protocol.Rematch()]
    assert (session.seat.events, session.outcome) == ([Event("New.")], "")


def test_a_lessons_next_step_waits_until_it_can_be_taken():
    lesson = Lesson("", "", {}, (("First.", "go"), ("Second.", "go")), "Done.")
    assert converse(update(1), "go", lesson=lesson)[0].guidance() == ""
    assert converse(update(1), "go", update(0), lesson=lesson)[0].guidance() == ""
    assert "Second." in converse(update(1), "go", update(2), lesson=lesson)[0].guidance()


def test_a_lesson_goes_on_past_the_answer_to_a_question_that_was_not_asked():
    lesson = Lesson("", "", {}, (("Pick a key.", "red"), ("Second.", "go")), "Done.")
    assert "Second." in converse(update(1), "red", lesson=lesson)[0].guide.text(game_over=False)
