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
    """Go on with the game in FILE, or else the latest, which may be in the browser or at a network table."""
    registry = context.obj
    if "join" in registry.commands() and (table := _table_for(file)):
        context.find_root().command.main(["join", table, "--frontend", frontend.id], "forgehall", obj=registry)
    file = file or latest_record_path()
    record = read_record(file)
    with opening(file, record):
        host = local_host(registry, rules_for(registry, record), record, file)
    host.play(frontend)


def _table_for(file: Path | None) -> str | None:
    """Return the table at which the file's game goes on. With no file, the latest, if no game was saved since."""
    tables = remote_play().unfinished_tables()
    if file is None and (latest := max(tables, key=lambda table: table.used, default=None)):
        try:
            file = latest_record_path()
        except ForgehallError:  # There is no local game.
            return latest.line
        if latest.used > file.stat().st_mtime:
            return latest.line
    return next((table.line for table in tables if file and table.file == file.resolve()), None)
