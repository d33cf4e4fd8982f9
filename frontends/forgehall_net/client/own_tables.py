"""The unfinished tables as `forgehall games` lists them. One whose database is on this computer is read from there."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from forgehall import ForgehallError, Record, UsageError, build, unpack

from ..server.seating import Seat
from ..wire.address import Address
from ..wire.keys import digest
from ..wire.limits import LIMITS
from . import continued, unfinished
from .tickets import BROWSERS_DATABASE, database_path, tickets_for


class OwnTable:
    """A `forgehall_cli.remote.NetworkTable`. `tokens` has this computer's keys by seat, where they can be told."""

    def __init__(self, used: float, entry: unfinished.Entry) -> None:
        self.address = Address.parse(entry.line, with_code=True)
        self.line, self.code, self.server = entry.line, self.address.code, self.address.endpoint
        self.used, self.begun = used, entry.begun or used
        self.names, self.seat = entry.names, entry.seat
        self.file = continued.linked_file(self.code)
        self.stamp: tuple[int, ...] = ()
        self.tokens: dict[int, str] = {}
        self.is_gone = self.may_be_over = False
        self._tickets = tickets_for(self.address)
        self._database = next((ticket.database for ticket in self._tickets if ticket.database), "")
        self.in_browser = self._database == BROWSERS_DATABASE
        if self._database:
            with suppress(ForgehallError):  # Joining it says what is wrong.
                self._look()

    def record(self) -> Record:
        from ..server.store import StoredTable  # Late, as the index usually has the game.

        with self._reading() as database:
            key = (digest(self.code),)
            rows = database.execute("SELECT record FROM tables WHERE key = ?", key).fetchall()
            steps = database.execute("SELECT step FROM steps WHERE key = ? ORDER BY number", key).fetchall()
        if not rows:
            raise ForgehallError("Its server has dropped it.")
        record = StoredTable((), 0, rows[0][0], tuple(step for (step,) in steps)).whole_record()
        record.seats = tuple("me" if seat in self.tokens else who for seat, who in enumerate(record.seats))
        return record

    def keep(self) -> None:
        """Store the game if it ended while its player was away. A watcher gets no record."""
        if (record := self.record()).result:
            if self.tokens or self.file:
                path = continued.keep_finished(self.code, record)
                with suppress(OSError):
                    os.utime(path, (self.used, self.used))  # Else `resume` would take it for the latest game.
            unfinished.forget(self.address)

    def _look(self) -> None:
        query = (
            "SELECT seats, number, expires, (SELECT max(number) FROM steps WHERE key = ?1),"
            " (SELECT max(expires) FROM steps WHERE key = ?1) FROM tables WHERE key = ?1"
        )
        row = None
        if database_path(self._database).exists():
            with self._reading() as database:
                row = database.execute(query, (digest(self.code),)).fetchone()
        if row is None:
            self.is_gone = True
            return
        packed_seats, number, expires, last_step, step_expires = row
        held = {digest(ticket.token): ticket.token for ticket in self._tickets if ticket.token}
        seats = build(tuple[Seat, ...], unpack(packed_seats), "seats")
        self.tokens = {at: held[seat.holder] for at, seat in enumerate(seats) if seat.holder in held and not seat.bot}
        self.may_be_over = last_step is None  # A game is stored whole when it ends.
        self.stamp = (last_step or number, sum(seat.taken for seat in seats), *self.tokens)
        self.used = max(self.used, max(expires, step_expires or 0) - LIMITS.keep_unfinished)

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        """A server may be writing meanwhile, so all is read in one transaction."""
        path: Path = database_path(self._database).resolve()
        try:
            with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=1)) as database:
                database.execute("BEGIN")
                yield database
        except sqlite3.Error as error:
            raise ForgehallError(f"{path} cannot be read ({error}).", "Try again.") from error


def keep_ended_games() -> None:
    """A server drops a finished table after some days, so store those that ended while their player was away."""
    for table in own_tables():
        if table.may_be_over:
            with suppress(ForgehallError):  # `forgehall games` says what is wrong.
                table.keep()


def own_tables() -> list[OwnTable]:
    tables = []
    for used, entry in unfinished.entries():
        with suppress(UsageError):
            tables.append(OwnTable(used, entry))
    return [table for table in tables if not table.is_gone]
