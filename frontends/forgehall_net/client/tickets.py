"""What this computer remembers of a table, so that the same join line leads back to it."""

import secrets
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from forgehall import ForgehallError, MalformedData, build, pack, unpack, user_folder

from ..wire.address import Address, canonical_host
from ..wire.keys import digest

HOME_REMEDY = "Make room, or set FORGEHALL_HOME to a folder that you may write to."
BROWSERS_DATABASE = "web"
"""Stands for the database of `forgehall web`, in a ticket."""
_LOOPBACK_NAMES = ("127.0.0.1", "localhost")
_HOSTED_HERE = ""
"""Stands for the host of a table whose server is this computer's own, under whatever name it is reached."""


@dataclass(frozen=True, slots=True)
class Ticket:
    """A seat's token. For a table hosted by `play`, it says which `database` to serve, and where to `listen`."""

    token: str = ""
    name: str = ""
    database: str = ""
    listen: str = ""


def database_path(database: str) -> Path:
    return user_folder("web") / "tables.sqlite3" if database == BROWSERS_DATABASE else user_folder("hosted") / database


def note_browsers_address(listen: Address) -> None:
    """`forgehall web` may listen elsewhere each time, so its tickets cannot say where."""
    with suppress(OSError):
        write_privately(user_folder("web") / "listen", listen.endpoint.encode())


def listening_address(ticket: Ticket) -> Address:
    if ticket.database == BROWSERS_DATABASE:
        with suppress(OSError, ValueError, ForgehallError):
            return Address.parse((user_folder("web") / "listen").read_text(encoding="ascii"))
    return Address.parse(ticket.listen)


def save_ticket(table: Address, ticket: Ticket, *, hosted_here: bool = False) -> Path:
    stem = _stem(_HOSTED_HERE if hosted_here else canonical_host(table.host), table.code)
    path = user_folder("tickets") / f"{stem}-{secrets.token_hex(4)}"
    try:
        write_privately(path, pack(ticket))
    except OSError as error:
        cause = f"The key to your seat cannot be saved in {path.parent} ({error.strerror})."
        raise ForgehallError(cause, HOME_REMEDY) from error
    return path


def write_privately(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o600)
    path.write_bytes(content)


def tickets_for(table: Address) -> list[Ticket]:
    """Return the table's tickets, newest first, but those that another terminal is using last."""
    found = [each for host in _spellings(table.host) for each in _read(host, table.code)]
    hosted = _read(_HOSTED_HERE, table.code)
    if any(ticket.database for _, ticket in hosted + found):  # Else their tokens would go to the typed host.
        found += hosted
    return [ticket for _, ticket in sorted(found, key=lambda each: (_in_use(each[1].token), -each[0]))]


@contextmanager
def using(token: str) -> Iterator[bool]:
    """Mark a token as in use, and yield whether it was free. The mark ends with the process, however that ends."""
    with ExitStack() as stack:
        free = False
        with suppress(OSError, NotImplementedError):  # A lock that is held raises a TimeoutError, which is an OSError.
            stack.enter_context(FileLock(user_folder("tickets") / f"{digest(token)[:32]}.lock", timeout=0))
            free = True
        yield free


def _in_use(token: str) -> bool:
    with using(token) as free:
        return not free


def _read(host: str, code: str) -> list[tuple[int, Ticket]]:
    found = []
    for path in user_folder("tickets").glob(f"{_stem(host, code)}-*"):
        with suppress(OSError, MalformedData):
            found.append((path.stat().st_mtime_ns, build(Ticket, unpack(path.read_bytes()), "ticket")))
    return found


def _spellings(host: str) -> set[str]:
    """Release 1.0.0 filed a ticket under its host as that was written, which for this computer could have capitals."""
    canonical = canonical_host(host)
    spellings = {host, canonical}
    if canonical in _LOOPBACK_NAMES:
        spellings.update(_LOOPBACK_NAMES)
    if canonical_host(own_name := socket.gethostname()) == canonical:
        spellings.add(own_name)
    return spellings


def _stem(host: str, code: str) -> str:
    # With the host in it, another server that knows the code is never shown the token.
    return digest(f"{host}/{code}")[:32]
