"""Copies every row between PostgreSQL and a SQLite database of the same release, in one transaction."""

import sqlite3
from typing import LiteralString

import psycopg

from ..store import StoreError, UnusableDatabase
from .schema import connect, migrate, schema_version, unusable

_COLUMNS: dict[LiteralString, LiteralString] = {
    "tables": "key, number, expires, seats, record",
    "steps": "key, number, expires, step",
    "documents": "kind, key, version, expires, body",
}


async def copy_in(source: sqlite3.Connection, url: str) -> None:
    try:
        async with await connect(url) as connection:
            await migrate(connection)
            async with connection.transaction(), connection.cursor() as cursor:
                for table, columns in _COLUMNS.items():
                    async with cursor.copy(f"COPY forgehall_{table} ({columns}) FROM STDIN") as copy:
                        for row in source.execute(f"SELECT {columns} FROM {table}"):
                            await copy.write_row(row)
    except psycopg.errors.UniqueViolation as error:
        cause = "The PostgreSQL database has some of those tables or events already, so nothing was moved."
        raise StoreError(cause, "If the file was moved before, just serve. Else give an empty database.") from error
    except psycopg.Error as error:
        raise unusable(error) from error


async def copy_out(url: str, target: sqlite3.Connection) -> None:
    """Copy the rows as they were at one moment, while servers go on."""
    try:
        async with await connect(url) as connection:
            if not await schema_version(connection):
                raise UnusableDatabase("That database has no tables of forgehall.", "Give the URL that servers use.")
            await connection.set_isolation_level(psycopg.IsolationLevel.REPEATABLE_READ)
            async with connection.transaction():
                for table, columns in _COLUMNS.items():
                    insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' for _ in columns.split())})"
                    async with connection.cursor("rows") as cursor:
                        await cursor.execute(f"SELECT {columns} FROM forgehall_{table}")
                        while rows := await cursor.fetchmany(500):
                            target.executemany(insert, rows)
    except psycopg.Error as error:
        raise unusable(error) from error
    target.commit()
