import json

import pytest
from click.testing import CliRunner

from forgehall import ForgehallError, UsageError
from forgehall_bots.commands.rank import rank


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
    assert "Not played" in run("Mine+0", "--games", "20").stdout


def test_names_stay_text_and_stay_apart(run):
    report = run("[bold]A\x1b[2J :smile:+0", "Twin+1", "Twin+2", "--games", "4").stdout

    assert "[bold]A?[2J :smile:" in report
    assert "Twin (2)" in report


@pytest.mark.parametrize(
    "arguments",
    [
        ("A+0", "--even"),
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
