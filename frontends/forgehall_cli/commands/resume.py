"""`forgehall resume`."""

from pathlib import Path

import click

from forgehall import ForgehallError, Frontend

from ..hosting.tables import local_host, opening, rules_for
from ..options import frontend_option
from ..records import latest_record_path, read_record
from ..remote import remote_play
from ..reviewing.offer import offers_review


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@frontend_option
@click.pass_context
@offers_review
def resume(context: click.Context, file: Path | None, frontend: Frontend) -> None:
    """Go on with a saved game: the one in FILE, or else the latest, which may be at a network table."""
    registry = context.obj
    if file is None and "join" in registry.commands() and (table := _newer_table()):
        context.find_root().command.main(["join", table, "--frontend", frontend.id], "forgehall", obj=registry)
    file = file or latest_record_path()
    record = read_record(file)
    with opening(file, record):
        host = local_host(registry, rules_for(registry, record), record, file)
    host.play(frontend)


def _newer_table() -> str | None:
    """Return the address of an unfinished network game, if no local game was saved since."""
    if not (latest := remote_play().latest_table()):
        return None
    used, address = latest
    try:
        return address if used > latest_record_path().stat().st_mtime else None
    except ForgehallError:  # There is no local game.
        return address
