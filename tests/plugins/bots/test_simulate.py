import csv
import json
import signal
from dataclasses import replace
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from forgehall import ForgehallError, Launch, Playthrough, Record, Setup, UsageError
from forgehall_bots.commands import running
from forgehall_bots.commands.output import spreadsheet_text
from forgehall_bots.commands.simulate import simulate
from forgehall_bots.simulation.tally import Rate

AHEAD = {"name": "Ahead", "points": 19}
BEHIND = {"name": "Behind", "points": -40}


@pytest.fixture
def run(registry):
    def run(*arguments, seats=("random", "random"), game="duel", names=("Ada", "Ben"), seed=1, **settings):
        launch = Launch(registry.rules(game), Setup(game, names, seed, (), settings), seats)
        command = click.Command(
            "simulate", params=simulate.params, callback=lambda **given: simulate.callback(launch=launch, **given)
        )
        return CliRunner().invoke(command, [str(each) for each in arguments], obj=registry)

    return run


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_json_adds_up_to_the_rows_of_the_csv(run, tmp_path):
    data = json.loads(run("--games", 30, "--jobs", 1, "--json", "--csv", tmp_path / "out.csv").stdout)
    rows = rows_of(tmp_path / "out.csv")

    assert (data["games"], data["unfinished"], data["errors"], data["interrupted"]) == (30, 0, 0, False)
    assert data["wins"] == [sum(row["winners"] == name for row in rows) for name in ("Ada", "Ben")]
    assert data["moves"] == sum(int(row["moves"]) for row in rows)
    assert data["first_player"]["wins"] == sum(row["first_seat"] == row["winning_seats"] for row in rows)
    assert data["length"]["most_turns"] == max(int(row["turns"]) for row in rows)
    assert len({row["seed"] for row in rows}) == 30


def test_the_seed_decides_the_result(run):
    def moves(seed):
        return json.loads(run("--jobs", 1, "--json", seed=seed).stdout)["moves"]

    assert moves(1) == moves(1) != moves(2)


@pytest.mark.parametrize("game", ["duel", "fixed-duel"])
def test_seats_take_turns_to_go_first(run, game):
    result = run(
        "--games", 9, "--jobs", 1, "--json", seats=("search-easy", "search-easy"), game=game, deck=[AHEAD, AHEAD]
    )

    assert json.loads(result.stdout)["wins"] == [5, 4]
    assert json.loads(result.stdout)["first_player"]["rate"] == 1


@pytest.mark.parametrize("game", ["duel", "fixed-duel"])
def test_a_seat_keeps_its_deck_and_its_bot_whoever_goes_first(run, game):
    by_deck = run("--games", 10, "--jobs", 1, "--json", game=game, deck=[BEHIND, AHEAD])
    by_bot = run("--games", 40, "--jobs", 1, "--json", game=game, seats=("search-easy", "random"))

    assert json.loads(by_deck.stdout)["wins"] == [0, 10]
    assert json.loads(by_bot.stdout)["wins"][0] >= 36


def test_a_first_seat_that_was_asked_for_is_kept(run):
    result = run(
        "--games", 6, "--jobs", 1, "--json", seats=("search-easy", "search-easy"), deck=[AHEAD, AHEAD], first=1
    )

    assert json.loads(result.stdout)["wins"] == [0, 6]


@pytest.mark.parametrize("seats", [("random", "random"), ("greedy", "random")])
def test_a_game_that_runs_too_long_is_unfinished(run, seats):
    data = json.loads(run("--games", 4, "--max-moves", 3, "--jobs", 1, "--json", seats=seats).stdout)

    assert (data["unfinished"], data["wins"], data["moves"]) == (4, [0, 0], 12)


def test_the_fast_path_plays_the_same_games_as_the_random_bot(run, registry):
    bot = registry.bot("random")
    registry.bots()["slow"] = replace(bot, id="slow", choose=lambda sight, chance: bot.choose(sight, chance))
    fast, slow = (json.loads(run("--jobs", 1, "--json", seats=(each, each)).stdout) for each in ("random", "slow"))

    assert (fast["wins"], fast["moves"]) == (slow["wins"], slow["moves"])


def test_a_game_that_raises_is_counted_and_its_record_leads_to_the_fault(run, registry, tmp_path):
    result = run("--games", 20, "--jobs", 1, "--json", "--csv", tmp_path / "out.csv", broken="ace")
    data = json.loads(result.stdout)

    assert isinstance(result.exception, ForgehallError)
    assert 0 < data["errors"] == len(data["records"]) == 20 - sum(data["wins"]) < 20
    assert (
        sum(row["error"] == "RuntimeError: =ace is broken" for row in rows_of(tmp_path / "out.csv")) == data["errors"]
    )
    for path in map(Path, data["records"]):
        assert "option 'ace'" in path.with_suffix(".txt").read_text()
        with pytest.raises(RuntimeError, match="ace is broken"):
            Playthrough(registry.rules("duel"), Record.from_bytes(path.read_bytes())).choose("ace")


def test_only_so_many_records_are_kept(run, monkeypatch):
    monkeypatch.setattr(running, "MOST_RECORDS", 2)
    data = json.loads(run("--games", 5, "--jobs", 1, "--json", seats=("greedy", "greedy"), broken="bet").stdout)

    assert (data["errors"], len(data["records"])) == (5, 2)


def test_ctrl_c_reports_the_games_so_far(run, registry):
    decisions = iter(range(200))

    def choose(sight, chance):
        if next(decisions, None) is None:
            signal.raise_signal(signal.SIGINT)
        return sight.moves()[-1]

    registry.bots()["tiring"] = replace(registry.bot("random"), id="tiring", choose=choose)
    result = run("--jobs", 1, seats=("tiring", "tiring"))

    assert result.exit_code == 130
    assert "stopped early. Games: 10 " in result.stdout
    assert "Going first wins 100.0% (72.2% to 100.0%)" in result.stdout
    assert "A game lasts 19.0 turns (19 to 19) and 19 moves." in result.stdout


def test_wrong_calls_are_refused_before_the_csv_is_touched(run, tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("precious")

    assert isinstance(run("--csv", path, seats=("me", "random")).exception, UsageError)
    assert run("--csv", path, "--games", 0).exit_code == 2
    assert run("--csv", path, "--jobs", 2, "--cluster", "127.0.0.1:1").exit_code == 2
    assert path.read_text() == "precious"


def test_a_csv_that_cannot_be_written_is_a_clear_error(run, tmp_path):
    assert "Cannot write" in str(run("--jobs", 1, "--csv", tmp_path / "missing" / "out.csv").exception)


def test_names_stay_text_in_the_csv(run, tmp_path):
    run("--games", 1, "--jobs", 1, "--csv", tmp_path / "out.csv", names=("=1+1", "Ben"), deck=[AHEAD, BEHIND])

    assert rows_of(tmp_path / "out.csv")[0]["winners"] == "'=1+1"


@pytest.mark.parametrize(
    ("text", "cell"),
    [("Æmber", "Æmber"), ("\t@SUM(A1)", "'@SUM(A1)"), ("-2", "'-2"), ("a;=1", "a,=1"), ("a\r\n=1\x1b", "a =1?")],
)
def test_spreadsheet_text(text, cell):
    assert spreadsheet_text(text) == cell


@pytest.mark.parametrize(
    ("rate", "interval"), [(Rate(81, 263), (0.2553, 0.3662)), (Rate(0, 20), (0, 0.1611)), (Rate(0, 0), (0, 1))]
)
def test_wilson_intervals(rate, interval):
    assert rate.interval == pytest.approx(interval, abs=1e-4)


def test_the_interval_of_a_difference():
    assert Rate(56, 70).lead_over(Rate(48, 80)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
