"""Lists the tables that chose to be listed."""

import asyncio
from contextlib import suppress
from time import monotonic, time

from forgehall import build, unpack

from ...wire.club import Listing, Listings
from ...wire.limits import Limits
from ...wire.messages import Refused
from ..peer import Peer
from ..services import Services
from ..store import Document, StoreError
from ..table_documents import LISTING


def check_lobby(limits: Limits) -> None:
    if not limits.listings:
        remedy = "Use a table's own join line, HOST:PORT/CODE, or ask the host to serve with --lobby."
        raise Refused("no-lobby", "This server has no lobby.", remedy)


class Browsing:
    """All who ask within a moment of each other share one reading of the store."""

    def __init__(self, services: Services) -> None:
        self._services, self._limits = services, services.limits
        self._listings = Listings(())
        self._fresh_until = 0.0
        self._reading = asyncio.Lock()

    async def listings(self) -> Listings:
        """Return the very same object for as long as the lobby is unchanged."""
        check_lobby(self._limits)
        async with self._reading:
            if monotonic() >= self._fresh_until:
                documents = await self._services.store.documents(LISTING)
                listings = await self._services.threads.run(_listings, documents, self._limits.listings)
                if listings != self._listings:
                    self._listings = listings
                self._fresh_until = monotonic() + self._limits.poll
        return self._listings

    async def keep_told(self, peer: Peer, told: Listings) -> None:
        pulse = monotonic()
        while True:
            await asyncio.sleep(self._limits.poll)
            with suppress(StoreError):
                if (listings := await self.listings()) is not told:
                    peer.send(told := listings)
            if monotonic() - pulse >= self._limits.heartbeat:
                pulse = monotonic()
                peer.check_pulse()


def _listings(documents: list[Document], most: int) -> Listings:
    tables = [build(Listing, unpack(each.body), LISTING) for each in documents if each.expires > time()]
    return Listings(tuple(sorted(tables, key=lambda table: (not table.free_seats, table.game, table.names))[:most]))
