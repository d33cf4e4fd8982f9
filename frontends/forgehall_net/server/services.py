"""What all the tables of a server share."""

import logging
from dataclasses import dataclass

from forgehall import Registry

from ..wire.limits import Limits
from .bot_pool import BotPool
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
