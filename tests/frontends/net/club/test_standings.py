import csv
import io
import json

import pytest

from forgehall_net.events.export import export
from forgehall_net.events.standings import ranked, report
from forgehall_net.events.tournament import Entrant, Tournament
from forgehall_net.wire.club import Match, Plan

WON, DRAWN = ("win", "loss"), ("draw", "draw")


def event(names, *matches):
    entrants = tuple(Entrant(name, name) for name in names)
    return Tournament(Plan("pig"), "", "", 0, 0, entrants=entrants, matches=matches)


def test_a_worked_example_with_byes_and_a_draw():
    lines = ranked(
        event(
            "ABCDE",
            Match(1, ("A", "B"), WON),
            Match(1, ("C", "D"), DRAWN),
            Match(1, ("E",), ("win",)),
            Match(2, ("A", "E"), WON),
            Match(2, ("B", "C"), WON),
            Match(2, ("D",), ("win",)),
            Match(3, ("A", "D")),
        )
    )
    assert [(each.rank, each.name, each.points, each.schedule, each.byes) for each in lines] == [
        (1, "A", 6, 1.5, 0),
        (2, "D", 4, 0.5, 1),
        (3, "E", 3, 3.0, 1),
        (4, "B", 3, 1.75, 0),
        (5, "C", 1, 1.75, 0),
    ]


def test_in_a_round_robin_head_to_head_comes_before_the_opponents_beaten():
    games = ["BA", "AC", "AD", "CB", "BD", "DC"]
    lines = ranked(event("ABCD", *(Match(1, tuple(game), WON) for game in games)))
    assert [(each.rank, each.name, each.head_to_head, each.beaten) for each in lines] == [
        (1, "B", 3, 9),
        (2, "A", 0, 6),
        (3, "D", 3, 3),
        (4, "C", 0, 6),
    ]


def test_players_whom_nothing_parts_share_a_rank():
    games = ["AB", "BC", "CA", "AD", "BD", "CD"]
    lines = ranked(event("ABCD", *(Match(1, tuple(game), WON) for game in games)))
    assert [each.rank for each in lines] == [1, 1, 1, 4]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1"])
def test_a_name_is_never_a_formula(name):
    other = 'Æ";=1,'
    standings = report(event([name, other], Match(1, (name, other), WON, "secretcode", f"{name} wins.")), 0)
    tables = {form: export(standings, form).decode("utf-8-sig") for form in ("standings", "matches")}
    assert [row["name"] for row in csv.DictReader(io.StringIO(tables["standings"]))] == [f"'{name}", other]
    assert list(csv.reader(io.StringIO(tables["matches"])))[1] == [
        "1",
        f"'{name}",
        "win",
        other,
        "loss",
        f"'{name} wins.",
    ]
    assert [player["name"] for player in json.loads(export(standings, "json"))["players"]] == [name, other]
    assert b"secretcode" not in export(standings, "json")
