"""What people do at a server's tables."""

import json

import pytest

from forgehall import Playthrough, Record, Registry
from tests.frontends.net.helpers import eventually, hold_at_ten, play_out


@pytest.fixture(params=["main", "worker", "postgresql"])
def place(request):
    return request.param


@pytest.fixture
def database(place, database, request):
    return request.getfixturevalue("postgres").new_database() if place == "postgresql" else database


@pytest.fixture
def host(place, unstarted):
    return unstarted.start(tables_in_main_process=0 if place == "worker" else 100)


def texts(messages, kind="notice"):
    return [message["text"] for message in messages if message["type"] == kind]


def test_a_game_begins_when_every_seat_is_taken(host):
    code = host.open(seats=["remote"] * 3)
    ada, ben = host.join(code, name="Ada"), host.join(code, name="Ada", seat=2)
    assert texts(ada.sync()) == ["Waiting for 2 more players.", "Ada 2 takes a seat."]
    assert ben.send("concede").refusal() == "waiting"
    assert ben.send("chat", text="ready?").until("chat")["sender"] == "Ada 2"
    assert host.request("look", code=code)["free_seats"] == [1]

    host.join(code)

    assert ada.until("update")["names"] == ["Ada", "Player 2", "Ada 2"]
    assert ada.update["decision"]
    assert ben.until("update")["decision"] is None
    assert host.request("join", code=code, token="x" * 32)["code"] == "full"


def test_stale_repeated_out_of_turn_and_illegal_answers_are_refused(host):
    code, ada, ben = host.seat()
    number = ada.update["decision"]["number"]
    assert ben.send("answer", number=number, option="roll").refusal() == "out-of-turn"
    assert host.join(code, watch=True).send("answer", number=number, option="roll").refusal() == "watcher"
    assert ada.send("answer", number=number + 1, option="roll").refusal() == "stale"
    assert ada.send("answer", number=number, option="cheat").refusal() == "illegal"
    ada.answer("hold")
    assert ada.send("answer", number=number, option="hold").refusal() == "stale"


def test_players_get_a_record_that_replays_and_watchers_do_not(host):
    code, ada, ben = host.seat()
    watcher = host.join(code, watch=True)
    watcher.until("update")
    result = play_out([ada, ben], hold_at_ten, [watcher])

    assert not any(b"finished" in frame for frame in watcher.frames)
    assert all(b"finished" in player.frames[-2] + player.frames[-3] for player in (ada, ben))
    record = Record.from_bytes(host.join(code, ben.token).until("finished")["record"])
    assert Playthrough(Registry().rules("parlour"), record).state.result().text == result["text"]


def test_a_rematch_waits_for_everyone_and_has_a_new_seed(host):
    _, ada, ben = host.seat()
    assert ada.send("rematch").refusal() == "unexpected"
    number = ada.update["decision"]["number"]
    first = Record.from_bytes(ada.send("concede").until("finished")["record"])
    assert ada.until("update")["result"]["winners"] == [1]
    assert "asks for a rematch" in texts(ada.send("rematch").sync())[0]

    ben.send("rematch")

    assert ada.until("update")["decision"]["number"] > number
    assert Record.from_bytes(ada.send("concede").until("finished")["record"]).setup.seed != first.setup.seed


@pytest.mark.parametrize("agree", [True, False])
def test_undoing_a_roll_needs_consent_even_from_a_player_who_was_away(host, agree):
    code, ada, ben = host.seat()
    before = ada.update["view"]
    after = ada.answer("roll")["view"]
    ben.close()
    ada.send("undo").sync()

    ben = host.join(code, ben.token)
    ben.until("request")
    ben.send("consent", agree=agree)

    assert ada.until("update")["view"] == (before if agree else after)
    assert "request" not in [message["type"] for message in host.join(code, ben.token).sync()]
    host.stop()
    assert host.start().join(code, ada.token).until("update")["view"] == (before if agree else after)


@pytest.mark.parametrize("thinker", ["bot", "hint"])
def test_thinking_holds_up_no_other_table_and_not_its_own(host, home, thinker):
    code = host.open()
    first = host.join(code, bot="ponderer" if thinker == "bot" else "")
    second = host.join(code)
    if thinker == "hint":
        first.send("ask", topic="hint")
    eventually((home / "thinking").exists)

    assert play_out(host.seat()[1:], hold_at_ten)["winners"]
    assert second.send("chat", text="Take your time.").until("chat")
    assert not second.update["events"]

    (home / "enough").touch()
    if thinker == "hint":
        assert first.until("reply")["text"] == "roll (`roll`)"
    else:
        assert first.welcome["seat"] is None
        assert "Ponderer bot rolls" in second.until("update")["events"][0]["text"]


@pytest.mark.parametrize(
    "fields",
    [
        {"settings": {"deck": "illegal"}},
        {"settings": {"deck": "crashing"}},
        {"settings": {"stakes": "not a guest's to set"}},
        {"settings": {"deck": json.loads("[" * 29 + "]" * 29)}},
        {"bot": "no such bot"},
    ],
)
def test_a_guests_bad_settings_leave_the_seat_free(host, fields):
    code = host.open(settings={"deck": ["the host's", "a spare"]})
    ada = host.join(code)
    assert host.request("join", code=code, token="x" * 32, name="Mal", **fields)["code"] == "setup"

    host.join(code, settings={"deck": "the guest's"})

    assert ada.until("update")["view"]["facts"]["decks"] == ["the host's", "the guest's"]
    assert ada.update["names"] == ["Player 1", "Player 2"]


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "chess"},
        {"seats": ["remote"]},
        {"seats": ["remote", "me"]},
        {"expansions": ["moonrise"]},
        {"settings": {"deck": "not a list"}},
        {"settings": {"deck": ["illegal", None]}},
        {"settings": {"seed": 1}},
    ],
)
def test_a_table_that_cannot_start_is_not_opened(host, fields):
    assert host.request("open", **{"game": "parlour", "seats": ["remote"] * 2} | fields)["code"] == "setup"
    assert not host.server.rooms


def test_an_exception_spoils_no_table_and_gives_nothing_away(host, caplog):
    _, ada, _ = host.seat()
    _, cy, _ = host.seat()
    assert ada.send("answer", number=ada.update["decision"]["number"], option="explode").refusal() == "fault"
    assert b"hidden card" not in ada.frames[-1]
    assert "hidden card" in caplog.text
    assert ada.answer("hold")["deciding"] == cy.answer("hold")["deciding"] == 1


def test_a_faulty_bot_is_reported_and_the_table_stays_open(host):
    ada = host.join(host.open(seats=["faulty", "remote"]))
    assert ada.refusal() == "fault"
    assert ada.send("concede").until("update")["result"]


def test_a_token_takes_its_seat_back_from_an_older_connection(host):
    code, _, ben = host.seat()
    assert host.join(code, ben.token).welcome["seat"] == 1
    assert ben.refusal() == "replaced"


def test_a_second_player_at_one_computer_gets_the_free_seat(host):
    code = host.open()
    ada = host.join(code)
    ben = host.join(code, former=[ada.token])
    assert ben.welcome["seat"] == 1

    ben.close()
    while "has left" not in ada.until("notice")["text"]:
        pass

    assert host.join(code, former=[ada.token, ben.token]).welcome == ben.welcome


def test_names_and_chat_carry_no_control_sequences(host):
    code = host.open(names=["\x1b[2J" + "a" * 99])
    ada, _ = host.join(code), host.join(code, name="Ben\r\n\x9b\u202e")
    assert ada.until("update")["names"] == ["?[2J" + "a" * 20, "Ben ??"]
    chat = ada.send("chat", text="\x1b]0;hi\x07\nGame over", sender="Ben").until("chat")
    assert (chat["text"], chat["sender"]) == ("?]0;hi? Game over", ada.update["names"][0])


@pytest.mark.parametrize("kind", ["ask", "undo"])
def test_only_the_watcher_who_asked_is_answered(host, kind):
    code, *_ = host.seat()
    asker, other = host.join(code, watch=True), host.join(code, watch=True)
    asker.sync(), other.sync()
    assert len(asker.send(kind, topic="help").sync()) == 1
    assert other.sync() == []


def test_a_watcher_is_not_told_that_a_bots_answer_was_accepted(host):
    watcher = host.join(host.open("pig", ["random", "remote"]), watch=True)
    host.join(watcher.code)
    while watcher.until("update")["deciding"] == 0:
        pass
    assert not any(b"accepted" in frame for frame in watcher.frames)


def test_a_rematch_can_swap_sides_and_the_score_is_kept(host):
    code, ada, ben = host.seat(settings={"deck": ["red", "blue"]})
    assert ada.send("concede").until("score")["wins"] == [0, 1]
    ada.send("rematch", swap=True).sync()
    assert "asks for a rematch" in texts(ben.send("rematch").sync())[-1]
    assert ben.send("rematch", swap=True).until("update")["view"]["facts"]["decks"] == ["blue", "red"]
    host.stop()
    assert host.start().join(code, ada.token).until("score")["wins"] == [0, 1]
