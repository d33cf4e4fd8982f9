"""What this computer remembers of a table, so that the same join line leads back to it."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from forgehall import ForgehallError, MalformedData, build, pack, unpack, user_folder

from ..wire.address import Address
from ..wire.keys import digest


@dataclass(frozen=True, slots=True)
class Ticket:
    """A seat's token. For a table hosted by `play`, it also says which `database` to serve, and where to `listen`."""

    token: str = ""
    name: str = ""
    database: str = ""
    listen: str = ""


def save_ticket(table: Address, ticket: Ticket) -> Path:
    path = user_folder("tickets") / f"{_stem(table)}-{secrets.token_hex(4)}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        path.write_bytes(pack(ticket))
    except OSError as error:
        cause = f"The key to your seat cannot be saved in {path.parent} ({error.strerror})."
        raise ForgehallError(cause, "Make room, or set FORGEHALL_HOME to a folder that you may write to.") from error
    return path


def tickets_for(table: Address) -> list[Ticket]:
    """Return the table's tickets, newest first, but those that another terminal is using last."""
    found: list[tuple[int, Ticket]] = []
    for path in user_folder("tickets").glob(f"{_stem(table)}-*"):
        with suppress(OSError, MalformedData):
            found.append((path.stat().st_mtime_ns, build(Ticket, unpack(path.read_bytes()), "ticket")))
    return [ticket for _, ticket in sorted(found, key=lambda each: (_in_use(each[1].token), -each[0]))]


@contextmanager
def using(token: str) -> Iterator[bool]:
    """Mark a token as in use, and yield whether it was free. SQLite's lock works everywhere and ends with a kill."""
    with ExitStack() as stack:
        free = False
        with suppress(sqlite3.Error):
            path = user_folder("tickets") / f"{digest(token)[:32]}.lock"
            lock = stack.enter_context(closing(sqlite3.connect(path, timeout=0)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            free = True
        yield free


def _in_use(token: str) -> bool:
    with using(token) as free:
        return not free


def _stem(table: Address) -> str:
    # With the host in it, another server that knows the code is never shown the token.
    return digest(f"{table.host}/{table.code}")[:32]
