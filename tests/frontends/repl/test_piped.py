"""The dialogue, through piped input."""

import pytest

from forgehall import Area, Badge, Chance, Piece, Row, View
from forgehall_repl.dialogue.wording import describe_view
from tests.frontends.cli.helpers import run

HOT_SEAT = ("--seat", "me", "--seat", "me")
SIGNS = "1 1 2 3 0 -1 ٣ ² ! ` \x00 é the with my a e s t"
COMMANDS = "look why help odds undo redo cancel log legend moves yes"
VERBS = "play reap fight use discard end take dock craft steal pass hand key"


def play(*typed, options=()):
    outcome = run("play", *options, typed=typed)
    assert (outcome.status, outcome.err) == (0, "")
    return outcome


def test_numbers_alone_play_a_game_in_plain_text():
    outcome = play(*"1" * 50)
    assert outcome.last_line == "Game over: Player 1 wins."
    assert outcome.out.count("Game over") == 1
    assert "\x1b" not in outcome.out


def test_bots_alone_play_to_the_end_with_no_input():
    assert play(options=("--seat", "eager", "--seat", "idle")).last_line == "Game over: Eager wins."


def test_the_rest_of_a_line_answers_the_moves_question():
    told = play("summon troll left", "summon bear right").after("summon bear right")
    assert "summons Cave Bear on the right" in told
    assert "Where does" not in told


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("summon dragon", "Dragons are banned."),
        ("summon bear middle", "Did you mean `summon cave bear left` or `summon cave bear right`?"),
        ("summon", "Which do you mean: `summon aether wolf`, `summon cave bear` or `summon dune viper`?"),
        ("bear", "Did you mean `summon cave bear left`"),
        ("99", "Choose from 1 to 5."),
        ("hlep", "Did you mean `help`?"),
        ("x" * 9000, "is not a move now"),
        ("cancel", "No move is half made."),
        ("redo", "nothing for redo"),
        ("look troll", "Bog Troll, in Player 1's line\n  Bog Troll is fierce."),
        ("look their hand", "Idle Bot's hand: 4 hidden"),
        ("look my line", "Player 1's line:\n  Bog Troll: Bog Troll is fierce."),
        ("look aether", "Æther Wolf, in Player 1's hand"),
        ("look flank", "An end of a line."),
        ("look zebra", "Nothing that you can see"),
        ("look my", "Player 1's line"),
        ("why troll", "Because of troll."),
        ("goal", "3 beasts."),
        ("help", "How many beasts win."),
        ("help undo", "Take back your last move."),
        ("hint", "End the turn (`end`)"),
        ("mov", "5. End the turn"),
        ("log", "Player 1 summons Bog Troll on the left."),
        ("say hello\x07", "Player 1: hello?"),
    ],
    ids=lambda value: value[:20],
)
def test_a_line_that_is_no_move_is_answered_and_changes_nothing(line, answer):
    outcome = play("summon troll", line, "summon wolf left", "summon viper left")
    assert answer in outcome.out.split("\n> ")[2]
    assert outcome.last_line == "Game over: Player 1 wins."


@pytest.mark.parametrize("again", ["end", "6", "yes", "End the turn"])
def test_a_warning_is_asked_once(again):
    first, second = play("end", again).out.split("\n> ")[1:]
    assert "You have no beast out." in first
    assert "Idle Bot begins." not in first
    assert "Idle Bot begins." in second


def test_cancel_undo_and_redo():
    outcome = play("summon troll", "summon bear", "cancel", "undo", "redo", "log")
    assert "Your move." in outcome.after("cancel")
    assert "Player 1: 0 out" in outcome.after("undo")
    assert outcome.after("log").count("summons") == 1


def test_hot_seat_takes_each_players_lines_in_turn():
    outcome = play("summon troll", "end", "summon owl", "end", "peek", options=HOT_SEAT)
    assert "Player 2: Your move." in outcome.after("summon owl")
    assert "Player 1 peeks and sees" in outcome.after("peek")


def test_hot_seat_tells_each_event_once():
    assert play("summon troll", "end", options=HOT_SEAT).after("summon troll").count("summons") == 1


@pytest.mark.parametrize(("reply", "peeks"), [("yes", 0), ("no", 1)])
def test_hot_seat_undo_past_a_reveal_asks_the_other_player(reply, peeks):
    outcome = play("peek", "undo", "maybe", reply, "log", options=HOT_SEAT)
    assert "Player 2, do you agree?" in outcome.after("undo")
    assert outcome.after("log").count("peeks") == peeks


def test_a_lesson_follows_the_learner_and_the_rival_follows_its_script():
    outcome = run("learn", typed=["look bog", "peek", "2", "end", "summon bear", ""])
    assert "Step 2 of 4. Bring it out. Type `summon troll`." in outcome.after("look bog")
    assert "The lesson goes on with `summon troll`" in outcome.after("peek")
    assert "Rival summons Glass Moth" in outcome.after("end")
    assert "Cave Bear on the right" in outcome.after("summon bear")
    assert "Well done." in outcome.after("summon bear")


def test_a_learner_who_insists_leaves_the_lesson():
    outcome = run("learn", typed="1" * 10)
    assert "The lesson has ended" in outcome.out
    assert outcome.last_line == "Game over: Learner wins."


@pytest.mark.parametrize("game", ["keyforge", "kings-forge"])
def test_no_jumble_of_words_and_signs_stops_a_real_game(game):
    words = f"{SIGNS} {COMMANDS} {VERBS}".split()
    chance = Chance(1)
    lines = [" ".join(chance.pick(words) for _ in range(1 + chance.below(3))) for _ in range(250)]
    outcome = run("play", game, "--seed", 1, "--seat", "me", "--seat", "random", typed=lines, plugins=None)
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.out.count("\n> ") > 100


def test_a_row_that_a_badge_counts_is_not_counted_again():
    claimed = Row("Claimed", (Piece("1", "Anvil"),), folded=True, role="claimed")
    areas = Area("Ada", 0, (Badge("1/5 cards", key="claimed"),), (claimed,)), Area("Ben", 1, (), (claimed,))
    assert describe_view(View("", areas))[1:] == ["Ada: 1/5 cards", "Ben: claimed 1"]
