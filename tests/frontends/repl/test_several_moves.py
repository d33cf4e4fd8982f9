"""Several moves or picks on one line."""

import pytest

from forgehall import Event, Option, Purpose, View, protocol
from forgehall.protocol import Decision, Update
from forgehall_repl.dialogue.reading import read
from forgehall_repl.dialogue.wording import describe_options
from tests.frontends.cli.helpers import run
from tests.frontends.repl.test_session import converse

POSITION = """
turn = 5
[[players]]
house = "shadows"
houses = ["shadows", "logos", "brobnar"]
battleline = ["Urchin", "Umbra", "Macis Asp"]
hand = ["Relentless Whispers", "Silvertooth", "Dodger"]
[[players]]
battleline = ["Troll"]
"""


@pytest.fixture
def play(tmp_path):
    def play(line, position=POSITION, earlier=()):
        (path := tmp_path / "position.toml").write_text(position)
        options = ("-e", "cota", "--position", path, "--seat", "me", "--seat", "random", "--seed", 1)
        outcome = run("play", *options, typed=[*earlier, line], plugins=None)
        assert (outcome.status, outcome.err) == (0, "")
        return outcome.after(line)

    return play


def reapers(told):
    return [
        name for name in ("Urchin", "Umbra", "Macis Asp") if f"{name} reaps" in told or f"reaps with {name}" in told
    ]


@pytest.mark.parametrize("line", ["reap urchin; reap macis", "r ur;r mac;"])
def test_each_move_of_a_line_is_made(play, line):
    assert reapers(play(line)) == ["Urchin", "Macis Asp"]


def test_all_makes_every_move_of_a_verb(play):
    assert reapers(play("r all")) == ["Urchin", "Umbra", "Macis Asp"]


def test_play_all_keeps_its_side_for_the_creatures_that_come_to_need_one(play):
    position = POSITION.replace('"Urchin", "Umbra", "Macis Asp"', "").replace('"Relentless Whispers", ', "")
    told = play("p all l", position)
    assert ("plays Silvertooth" in told, "plays Dodger" in told, "Choose a flank" in told) == (True, True, False)


def test_a_line_stops_at_a_question_and_names_what_is_left(play):
    told = play("reap urchin; play whispers; reap umbra; end")
    assert reapers(told) == ["Urchin"]
    assert "Answer this question first. Not done: `reap umbra; end`." in told


def test_a_line_stops_at_a_refusal_and_names_what_is_left(play):
    told = play("reap urchin; reap troll; reap umbra")
    assert reapers(told) == ["Urchin"]
    assert "Not done: `reap umbra`." in told


def test_a_move_with_no_semicolon_before_it_does_not_vanish(play):
    assert "`reap umbra` was not used" in play("reap urchin reap umbra")


def options(*names):
    return tuple(Option(name, name, name) for name in names)


def asking(number, *names, mid_move=False, events=(), **facts):
    offered = names if isinstance(names[0], Option) else options(*names)
    decision = Decision(number, "", offered, mid_move, purpose=Purpose("card", "#1", facts))
    return Update(0, ("Ada", "Ben"), View(""), events, decision, 0)


def answers(*steps):
    _, sent, said = converse(*steps)
    return [each.option for each in sent if isinstance(each, protocol.Answer)], said


def test_numbers_mean_what_they_meant_when_typed():
    assert answers(asking(1, "a", "b", "c"), "1; 2", asking(2, "b", "c")) == (["a", "b"], [])


def test_the_second_of_two_namesakes_is_found_after_the_first_has_gone():
    before = Option("one", "reap troll", ""), Option("two", "reap troll 2", "")
    after = Option("two", "reap troll", "")
    assert answers(asking(1, *before), "reap troll; reap troll 2", asking(2, after)) == (["one", "two"], [])


def test_a_line_does_not_run_into_the_next_turn():
    next_turn = asking(2, "end", events=(Event("Turn 2", "turn"),))
    assert answers(asking(1, "end"), "end; end", next_turn) == (["end"], ["The turn has passed. Not done: `end`."])


def test_a_refusal_from_the_table_stops_the_line():
    made, said = answers(asking(1, "a", "b"), "a; b", protocol.Refusal("stale", "Too late."))
    assert (made, said) == (["a"], ["Too late. Not done: `b`."])


def test_all_passes_an_answer_to_the_moves_that_ask_for_it():
    sides, plays = ("left", "right"), [Option("x", "play ox", "", ("left", "right")), Option("y", "play yawn", "")]
    steps = asking(1, *plays), "p all r", asking(2, *sides, mid_move=True), asking(3, plays[1])
    assert answers(*steps) == (["x", "right", "y"], [])


def test_talk_keeps_its_semicolons():
    assert converse(asking(1, "a"), "say well; a")[1] == [protocol.Chat("well; a")]


@pytest.mark.parametrize("line", ["1 4", "1, 4", "ant dog"])
def test_several_picks_are_taken_from_the_list_as_it_was(line):
    first = asking(1, "ant", "bee", "cat", "dog", mid_move=True, left=2)
    assert answers(first, line, asking(2, "bee", "cat", "dog", mid_move=True, left=1)) == (["ant", "dog"], [])


def test_too_many_picks_take_none():
    made, said = answers(asking(1, "a", "b", "c", mid_move=True, left=2), "1 2 3")
    assert (made, said) == ([], ["That is 3 picks, and you have 2."])


def test_a_pick_left_over_is_no_move():
    made, said = answers(asking(1, "a", "b", mid_move=True), "1 2", asking(2, "b"))
    assert (made, said) == (["a"], ["That question takes no more answers. Not done: `b`."])


def test_any_order_answers_the_whole_run_and_no_more():
    run_of_two = [asking(number, "x", "y", mid_move=True, any_order=True) for number in (1, 2)]
    assert answers(run_of_two[0], "any", run_of_two[1], asking(3, "x", "y", mid_move=True))[0] == ["x", "x"]


@pytest.mark.parametrize(("facts", "ends"), [({"warn_once": True}, 2), ({}, 1)])
def test_a_standing_warning_is_given_once_a_game(facts, ends):
    end = Option("end", "end", "End", warning="You can still use the bomb.", facts=facts)
    assert answers(asking(1, end), "end", "y", asking(2, end), "end")[0] == ["end"] * ends


@pytest.mark.parametrize(
    ("line", "then", "meant"),
    [
        ("p zyx r", ("left", "right"), "play zyx researcher right"),
        ("p zyx l", ("left", "right"), "play zyx researcher left"),
        ("p zyx re", ("left", "right"), "play zyx researcher"),
        ("p zyx l", (), "play zyx researcher"),
    ],
)
def test_a_last_l_or_r_is_a_side(line, then, meant):
    decision = Decision(1, "", (Option("z", "play zyx researcher", "", then), *options("end")))
    assert [reading.line for reading in read(line, decision)] == [meant]


def test_thousands_of_options_are_searched_and_not_listed():
    update = asking(1, *(f"card {number}" for number in range(2700)), "old bruno", mid_move=True)
    assert len(describe_options(update.decision)) == 1
    assert describe_options(update.decision, "bru") == ["2701. old bruno"]
    assert answers(update, "bru")[0] == ["old bruno"]


def test_help_in_a_replay_lists_its_steps():
    run("play", typed=["1"] * 50)
    told = run("replay", typed=["help"]).after("help")
    assert "`back turn`" in told
    assert "concede" not in told
