"""`forgehall resume`."""

from pathlib import Path

import click

from forgehall import Frontend, Registry

from ..hosting.tables import local_host, opening, rules_for
from ..options import frontend_option, record_argument
from ..records import read_record


@click.command()
@record_argument
@frontend_option
@click.pass_obj
def resume(registry: Registry, file: Path, frontend: Frontend) -> None:
    """Go on with a saved game: the one in FILE, or else the latest."""
    record = read_record(file)
    with opening(file, record):
        host = local_host(registry, rules_for(registry, record), record, file)
    host.play(frontend)
