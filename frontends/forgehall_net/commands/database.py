"""`forgehall database`."""

from pathlib import Path

import click

from forgehall import UsageError

from ..server import backups
from ..server.databases import database_named, shown


@click.group()
def database() -> None:
    """Back up a server's database, or move it into PostgreSQL."""


@database.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--db", metavar="FILE|URL", help="The database, as given to `serve`.")
def backup(file: Path, db: str | None) -> None:
    """Copy a database into a new SQLite FILE, while its servers run."""
    source = database_named(db)
    click.echo(f"Copied {_described(backups.back_up(source, file))} from {shown(source)} to {file}.")


@database.command()
@click.argument("file")
@click.argument("url")
def move(file: str, url: str) -> None:
    """Put all that a SQLite FILE holds into the PostgreSQL database at URL. The file is left as it is."""
    source, target = database_named(file), database_named(url)
    if not isinstance(source, Path) or isinstance(target, Path):
        raise UsageError("A move goes from a file to a URL.", "Write: forgehall database move FILE postgresql://…")
    click.echo(f"Moved {_described(backups.move(source, target))} from {source} to {shown(target)}.")
    click.echo("Serve with that URL as --db from now on.")


def _described(contents: backups.Contents) -> str:
    tables = "1 table" if contents.tables == 1 else f"{contents.tables:,} tables"
    return f"{tables}, with the data of events and clocks," if contents.documents else tables
