"""One event in the store, which other servers may be changing too."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import inf

from forgehall import Data, MalformedData, build, pack, unpack

from ...events.tournament import Entrant, Tournament
from ...wire.messages import Refused
from ..services import Services, log
from ..store import Conflict, Document

EVENT, ENTRY = "event", "entry"
_TRIES = 20


class StoredEvent:
    """What each player brings is a document of its own, so that the event's stays small."""

    def __init__(self, key: str, services: Services) -> None:
        self.key = key
        self._store, self._threads = services.store, services.threads
        self._latest: tuple[int, Tournament] | None = None
        self._changing = asyncio.Lock()

    async def create(self, event: Tournament) -> None:
        await self._store.write_document(EVENT, self.key, 0, pack(event), event.expires)

    async def read(self) -> Tournament:
        """Return the very same object for as long as the event is unchanged."""
        return (await self._read())[1]

    async def change(self, step: Callable[[Tournament], Tournament]) -> Tournament:
        """Apply `step`, again if another server was quicker. It runs in a thread, as it may pair a round."""
        async with self._changing:
            for _ in range(_TRIES):
                version, event = await self._read()
                if (changed := await self._threads.run(step, event)) == event:
                    return event
                changed = replace(changed, changes=event.changes + 1)
                with suppress(Conflict):
                    written = await self._store.write_document(EVENT, self.key, version, pack(changed), event.expires)
                    self._latest = written.version, changed
                    return changed
        raise Conflict

    async def entry(self, entrant: Entrant) -> dict[str, Data]:
        """Return the settings that a player brings to each of their tables."""
        if not entrant.entry:
            return {}
        if (document := await self._store.read_document(ENTRY, f"{self.key}/{entrant.entry}")) is None:
            raise Refused("setup", f"What {entrant.name} signed up with is lost.")
        return build(dict[str, Data], unpack(document.body), ENTRY)

    async def add_entry(self, entrant: Entrant, packed: bytes, expires: float) -> None:
        await self._store.write_document(ENTRY, f"{self.key}/{entrant.entry}", 0, packed, expires)

    async def remove_entry(self, entrant: Entrant) -> None:
        await self._store.delete_document(ENTRY, f"{self.key}/{entrant.entry}")

    async def _read(self) -> tuple[int, Tournament]:
        if (document := await self._store.read_document(EVENT, self.key)) is None:
            raise Refused("no-event", "There is no event with that code.", "Check the link; old events expire.")
        if (latest := self._latest) is None or latest[0] != document.version:
            latest = self._latest = document.version, await self._threads.run(_decoded, document)
        return latest


class Agenda:
    """When each stored event is due. One is decoded again only once it has changed."""

    def __init__(self, services: Services) -> None:
        self._store, self._threads = services.store, services.threads
        self._due: dict[tuple[str, int], float] = {}

    async def due_by(self, moment: float) -> list[str]:
        """Return those events' keys."""
        self._due = await self._threads.run(self._read, await self._store.documents(EVENT))
        return [key for (key, _), due in self._due.items() if due <= moment]

    def _read(self, documents: list[Document]) -> dict[tuple[str, int], float]:
        found = {}
        for document in documents:
            if (due := self._due.get((document.key, document.version))) is None:
                try:
                    due = _decoded(document).due()
                except MalformedData as error:
                    log.error("Event %s cannot be read. %s", document.key[:8], error.cause)
                    due = inf
            found[document.key, document.version] = due
        return found


def _decoded(document: Document) -> Tournament:
    return build(Tournament, unpack(document.body), EVENT)
