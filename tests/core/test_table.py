from forgehall import Bot, protocol
from forgehall.protocol import Answer, Ask, Chat, Concede, Consent, Redo, Undo


def play(table, *options):
    for option in options:
        mail = table.handle(table.deciding, Answer(table.number, option))
        assert isinstance(mail[0][1], protocol.Accepted), mail
    return mail


def to(seat, mail, kind=protocol.Update):
    return [message for whom, message in mail if whom == seat and isinstance(message, kind)]


def refusal(mail):
    ((_, message),) = mail
    return message.code


def log(table):
    return [event.text for event in table.record.log()]


def test_a_question_with_one_answer_is_not_asked(duel):
    (update,) = to(0, play(duel(0), "summon Bog Troll"))
    assert [event.text for event in update.events] == ["Ada summons Bog Troll on the left."]
    assert not update.decision.mid_move


def test_only_the_confidant_is_sent_a_secret(duel):
    mail = play(duel(0, 1), "peek")
    assert "sees" in to(0, mail)[0].events[0].text
    for other in (1, None):
        assert "sees" not in repr(to(other, mail))
        assert to(other, mail)[0].decision is None


def test_bad_answers_are_refused_and_change_nothing(duel):
    table = duel(0, 1)
    play(table, "peek")
    before = table.record.to_bytes()
    assert refusal(table.handle(0, Answer(table.number - 1, "peek"))) == "stale"
    assert refusal(table.handle(1, Answer(table.number, "peek"))) == "out-of-turn"
    assert refusal(table.handle(0, Answer(table.number, "fly"))) == "illegal"
    assert refusal(table.handle(None, Answer(table.number, "peek"))) == "watcher"
    assert refusal(table.handle(1, Consent(True))) == "unexpected"
    assert refusal(table.handle(1, Undo())) == "no-undo"
    assert table.record.to_bytes() == before


def test_only_the_audience_gets_updates(duel):
    table = duel(0, 1)
    table.audience = {1}
    assert [seat for seat, message in play(table, "peek") if isinstance(message, protocol.Update)] == [1]


def test_undo_against_a_bot_passes_its_turn_and_a_reveal(duel):
    table = duel(0)
    play(table, "peek", "end", "peek", "end")
    (update,) = to(0, table.handle(0, Undo()))
    assert (update.retracted, update.events) == (3, ())
    table.handle(0, Undo())
    assert log(table) == []


def test_undo_cancels_a_half_made_move(duel):
    table = duel(0, 1)
    play(table, "summon Bog Troll", "summon Cave Bear")
    assert table.state.mid_move
    table.handle(0, Undo())
    assert not table.state.mid_move
    assert log(table) == ["Ada summons Bog Troll on the left."]


def test_redo_retraces_several_undos_until_a_new_move(duel):
    table = duel(0)
    play(table, "summon Bog Troll", "summon Cave Bear", "right")
    told = log(table)
    for message in (Undo(), Undo(), Redo(), Redo()):
        table.handle(0, message)
    assert log(table) == told
    table.handle(0, Undo())
    play(table, "peek")
    assert refusal(table.handle(0, Redo())) == "unexpected"


def test_between_people_undo_past_a_reveal_needs_consent(duel):
    table = duel(0, 1)
    play(table, "peek")
    assert to(1, table.handle(0, Undo()), protocol.Request)
    assert refusal(table.handle(0, Consent(True))) == "unexpected"
    assert to(0, table.handle(1, Consent(False)))[0].decision.number == table.number
    assert log(table) == ["Ada peeks."]
    table.handle(0, Undo())
    table.handle(1, Consent(True))
    assert log(table) == []


def test_between_people_undo_past_the_others_move_needs_consent_which_a_move_cancels(duel):
    table = duel(0, 1)
    play(table, "end", "summon Fen Toad")
    assert to(1, table.handle(0, Undo()), protocol.Request)
    play(table, "end")
    assert refusal(table.handle(1, Consent(True))) == "unexpected"


def test_conceding_ends_the_game(duel):
    table = duel(0, 1)
    assert to(0, table.handle(1, Concede()))[0].result.winners == (0,)
    assert refusal(table.handle(0, Undo())) == "over"


def test_chat_is_signed_by_the_table_and_cannot_steer_a_terminal(duel):
    assert to(1, duel(0, 1).handle(0, Chat("hi\n\x1b[2J", "Ben")), Chat) == [Chat("hi ?[2J", "Ada")]


def test_a_hint_names_the_whole_move_and_changes_nothing(duel):
    table = duel(0, adviser=Bot("second", "", lambda sight, chance: sight.moves()[1]))
    play(table, "summon Æther Wolf")
    before = table.record.to_bytes()
    assert table.handle(0, Ask("hint"))[0][1].text == "Summon Cave Bear: On the right (`summon cave bear right`)"
    assert table.handle(1, Ask("hint"))[0][1].text == ""
    assert table.record.to_bytes() == before


def test_help_forgives_a_typing_error(duel):
    assert duel(0).handle(0, Ask("help", "FLNAK"))[0][1].text == "Flank: An end of a line."
