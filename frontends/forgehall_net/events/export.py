"""An event's results as files. They hold no table's code."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, astuple, fields

from ..wire.club import Match, Standing, Standings
from ..wire.messages import Refused

FORMS = ("standings", "matches", "json")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def export(standings: Standings, form: str) -> bytes:
    match form:
        case "standings":
            return _csv([field.name for field in fields(Standing)], map(astuple, standings.players))
        case "matches":
            header = ("round", "player", "result", "opponent", "opponent_result", "note")
            return _csv(header, map(_match_row, standings.matches))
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


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """All text is quoted, as some spreadsheets split at semicolons. Excel needs the byte order mark to read UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
