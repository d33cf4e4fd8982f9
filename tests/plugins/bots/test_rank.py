import json

import pytest
from click.testing import CliRunner

from forgehall import ForgehallError, Registry, Setup, UsageError
from forgehall_bots.commands.rank import rank
from forgehall_bots.simulation.games import Match
from forgehall_bots.simulation.ranking import matches_of, named, pairings
from forgehall_bots.simulation.tally import MeanRate, Rate


@pytest.fixture
def run(registry):
    def run(*arguments):
        return CliRunner().invoke(rank, ["--bot", "random", "--jobs", "1", "--seed", "1", *arguments], obj=registry)

    return run


def test_decks_are_ranked_by_their_games_against_each_other(run):
    data = json.loads(run("Weak+0", "Strong+12", "Fair+6", "--games", "99", "--json").stdout)
    strong, fair, weak = data["ranking"]

    assert [each["deck"] for each in data["ranking"]] == ["Strong", "Fair", "Weak"]
    assert (data["games"], strong["games"], strong["against"]["Weak"]["games"]) == (150, 100, 50)
    assert strong["interval"][0] > fair["interval"][1] > fair["interval"][0] > weak["interval"][1]
    assert strong["against"]["Fair"]["wins"] + fair["against"]["Strong"]["wins"] == 50


def test_the_report_has_the_match_ups_and_says_who_played(run):
    lines = [line.split() for line in run("Weak+-50", "Strong+19", "--games", "10").stdout.splitlines()]

    assert ["1", "Strong", "10", "100.0%", "(72.2%", "to", "100.0%)"] in lines
    assert "These are results between bots (random)." in " ".join(lines[-1])
    assert "2 Fair 0 - 100" in " ".join(run("Weak+-90", "Strong+19", "Fair+-30", "--games", "4").stdout.split())


def test_each_deck_plays_the_field(run):
    data = json.loads(run("A+0", "B+9", "--field", "random:x", "--field", "C+4", "--games", "40", "--json").stdout)

    assert [(each["deck"], list(each["against"])) for each in data["ranking"]] == [
        ("B", ["random:x", "C"]),
        ("A", ["random:x", "C"]),
    ]
    assert data["games"] == 80


def test_with_no_decks_the_collection_is_ranked(run, registry):
    assert "no playable deck" in str(run().exception)

    registry.rules("duel").collection.update({"random thoughts+9": "", "Other+0": "", "Odd": ""})
    result = run("--json")
    assert result.stderr == "Leaving out Odd: Odd is no deck.\n"
    assert [each["deck"] for each in json.loads(result.stdout)["ranking"]] == ["random thoughts", "Other"]


def test_the_chains_that_undo_a_head_start_make_the_match_even(run):
    arguments = ("Weak+0", "Strong+7", "--even", "--games", "200")
    even = json.loads(run(*arguments, "--json").stdout)["even"]

    assert even["deck"] == "Strong"
    assert even["chains"] == pytest.approx(7, abs=1)
    assert f"closest to even with {even['chains']} chains on Strong" in run(*arguments).stdout


def test_a_match_that_no_chains_can_even_is_called_so(run):
    assert (
        "Strong is still the stronger deck with 24 chains"
        in run("Weak+-60", "Strong+9", "--even", "--games", "20").stdout
    )


def test_one_deck_gets_its_win_rate_by_card(run):
    data = json.loads(run("Mine+0", "--json").stdout)
    invest, ace = data["cards"]

    assert (invest["card"], ace["card"]) == ("invest", "ace")
    assert invest["played"]["rate"] > invest["not_played"]["rate"]
    assert ace["played"]["games"] + ace["not_played"]["games"] == 400
    assert ace["played"]["wins"] + ace["not_played"]["wins"] == data["ranking"][0]["wins"]
    report = run("Mine+0", "--games", "20").stdout
    assert report.startswith("20 games against generated decks")
    assert "Not played" in report


def test_names_stay_text_and_stay_apart(run):
    report = run("[bold]A\x1b[2J :smile:+0", "Twin+1", "Twin+2", "--games", "4").stdout

    assert "[bold]A?[2J :smile:" in report
    assert "Twin (2)" in report


@pytest.mark.parametrize(
    "arguments",
    [
        ("A+0", "--even"),
        ("A+0", "--extra-games", "9"),
        ("A+0", "B+0", "--even", "--field", "random"),
        ("A+0", "nonsense"),
        ("A+0", "--bot", "nobody"),
        ("A+0", "-e", "unknown"),
        ("A+0",) * 201,
    ],
)
def test_wrong_calls_are_refused(run, arguments):
    assert isinstance(run(*arguments).exception, UsageError)


def test_every_deck_of_a_file_is_ranked_and_an_unplayable_one_is_named(run, registry, monkeypatch):
    rules = registry.rules("duel")
    unplayable = ForgehallError("Odd has no power.")
    files = {"many": [rules.read_setting("deck", "A+0"), unplayable, rules.read_setting("deck", "B+9")]}
    monkeypatch.setattr(type(rules), "read_all", lambda self, name, text: files.get(text, [unplayable]))
    result = run("many", "--games", "40", "--json")

    assert [each["deck"] for each in json.loads(result.stdout)["ranking"]] == ["B", "A"]
    assert result.stderr == "Leaving out a deck of many: Odd has no power.\n"
    assert run("many", "one").exception is unplayable


def test_extra_games_go_where_the_order_is_in_doubt(run):
    decks = ("Best+19", "Twin A+0", "Twin B+0", "Worst+-60")
    data = json.loads(run(*decks, "--games", "120", "--extra-games", "400", "--json").stdout)
    best, twin, other_twin, worst = data["ranking"]
    games = {name: rate["games"] for name, rate in twin["against"].items()}

    assert 240 < data["games"] <= 640
    assert games[other_twin["deck"]] > games["Best"] > best["against"]["Worst"]["games"] == 40
    assert twin["rate"] == pytest.approx(sum(rate["rate"] for rate in twin["against"].values()) / 3, abs=1e-3)
    assert (best["deck"], worst["deck"]) == ("Best", "Worst")


def test_a_clear_order_gets_no_extra_games(run):
    assert json.loads(run("A+19", "B+-60", "--games", "20", "--extra-games", "400", "--json").stdout)["games"] == 20


def test_by_default_the_quick_bot_plays_and_gets_extra_games(registry, monkeypatch):
    monkeypatch.setattr("forgehall_bots.commands.rank.FIRST_GAMES", 10)
    monkeypatch.setattr("forgehall_bots.commands.rank.EXTRA_FOR_A_DECK", 8)
    arguments = ["A+0", "B+0", "--jobs", "1", "--seed", "1", "--json"]
    data = json.loads(CliRunner().invoke(rank, arguments, obj=registry).stdout)

    assert data["bot"] == "quick"
    assert 10 < data["games"] <= 26


def test_the_order_so_far_goes_to_standard_error(run, monkeypatch):
    monkeypatch.setattr("forgehall_bots.commands.progress.SECONDS_BETWEEN_LINES", 0)
    result = run("Weak\x1b+-50", "Strong+19", "--games", "4", "--json")

    assert result.stderr.splitlines()[-1] == (
        "So far, after 4 games: 1. Strong 100.0% (51.0% to 100.0%); 2. Weak? 0.0% (0.0% to 49.0%)."
    )
    assert json.loads(result.stdout)["games"] == 4


def test_each_match_up_has_its_own_shuffles_but_a_field_is_the_same_for_all():
    model, (a, b, c) = Match(Setup("duel", ("Deck", "Opponent")), ()), named(["A", "B", "C"])

    assert len({match.setup.seed for match in matches_of(model, pairings([a, b, c], []), [], None)}) == 3
    assert len({match.setup.seed for match in matches_of(model, pairings([a, b], [c]), [c], None)}) == 1


def test_uneven_match_ups_count_alike_and_widen_the_interval():
    even, uneven = MeanRate.of([Rate(10, 50), Rate(40, 50)]), MeanRate.of([Rate(2, 10), Rate(72, 90)])

    assert even.as_data() == Rate(50, 100).as_data()
    assert (uneven.share, uneven.games) == (0.5, 100)
    assert uneven.interval == pytest.approx(Rate(18, 36).interval)


def test_a_seed_decides_the_extra_games_whatever_the_jobs(tmp_path, monkeypatch):
    monkeypatch.setenv("FORGEHALL_HOME", str(tmp_path))
    arguments = ["random:cota"] * 3 + ["-e", "cota", "--games", "2", "--extra-games", "24", "--seed", "3", "--json"]
    one, two = (
        json.loads(CliRunner().invoke(rank, [*arguments, "--jobs", jobs], obj=Registry()).stdout) for jobs in "12"
    )

    assert one["ranking"] == two["ranking"]
    assert one["games"] > 6
