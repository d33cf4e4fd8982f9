"""The review of a game."""

import time
from dataclasses import replace
from pathlib import Path

import pytest

from forgehall import Chance, Record, Sight, Verdict
from forgehall_bots.review import verdicts, workers
from forgehall_bots.review.decisions import Decisions
from forgehall_bots.review.games import summed_up
from forgehall_bots.review.standings import standings
from forgehall_bots.review.verdicts import Played, judge
from tests.plugins.bots.review.helpers import (
    KEY_CHARGE,
    LAST_CARD,
    URCHIN,
    begun,
    coach,
    registry,
    reviewed,
    type_in,
)

SAMPLES = Path(__file__).parents[3] / "samples"


def test_a_blunder_is_marked_once_and_has_its_better_line():
    review = reviewed(type_in(begun(position=URCHIN), "reap", "end"))
    [verdict] = review.worst

    assert review.moves[0].loss == 0
    assert (verdict.place, verdict.seat, verdict.turn, verdict.option) == (1, 0, 12, "end")
    assert verdict.best.startswith("play urchin")
    assert verdict.loss >= 0.1
    assert "takes them off check" in verdict.better["text"]


def test_good_play_is_not_marked():
    assert reviewed(type_in(begun(position=URCHIN), "play", "left", "reap", "end")).worst == ()


@pytest.mark.parametrize(
    "lines", [("end",), ("reap", "fight"), ("reap", "reap", "play key charge"), ("reap", "reap", "reap", "play", "no")]
)
def test_a_win_of_several_moves_is_thrown_away_by_the_move_that_spoils_it(lines):
    review = reviewed(type_in(begun(position=KEY_CHARGE), *lines))
    [verdict] = review.worst

    assert (verdict.missed_win, verdict.mark, verdict.place) == (True, "blunder", len(lines) - 1)
    assert verdict.chance + verdict.loss == pytest.approx(1, abs=0.001)
    assert verdict.better["achieves"] == ["wins the game"]


def test_a_win_at_the_start_of_the_next_turn_can_be_thrown_away_too():
    position = KEY_CHARGE.replace("aember = 9", "aember = 5").replace('["Key Charge"]', "[]").replace('"Urchin", ', "")
    position = position.replace('"Dodger", "Bumpsy"', '"Troll"')

    assert [each.missed_win for each in reviewed(type_in(begun(position=position), "reap", "end")).worst] == [True]


def test_kings_forge_and_pig_can_throw_a_win_away():
    [verdict] = reviewed(type_in(begun("kings-forge", LAST_CARD), "end")).worst
    assert (verdict.missed_win, verdict.seat, verdict.better["achieves"]) == (True, 1, ["wins the game"])

    state = begun("pig").state
    state.scores, state.pot = (45, 0), 5
    assert judge(Sight(state), 0, Played("roll")).missed_win
    assert judge(Sight(state), 0, Played("hold")).loss == 0
    state.pot = 3  # A roll would most likely do it, but that is no sure win.
    assert not judge(Sight(state), 0, Played("hold")).missed_win


def test_a_thrown_away_win_is_first_and_a_move_is_blamed_once():
    game = type_in(begun(position=URCHIN), "play", "left", "reap", "end")
    decisions = Decisions(game.rules, game.record.to_bytes())
    move, answer, slip = (Verdict(n, 0, 12, "a", f"b{n}", 0.5, 0.3 - n / 10, "blunder") for n in range(3))

    review = summed_up(decisions, [move, answer, slip := replace(slip, missed_win=True)])

    assert review.worst == (slip, move)
    assert [each.mark for each in review.moves] == ["blunder", "", "blunder"]


@pytest.mark.parametrize("name", ["keyforge", "kings-forge", "pig"])
def test_a_verdict_owes_nothing_to_what_is_hidden(name):
    state, losses = begun(name).state, []
    while len(losses) < 3 or not any(losses):
        state.play_randomly(Chance(len(losses)), 4)
        if len(state.moves()) > 1:
            other, played = state.resample(state.seat, Chance("another deal")), Played(state.options()[-1].name)
            verdict = judge(Sight(state), 7, played, coach().plan)
            assert verdict == judge(Sight(other), 7, played, coach().plan)
            losses.append(verdict.loss)


def test_a_verdict_is_the_same_whatever_was_drawn_and_done_after_it():
    position = URCHIN.replace('["Urchin"]', '[{ card = "Urchin", icons = ["draw"] }]')
    position = position.replace('"Troll", "Anger", "Punch", "Dust Pixie", "Dodger"', '"Dodger", "Anger", "Troll"')
    game = type_in(begun(position=position), "play urchin", "left", "play dodger", "left", "end")

    assert Decisions(game.rules, game.record.to_bytes()).played(0) == Played(game.record.choices[0].option, ("left",))


def test_luck_is_the_change_that_no_decision_explains():
    game = begun("pig")
    before, after = game.state, replace(game.state, scores=(0, 50 // 3), turn=1, seat=1)
    fall = before.judge(0) - after.judge(0)

    unlucky, _ = standings({0: before, 1: after}, [], 2)
    careless, _ = standings({0: before, 1: after}, [Verdict(0, 0, 0, "roll", "hold", 0.4, fall)], 2)

    assert unlucky["luck"] == pytest.approx([-fall, fall], abs=0.001)
    assert careless["luck"] == [0, 0]


def test_the_graph_has_each_games_own_measures():
    first, last = reviewed(type_in(begun(position=URCHIN), "reap", "end", "blue")).turns
    assert (first["measures"], last["measures"]["Keys"]) == ({"Æmber": [5, 6], "Keys": [1, 1]}, [1, 2])
    assert reviewed(begun("kings-forge", LAST_CARD)).turns[0]["measures"]["Items"] == [0, 4]


def test_a_second_try_is_graded():
    game = type_in(begun(position=KEY_CHARGE), "end")
    [verdict], sight = reviewed(game).worst, Sight(next(game.states()))
    names = {option.words: option.name for option in sight.options()}

    assert [coach().retry(sight, verdict, [names[words]]).missed_win for words in names if "flaxia" in words] == [
        words.startswith("fight") for words in names if "flaxia" in words
    ]


def test_other_processes_give_the_same_verdicts_and_progress_only_grows(monkeypatch):
    monkeypatch.setattr(workers, "DECISIONS_FOR_A_WORKER", 1)
    game = type_in(begun(position=URCHIN), "reap", "end")
    *progress, alone = coach().review(game.rules, game.record)

    found = {}
    with workers.workers(1, game.record.to_bytes(), [0, 1], coach().plan) as finished:
        wait_until(lambda: found.update(finished()) or len(found) == 2)

    assert (found[0], found[1]) == alone.moves
    assert reviewed(game, jobs=2) == alone
    assert progress == [0, 0.5]


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(verdicts, "MOST_OPTIONS", 1)
    monkeypatch.setattr(verdicts, "SUSPECT", 1)


@pytest.mark.parametrize("name", ["keyforge-record-1", "kings-forge-record-1"])
def test_a_record_of_the_first_release_is_reviewed_and_left_alone(name, hasty):
    packed = (SAMPLES / f"{name}.forgehall").read_bytes()
    record = Record.from_bytes(packed)
    *_, review = coach().review(registry().rules(record.setup.game, record.setup.expansions), record)

    assert review.moves
    assert all(each.option == record.choices[each.place].option for each in review.moves)
    assert record == Record.from_bytes(packed)


@pytest.mark.parametrize("format", ["sealed", "adaptive"])
def test_a_match_is_judged_by_the_game_at_hand(format, hasty):
    game = begun(format=format)
    while game.state.turn < 4:
        game.choose(game.state.options()[-1].name)
    review = reviewed(game)

    assert review.moves
    assert review.turns[-1]["chances"][0] == pytest.approx(game.state.duel.judge(0), abs=0.001)
    assert coach().hint(Sight(next(game.states())), Chance(1)).options
