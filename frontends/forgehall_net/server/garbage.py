"""Keeps the interpreter from holding up a process's tables."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import process_time

_INTERVAL = 2
_GROWTH = 1.25
_BUSY_SHARE = 0.1
_BLOCKS_ALLOWED_IF_BUSY = 800_000
"""About 100 MB, besides what is frozen. Two hundred tables of a card game need some 600,000."""
_MODULES_OF_A_GAME = 20


@contextmanager
def deferred_gc() -> Iterator[None]:
    """Collect garbage only once the heap has grown a lot, and at a quiet time if one comes.

    Over hundreds of tables, even a collection of the youngest objects holds up every answer for a tenth of a second,
    because each table's position is young. Games leave little garbage, so it can wait.
    The rules of a game that has been loaded are frozen, as they stay for good and are slow to go through.
    """
    stop, usual = Event(), sys.getswitchinterval()
    gc.disable()
    gc.freeze()
    sys.setswitchinterval(0.001)  # A replay in a thread then delays each answer less.
    Thread(target=_collect_rarely, args=(stop, len(sys.modules)), daemon=True).start()
    try:
        yield
    finally:
        stop.set()
        sys.setswitchinterval(usual)
        gc.unfreeze()
        gc.enable()


def is_due(blocks: int, blocks_after_last: int, frozen: int, busy_share: float) -> bool:
    allowed = frozen + _BLOCKS_ALLOWED_IF_BUSY if busy_share > _BUSY_SHARE else 0
    return blocks >= max(_GROWTH * blocks_after_last, allowed)


def _collect_rarely(stop: Event, modules: int) -> None:
    frozen = after_last = sys.getallocatedblocks()
    worked = process_time()
    while not stop.wait(_INTERVAL):
        has_loaded = len(sys.modules) >= modules + _MODULES_OF_A_GAME
        busy_share = (process_time() - worked) / _INTERVAL
        if has_loaded or is_due(sys.getallocatedblocks(), after_last, frozen, busy_share):
            gc.collect()
            after_last = sys.getallocatedblocks()
            if has_loaded:
                gc.freeze()
                modules, frozen = len(sys.modules), after_last
        worked = process_time()
