"""The tables in PostgreSQL, and how to connect to them."""

from typing import LiteralString

import psycopg
from psycopg import AsyncConnection
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from ..store import UnusableDatabase

_MIGRATIONS: tuple[LiteralString, ...] = (
    """
    CREATE TABLE forgehall_schema (version integer NOT NULL, secret text NOT NULL);
    INSERT INTO forgehall_schema VALUES (0, replace(gen_random_uuid()::text, '-', ''));
    CREATE TABLE forgehall_tables (
        key text COLLATE "C" PRIMARY KEY, number bigint NOT NULL, expires float8 NOT NULL, seats bytea NOT NULL,
        record bytea NOT NULL
    );
    CREATE TABLE forgehall_steps (
        key text COLLATE "C" REFERENCES forgehall_tables ON DELETE CASCADE, number bigint, expires float8 NOT NULL,
        step bytea NOT NULL, PRIMARY KEY (key, number)
    );
    CREATE TABLE forgehall_documents (
        kind text COLLATE "C", key text COLLATE "C", version bigint NOT NULL, expires float8 NOT NULL,
        body bytea NOT NULL, PRIMARY KEY (kind, key)
    );
    -- A crash of the database ends every server's session, so these rows need not survive one.
    CREATE UNLOGGED TABLE forgehall_owners (key text COLLATE "C" PRIMARY KEY, server bigint NOT NULL);
    """,
)
"""Each takes a database from the schema version that is its index to the next. Only ever add to them."""
_MIGRATION_LOCK = int.from_bytes(b"Frgh")
_OLDEST_RELEASE = 14
"""The first with `idle_session_timeout`."""
_SETTINGS = """
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_user_timeout = 30000;
    SET idle_session_timeout = 0; SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
_DEFAULTS = {"connect_timeout": "5", "application_name": "forgehall", "client_encoding": "utf8"}


async def connect(url: str) -> AsyncConnection:
    """Return a connection on which each statement is a transaction, so a stopped server holds no row locked."""
    try:
        given = conninfo_to_dict(url)
    except psycopg.Error:  # Its words may quote the password.
        remedy = "Write postgresql://USER@HOST:PORT/DATABASE, with signs such as @ and % in a password percent-encoded."
        raise UnusableDatabase("The database's URL is malformed.", remedy) from None
    connection = await AsyncConnection.connect(make_conninfo("", **{**_DEFAULTS, **given}), autocommit=True)
    try:
        if (release := connection.info.server_version // 10_000) < _OLDEST_RELEASE:
            raise UnusableDatabase(f"The database runs PostgreSQL {release}.", f"Use {_OLDEST_RELEASE} or later.")
        await connection.execute(_SETTINGS)
    except BaseException:
        await connection.close()
        raise
    return connection


async def schema_version(connection: AsyncConnection) -> int:
    """Return 0 for a database that forgehall has not used, and refuse one of a later release."""
    if await (await connection.execute("SELECT 1 WHERE to_regclass('forgehall_schema') IS NULL")).fetchall():
        return 0
    [(version,)] = await (await connection.execute("SELECT version FROM forgehall_schema")).fetchall()
    if version > len(_MIGRATIONS):
        raise UnusableDatabase("The database was written by a newer forgehall.", "Upgrade forgehall.")
    return int(version)


async def migrate(connection: AsyncConnection) -> str:
    """Make or upgrade the tables, one server at a time. Return the secret that only their readers know."""
    if await schema_version(connection) < len(_MIGRATIONS):
        await connection.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        async with connection.transaction():
            for script in _MIGRATIONS[await schema_version(connection) :]:
                await connection.execute(script)
            await connection.execute("UPDATE forgehall_schema SET version = %s", [len(_MIGRATIONS)])
        await connection.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
    [(secret,)] = await (await connection.execute("SELECT secret FROM forgehall_schema")).fetchall()
    return str(secret)


def unusable(error: psycopg.Error) -> UnusableDatabase:
    cause = f"The PostgreSQL database cannot be used ({summary(error)})."
    return UnusableDatabase(cause, "Check the URL, that the database exists, and that its user may create tables.")


def summary(error: psycopg.Error) -> str:
    return " ".join(str(error).partition("\n")[0].split())
