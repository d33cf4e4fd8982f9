"""What `--db` names: a SQLite file, or the URL of a PostgreSQL database."""

import re
from importlib import import_module
from pathlib import Path

from forgehall import UsageError, user_folder

from ..wire.limits import Limits
from .sqlite_store import SqliteStore
from .store import Store, UnusableDatabase

Database = Path | str
"""A string is a URL."""


def database_named(text: str | None) -> Database:
    if text is None:
        return user_folder("server") / "tables.sqlite3"
    if text.startswith(("postgresql://", "postgres://")):
        return text
    if re.match(r"[\w+-]+://|postgres(ql)?:|(host|dbname|user|password)=", text, re.IGNORECASE):
        raise UsageError("That kind of database is not supported.", "Give a file, or postgresql://USER@HOST/DATABASE.")
    if (path := Path(text)).is_dir():
        raise UsageError(f"{path} is a folder.", f"Give a file, such as {path / 'tables.sqlite3'}.")
    return path


def shown(database: Database) -> str:
    """Name a database without its password, which may stand before the host or among the parameters."""
    if isinstance(database, Path):
        return str(database)
    without_user = re.sub(r"^\w+://([^/]*@)?", "", database)
    return f"postgresql://{without_user.partition('?')[0]}"


async def open_store(database: Database, limits: Limits) -> Store:
    if isinstance(database, Path):
        return SqliteStore(database)
    require_psycopg()
    from .postgres.store import PostgresStore

    return await PostgresStore.open(database, limits)


def require_psycopg() -> None:
    try:
        import_module("psycopg")
    except ImportError as error:
        raise UnusableDatabase(
            "PostgreSQL needs an extra.", "In forgehall's folder, run: pip install '.[postgres]'"
        ) from error
