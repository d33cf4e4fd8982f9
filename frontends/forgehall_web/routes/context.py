"""What every route knows of a request."""

from dataclasses import dataclass

from forgehall_net.server.listener import Server

from ..links import Links


@dataclass(frozen=True, slots=True)
class Context:
    """`client` is the asker's IP address, and `host` the name by which they reached this server."""

    server: Server
    links: Links
    client: str
    host: str
    is_owner: bool
    may_fetch: bool
