"""The network's part of `play` and `resume`. Whatever loads the plugins imports this, so it loads the rest late."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from forgehall import Frontend, Launch, Registry, UsageError, user_folder
from forgehall_cli.remote import NetworkTable

F = TypeVar("F", bound=Callable[..., object])


def remote_options(command: F) -> F:
    """Add the options that `play_remote` takes by keyword."""
    from .options import ca_option, clock_option, listed_option, listen_option, server_option

    return server_option(listen_option(ca_option(listed_option(clock_option(command)))))


def unfinished_tables() -> Sequence[NetworkTable]:
    """Return the network games that are unfinished here, those of `forgehall web` among them."""
    if not any(user_folder("tickets").glob("*.unfinished")):
        return ()
    from ..client.own_tables import own_tables

    return own_tables()


def play_remote(
    registry: Registry,
    launch: Launch,
    frontend: Frontend,
    *,
    save: Path | None = None,
    server: str | None = None,
    listen: str | None = None,
    ca: Path | None = None,
    listed: bool = False,
    clock: int | None = None,
) -> None:
    """Open a table on `server`, or else in this process, and sit at it. The finished game's record goes to `save`."""
    import asyncio

    from ..client.dialling import Dialler
    from ..remote_play import host_here, host_there, opening
    from ..wire.address import Address

    if server and listen:
        raise UsageError("--listen is for a table in this process, and --server for one elsewhere.", "Give just one.")
    if ca and not server:
        raise UsageError("--ca needs --server.", "For TLS, host with `forgehall serve --cert FILE`.")
    if listed and not server:
        raise UsageError("--listed needs --server.", "Give the server whose lobby should show the table.")
    request = opening(launch, listed=listed, clock=clock or 0)
    if server:
        asyncio.run(host_there(Dialler(Address.parse(server, tls=bool(ca)), ca), launch, frontend, save, request))
    else:
        asyncio.run(host_here(registry, launch, frontend, Address.to_listen_on(listen or "127.0.0.1:0"), save, request))
