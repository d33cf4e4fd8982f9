"""Keeps the garbage collector's long pauses rare."""

import asyncio
import gc
import sys
from contextlib import suppress
from time import process_time

_GROWTH_IF_QUIET = 1.5
_GROWTH_IF_BUSY = 4
_BUSY_SHARE = 0.25
_NEVER = 2**30


async def collect_rarely(until: asyncio.Event, interval: float = 5) -> None:
    """Make a full collection only once the heap has grown a lot, and at a quiet time if one comes.

    Over hundreds of tables one takes half a second, and Python by itself would make one every few seconds. The
    youngest objects are still collected as usual.
    """
    usual, blocks = gc.get_threshold(), sys.getallocatedblocks()
    gc.set_threshold(usual[0], _NEVER, _NEVER)
    try:
        while not until.is_set():
            worked = process_time()
            with suppress(TimeoutError):
                await asyncio.wait_for(until.wait(), interval)
            growth = _GROWTH_IF_BUSY if process_time() - worked > _BUSY_SHARE * interval else _GROWTH_IF_QUIET
            if sys.getallocatedblocks() >= growth * blocks and not until.is_set():
                gc.collect()
                blocks = sys.getallocatedblocks()
    finally:
        gc.set_threshold(*usual)
