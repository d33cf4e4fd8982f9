"""What all the tables of a server share."""

import asyncio
import logging
from dataclasses import dataclass, field

from forgehall import Registry

from ..wire.limits import Limits
from ..wire.messages import Refused
from .bot_pool import BotPool
from .counts import Counts
from .store import Store
from .threads import Threads
from .workers import Workers

log = logging.getLogger("forgehall.server")


@dataclass(frozen=True, slots=True)
class Services:
    registry: Registry
    store: Store
    workers: Workers
    threads: Threads
    bots: BotPool
    limits: Limits
    event_news: asyncio.Queue[tuple[str, bool]] = field(default_factory=asyncio.Queue)
    """The key of each event whose table here has been joined or has ended, and whether that game is over."""
    counts: Counts = field(default_factory=Counts)

    async def check_room_for_a_table(self) -> None:
        if await self.store.count() >= self.limits.tables:
            cause = f"The server has as many tables as it allows ({self.limits.tables})."
            raise Refused("busy", cause, "Use another server, or ask its host to raise the limit.")
