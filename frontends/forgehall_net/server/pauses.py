"""Keeps the garbage collector's pauses rare."""

import asyncio
import gc
import sys
from contextlib import suppress
from time import process_time

_GROWTH = 1.5
_BUSY_SHARE = 0.25
_BLOCKS_ALLOWED_IF_BUSY = 2_500_000
"""About 400 MB. Five hundred tables of a card game need about 1,500,000."""


async def collect_rarely(until: asyncio.Event, interval: float = 2) -> None:
    """Collect garbage only once the heap has grown a lot, and at a quiet time if one comes.

    Over hundreds of tables, even a collection of the youngest objects holds up every answer for a tenth of a second,
    because each table's position is young. Games leave little garbage, so it can wait.
    """
    blocks = sys.getallocatedblocks()
    gc.disable()
    try:
        while not until.is_set():
            worked = process_time()
            with suppress(TimeoutError):
                await asyncio.wait_for(until.wait(), interval)
            allowed = _BLOCKS_ALLOWED_IF_BUSY if process_time() - worked > _BUSY_SHARE * interval else 0
            if sys.getallocatedblocks() >= max(_GROWTH * blocks, allowed) and not until.is_set():
                gc.collect()
                blocks = sys.getallocatedblocks()
    finally:
        gc.enable()
