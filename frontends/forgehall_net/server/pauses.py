"""Keeps the garbage collector's long pauses rare."""

import asyncio
import gc
import sys
from contextlib import suppress

_GROWTH = 2
_NEVER = 2**30


async def collect_rarely(until: asyncio.Event, interval: float = 5) -> None:
    """Make a full collection only once the heap has grown a lot.

    Over hundreds of tables one takes half a second, and Python by itself would make one every few seconds.
    """
    usual, blocks = gc.get_threshold(), sys.getallocatedblocks()
    gc.set_threshold(2000, 10, _NEVER)
    try:
        while not until.is_set():
            if sys.getallocatedblocks() >= _GROWTH * blocks:
                gc.collect()
                blocks = sys.getallocatedblocks()
            with suppress(TimeoutError):
                await asyncio.wait_for(until.wait(), interval)
    finally:
        gc.set_threshold(*usual)
