"""How the page is served, from the command line."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import urlsplit

from forgehall import UsageError
from forgehall_net.wire.address import Address

Network = IPv4Network | IPv6Network


@dataclass(frozen=True, slots=True)
class Config:
    """`public_url` ends in a slash, or is empty."""

    listen: Address
    proxies: tuple[Network, ...] = ()
    public_url: str = ""
    fetches_decks: bool = False


def read_config(
    listen: str, *, proxies: Sequence[str] = (), public_url: str | None = None, fetches_decks: bool = False
) -> Config:
    if not listen.rpartition(":")[2].isdecimal():  # The port that Address assumes is the terminals'.
        raise UsageError(f"{listen[:80]!r} has no port.", "Write HOST:PORT, such as 127.0.0.1:7480.")
    url = _public_url(public_url) if public_url else ""
    return Config(Address.to_listen_on(listen), tuple(map(_network, proxies)), url, fetches_decks)


def _network(text: str) -> Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        raise UsageError(f"--proxy cannot be {text[:80]!r}.", "Give an IP address, or a network as IP/BITS.") from None


def _public_url(text: str) -> str:
    try:
        parts = urlsplit(text)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or parts.query or parts.fragment or parts.username:
        raise UsageError(f"--web-url cannot be {text[:80]!r}.", "Write it as https://games.example.org/.")
    return text.rstrip("/") + "/"
