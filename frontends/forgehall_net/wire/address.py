"""Where a server or a table is: `[tls://]HOST[:PORT][/CODE]`."""

import errno
import ipaddress
import os
import re
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from forgehall import ForgehallError, UsageError

DEFAULT_PORT = 7447
_FORM = re.compile(
    r"(?P<tls>tls://)?(?:\[(?P<ipv6>[\w:.%]+)\]|(?P<host>(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?))"
    r"(?::(?P<port>\d{1,5}))?(?:/(?P<code>[a-z0-9]*))?",
    re.ASCII,
)
_LOOPBACK_OF_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_WINDOWS_ERRORS = {
    64: errno.ECONNRESET,
    121: errno.ETIMEDOUT,
    1225: errno.ECONNREFUSED,
    1231: errno.ENETUNREACH,
    1232: errno.EHOSTUNREACH,
    10013: errno.EACCES,
    10048: errno.EADDRINUSE,
    10049: errno.EADDRNOTAVAIL,
    10051: errno.ENETUNREACH,
    10054: errno.ECONNRESET,
    10060: errno.ETIMEDOUT,
    10061: errno.ECONNREFUSED,
    10065: errno.EHOSTUNREACH,
}
_ERROR_TEXTS = {
    errno.EACCES: "permission denied",
    errno.EADDRINUSE: "address already in use",
    errno.EADDRNOTAVAIL: "no such address on this computer",
    errno.ECONNREFUSED: "connection refused",
    errno.ECONNRESET: "connection reset",
    errno.EHOSTUNREACH: "no route to host",
    errno.ENETUNREACH: "network is unreachable",
    errno.ETIMEDOUT: "no answer",
}


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int = DEFAULT_PORT
    code: str = ""
    tls: bool = False

    @staticmethod
    def parse(text: str, *, with_code: bool = False, tls: bool = False) -> "Address":
        found = _FORM.fullmatch(text.strip().lower())
        if not found or int(found["port"] or 0) > 0xFFFF or bool(found["code"]) != with_code:
            form = "HOST:PORT/CODE, as in the line you were sent" if with_code else "HOST:PORT"
            raise UsageError(f"{text[:80]!r} is not a valid address.", f"Write {form}.")
        host, port = found["ipv6"] or found["host"], int(found["port"] or DEFAULT_PORT)
        return Address(host, port, found["code"] or "", tls or bool(found["tls"]))

    @staticmethod
    def to_listen_on(text: str) -> "Address":
        if (address := Address.parse(text)).tls:
            raise UsageError("--listen takes no tls://.", "For TLS, host with `forgehall serve --cert FILE`.")
        return address

    @property
    def endpoint(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def with_code(self, code: str) -> "Address":
        """Return the address of a table or an event on the same server. A stranger's code is checked like any other."""
        return Address.parse(f"{replace(self, code='')}/{code}", with_code=True)

    def from_here(self) -> "Address":
        """Return how this computer reaches a server that listens at this address."""
        return replace(self, host=_LOOPBACK_OF_WILDCARD.get(self.host, self.host))

    def from_elsewhere(self) -> "Address":
        """Return a good guess at how other computers reach it."""
        return replace(self, host=canonical_host(socket.gethostname())) if self.host in _LOOPBACK_OF_WILDCARD else self

    def __str__(self) -> str:
        return ("tls://" if self.tls else "") + self.endpoint + (f"/{self.code}" if self.code else "")


def canonical_host(host: str) -> str:
    """Return one spelling for all those of a host's name or address."""
    try:
        return str(ipaddress.ip_address(host))
    except ValueError:
        return host.lower().removesuffix(".")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def explain(error: OSError) -> str:
    """Word a socket error without asyncio's repetition of the address."""
    if isinstance(error, socket.gaierror):
        return "no such host"
    if not (number := getattr(error, "winerror", None) or error.errno):
        return "no answer"
    if text := _ERROR_TEXTS.get(_WINDOWS_ERRORS.get(number, number)):
        return text
    if sys.platform == "win32":  # There, os.strerror knows no socket errors.
        return f"Windows error {number}"
    return os.strerror(number).lower()


@contextmanager
def binding(listen: Address, option: str) -> Iterator[str]:
    """Yield the host to bind to, and word a failure to do so for whoever gave `option`."""
    try:
        # A name with two addresses would get two ports for port 0.
        yield "127.0.0.1" if listen.host == "localhost" else listen.host
    except OSError as error:
        cause = f"Cannot listen on {listen.endpoint} ({explain(error)})."
        raise ForgehallError(cause, f"Give {option} an address of this computer and a free port.") from error


def reach_advice(listen: Address) -> str:
    """Say who can reach a server that listens at `listen`."""
    if is_loopback(listen.host):
        return f"Only this computer can join. To let a friend in, use --listen 0.0.0.0:{DEFAULT_PORT}."
    if listen.from_elsewhere() != listen:
        return f"If friends cannot reach {listen.from_elsewhere().host}, they can write this computer's IP address."
    return ""
