"""What the store holds of a table besides its game: its terms, and its line in the lobby."""

import asyncio
from contextlib import suppress
from time import time

from forgehall import build, pack, unpack

from ..wire.club import Listing
from ..wire.limits import DAY, Limits
from .store import Conflict, Store, StoreError
from .terms import NO_TERMS, Terms

TERMS, LISTING = "terms", "listing"


class TableDocuments:
    """Changes are written in the background, as no move need wait for them.

    A listing is renewed for as long as it is wanted, so that those of a server that has died lapse.
    """

    def __init__(self, key: str, store: Store, limits: Limits) -> None:
        self._key, self._store, self._limits = key, store, limits
        self._versions = {TERMS: 0, LISTING: 0}
        self._terms: tuple[Terms, bool] | None = None
        self._listing: Listing | None = None
        self._changed = asyncio.Event()
        self._writing: asyncio.Task[None] | None = None
        self._closing = False

    async def read_terms(self) -> Terms:
        if (document := await self._store.read_document(TERMS, self._key)) is None:
            return NO_TERMS
        self._versions[TERMS] = document.version
        return build(Terms, unpack(document.body), TERMS)

    async def write_terms(self, terms: Terms, in_play: bool) -> None:
        kept = self._limits.keep_unfinished if in_play else self._limits.keep_others
        await self._write(TERMS, terms, kept + DAY)

    def keep(self, terms: Terms, listing: Listing | None, *, in_play: bool) -> None:
        if terms == NO_TERMS or self._closing or ((terms, in_play), listing) == (self._terms, self._listing):
            return
        self._terms, self._listing = (terms, in_play), listing
        self._changed.set()
        if not self._writing or self._writing.done():
            self._writing = asyncio.create_task(self._keep_up())

    async def close(self) -> None:
        self._closing, self._listing = True, None
        self._changed.set()
        if self._writing:
            await asyncio.wait([self._writing], timeout=self._limits.linger)
            self._writing.cancel()

    async def _keep_up(self) -> None:
        written = None
        while True:
            self._changed.clear()
            is_behind = True
            with suppress(StoreError):
                if (terms := self._terms) and terms != written:
                    await self.write_terms(*terms)
                    written = terms
                await self._write_listing()
                is_behind = False
            if not self._changed.is_set() and (self._closing or not (self._listing or is_behind)):
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(self._limits.heartbeat):
                    await self._changed.wait()

    async def _write_listing(self) -> None:
        if self._listing:
            await self._write(LISTING, self._listing, self._limits.silence)
        elif version := self._versions[LISTING]:
            with suppress(Conflict):
                await self._store.delete_document(LISTING, self._key, version)
            self._versions[LISTING] = 0

    async def _write(self, kind: str, value: object, lasts: float) -> None:
        body, expires = pack(value), time() + lasts
        try:
            written = await self._store.write_document(kind, self._key, self._versions[kind], body, expires)
        except Conflict:
            if self._closing:  # Another server has the table now.
                raise
            found = await self._store.read_document(kind, self._key)
            written = await self._store.write_document(kind, self._key, found.version if found else 0, body, expires)
        self._versions[kind] = written.version
