"""`forgehall replay`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from forgehall import Data, Event, Frontend, Record, Registry, UsageError

from ..hosting.replayer import Replayer
from ..hosting.tables import adviser, opening, rules_for, take_over
from ..options import frontend_option, record_argument, save_option
from ..records import new_record_path, read_record
from ..reviewing.offer import offers_review


@click.command()
@record_argument
@click.option("--side", type=int, metavar="N", help="The seat to see it from, counted from 1; 0 is a watcher.")
@click.option("--json", "as_json", is_flag=True, help="Print the events for a program.")
@save_option
@frontend_option
@click.pass_obj
@offers_review
def replay(
    registry: Registry, file: Path, side: int | None, as_json: bool, save: Path | None, frontend: Frontend
) -> None:
    """Step through a saved game: the one in FILE, or else the latest.

    `turn 14` jumps, and `hint` advises. `take over` plays on from any point as a new game, and leaves FILE as it is.
    """
    record = read_record(file)
    with opening(file, record):
        rules = rules_for(registry, record)
    seat = _seat_for(side, record)
    if as_json:
        click.echo(json.dumps(_as_json(record, seat), indent=2))
        return
    path = new_record_path(record.setup.game, save)
    with opening(file, record):
        replayer = Replayer(rules, record, seat, adviser(registry))
    replayer.play(frontend)
    if replayer.taken_over:
        take_over(registry, rules, record, replayer.side, path).play(frontend)


def _seat_for(side: int | None, record: Record) -> int | None:
    if side is None:
        return record.seats.index("me") if "me" in record.seats else None
    if not 0 <= side <= len(record.seats):
        raise UsageError(f"This game has no seat {side}.", f"Give --side from 0 to {len(record.seats)}.")
    return side - 1 if side else None


def _as_json(record: Record, seat: int | None) -> dict[str, Data]:
    told: list[tuple[int | None, Event]] = [(None, event) for event in (*record.past, *record.opening)]
    told += [(number, event) for number, choice in enumerate(record.choices) for event in choice.events]
    return {
        "game": record.setup.game,
        "expansions": record.setup.expansions,
        "seed": record.setup.seed,
        "names": record.setup.names,
        "seats": record.seats,
        "choices": [{"seat": choice.seat, "option": choice.option} for choice in record.choices],
        "events": [{"text": event.told_to(seat).text, "kind": event.kind, "choice": number} for number, event in told],
        "result": record.result and asdict(record.result),
    }
