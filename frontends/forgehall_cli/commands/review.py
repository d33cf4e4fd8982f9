"""`forgehall review`."""

import json
from pathlib import Path

import click

from forgehall import Frontend, Registry

from ..options import frontend_option, record_argument
from ..reviewing.summary import summary
from ..reviewing.visit import open_for_review, run_review, visit


@click.command()
@record_argument
@click.option("--side", type=int, metavar="N", help="The seat to coach, counted from 1; 0 is all. Default: yours.")
@click.option("--json", "as_json", is_flag=True, help="Print every seat's decisions for a program.")
@click.option("--jobs", type=click.IntRange(1, 64), metavar="N", help="Processes. Default: one a core, up to 8.")
@frontend_option
@click.pass_obj
def review(
    registry: Registry, file: Path, side: int | None, as_json: bool, jobs: int | None, frontend: Frontend
) -> None:
    """Go through a saved game for its mistakes: the one in FILE, or else the latest.

    A bot judges each decision by what the player could know then. You can try the worst ones again. FILE is left as
    it is.
    """
    if as_json:
        rules, record = open_for_review(registry, file, side)
        click.echo(json.dumps(summary(run_review(registry, rules, record, file, jobs), record), indent=2))
    else:
        visit(registry, file, frontend, side, jobs)
