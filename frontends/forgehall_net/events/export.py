"""An event's results as files. They hold no table's code."""

import json
from collections.abc import Sequence
from dataclasses import asdict, astuple, fields

from forgehall_cli.spreadsheets import as_csv

from ..wire.club import Match, Standing, Standings
from ..wire.messages import Refused

FORMS = ("standings", "matches", "json")


def export(standings: Standings, form: str) -> bytes:
    match form:
        case "standings":
            return as_csv([field.name for field in fields(Standing)], map(astuple, standings.players))
        case "matches":
            header = ("round", "player", "result", "opponent", "opponent_result", "note")
            return as_csv(header, map(_match_row, standings.matches))
        case "json":
            return as_json(standings).encode()
    raise Refused("malformed", f"An event cannot be exported as {form[:40]!r}.", f"Ask for {', '.join(FORMS)}.")


def as_json(standings: Standings) -> str:
    matches = [{name: each for name, each in asdict(match).items() if name != "code"} for match in standings.matches]
    whole = {
        **asdict(standings.plan),
        "stage": standings.stage,
        "round": standings.round,
        "scoring": standings.scoring,
        "players": [asdict(player) for player in standings.players],
        "matches": matches,
    }
    return json.dumps(whole, indent=2) + "\n"


def _match_row(match: Match) -> Sequence[object]:
    player, opponent, *_ = *match.players, ""
    result, opponent_result, *_ = *match.results, "", ""
    return match.round, player, result, opponent, opponent_result, match.note
