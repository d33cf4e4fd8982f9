"""`forgehall review`, a second try, and hints and jumps in a replay."""

import json
import re

import pytest

from forgehall import Result
from forgehall.protocol import Answer, Ask, Refusal, Undo
from forgehall_cli.hosting.replayer import Replayer
from forgehall_cli.records import write_record
from forgehall_cli.reviewing.graph import draw_graph
from forgehall_cli.reviewing.retry import Retry
from tests.frontends.cli.helpers import run
from tests.plugins.bots.review.helpers import KEY_CHARGE, URCHIN, begun, coach, registry, reviewed, type_in


@pytest.fixture
def saved(tmp_path):
    game = type_in(begun(position=URCHIN), "reap", "end")
    write_record(game.record, path := tmp_path / "game.forgehall")
    return path


def test_the_json_has_the_promised_keys_and_the_latest_game_is_the_default(saved):
    before = saved.read_bytes()
    outcome = run("review", "--json", plugins=None)
    data = json.loads(outcome.out)

    assert (outcome.status, outcome.err, saved.read_bytes()) == (0, "", before)
    for move in data["moves"]:
        assert {"seat", "turn", "option", "best", "chance", "loss"} <= set(move)
        assert 0 <= move["chance"] <= move["chance"] + move["loss"] <= 1
    assert [move["option"] for move in data["worst"]] == ["end"]
    assert data["notes"] == ["The game is not finished."]


def test_a_pipe_gets_the_whole_report_and_names_stay_text(saved):
    game = type_in(begun(position=URCHIN), "reap", "end")
    game.record.result = Result((1,), "Ada\x1b[2J concedes.")
    write_record(game.record, saved)
    out = run("review", saved, plugins=None).out

    assert out.startswith("Ada?[2J concedes.\nChance to win for Ada\n")
    assert re.search(r"1\. Turn 12, Ada, a \w+ \(\d+% to \d+%\): End your turn\n   Better: Play Urchin", out)
    assert "a bot's opinion" in out
    plain = run("review", saved, "--frontend", "plain", "--side", 2, plugins=None).out
    assert re.search(r"Turn 12: \d+%, Æmber 5 to 6, Keys 1 to 1\.", plain)
    assert "nothing to mark for Ben" in plain


def test_what_cannot_be_reviewed_is_refused_plainly(saved, tmp_path):
    (tmp_path / "cut").write_bytes(saved.read_bytes()[:200])
    wrong_seat, cut = run("review", saved, "--side", 3, plugins=None), run("review", tmp_path / "cut", "--json")
    assert (wrong_seat.status, cut.status, cut.out) == (2, 1, "")
    assert "cut off or damaged" in cut.err

    run("play", "pig", typed=["roll", "quit"])
    assert "No installed bot can review" in run("review").err


def test_a_game_that_no_longer_replays_says_where_its_review_begins(saved):
    record = type_in(begun(position=URCHIN), "reap", "end").record
    record.choices[0] = type(record.choices[0])(0, "no such move")
    write_record(record, saved)

    assert "cannot replay the game before turn 13" in " ".join(run("review", saved, plugins=None).out.split())


@pytest.mark.parametrize("count", [2, 30, 400])
def test_the_graph_fits_any_game_into_the_width(count):
    turns = [{"turn": n, "chances": [n / (count - 1), 0], "measures": {"Keys": [n, 0]}} for n in range(count)]
    lines = draw_graph(turns, ["Ada", "A very long name indeed"], 0, {count - 1: "1,2"}, 79, ascii_only=True)

    assert max(map(len, lines)) <= 79
    assert "".join(lines).isascii()
    assert lines[1].endswith("#")
    assert lines[-2].lstrip().startswith("A very lo. ")


def test_a_second_try_hides_the_answer_grades_a_whole_move_and_can_be_played_on():
    game = type_in(begun(position=URCHIN), "reap", "end")
    [verdict] = reviewed(game).worst
    retry = Retry(game.rules, game.record, verdict, coach())
    [update] = retry.start()

    def answer(name):
        nonlocal update
        *_, update = retry.handle(Answer(update.decision.number, name))
        return update.decision

    assert "Urchin" not in update.decision.prompt
    assert isinstance(retry.handle(Answer(update.decision.number, "answer"))[0], Refusal)
    assert answer("end").purpose.facts["good"] is False
    answer("again")
    assert update.retracted
    assert answer(verdict.best).mid_move
    [update] = retry.handle(Undo())
    answer(verdict.best)
    assert answer("left").prompt.startswith("Good: that is as good as")
    assert "takes them off check" in answer("answer").prompt
    retry.handle(Answer(update.decision.number, "play on"))
    assert (retry.taken_over, retry.record.choices[1].option) == (True, verdict.best)
    assert game.record.choices[1].option == "end"


def test_a_replay_jumps_to_a_turn_and_gives_hints(saved):
    outcome = run("replay", saved, typed=["turn 13", "turn 99", "turn", "turn 12", "hint"], plugins=None)

    assert "Turn 13 begins here." in outcome.after("turn 13")
    assert "no turn 99. Give one from 12 to 13." in outcome.after("turn 99")
    assert "Which turn?" in outcome.after("turn")
    assert "takes them off check" in outcome.after("hint")


def test_a_replay_gives_a_hint_for_the_other_side_only_once_the_game_is_over():
    def hint(game):
        replayer = Replayer(game.rules, game.record, 1, registry().bot("search"))
        replayer.start()
        return replayer.handle(Ask("hint"))[0]

    assert isinstance(hint(begun(position=KEY_CHARGE)), Refusal)
    assert hint(type_in(begun(position=KEY_CHARGE), "end")).text.startswith("For Ada: Reap")
