"""Further processes that judge a game from its end, while the caller works from its start until they meet.

A verdict is the same wherever it is made, and the caller never waits. So a worker that is slow to start, is killed, or
lacks the game's plugin costs only time.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any

from forgehall import Record, Registry, Verdict

from .decisions import Decisions
from .plans import Choose

DECISIONS_FOR_A_WORKER = 25

Finished = Callable[[], list[tuple[int, Verdict | None]]]


@contextmanager
def workers(count: int, packed: bytes, places: Sequence[int], choose: Choose | None) -> Iterator[Finished]:
    """Start up to `count` processes, and give a function that returns what they have finished since its last call."""
    context, count = multiprocessing.get_context("spawn"), min(count, len(places) // DECISIONS_FOR_A_WORKER)
    processes = []
    pipes: list[Connection[Any, Any]] = []

    def finished() -> list[tuple[int, Verdict | None]]:
        found = []
        for pipe in pipes:
            with suppress(EOFError, OSError):
                while pipe.poll():
                    found.append(pipe.recv())
        return found

    def hand_over() -> None:
        for number, pipe in enumerate(pipes):
            with suppress(OSError):
                pipe.send((packed, places[::-1][number::count], choose))

    try:
        with _deaf_to_interrupts(), suppress(OSError):
            for _ in range(count):
                ours, theirs = context.Pipe()
                process = context.Process(target=_work, args=(theirs,), daemon=True)
                process.start()
                theirs.close()
                processes.append(process)
                pipes.append(ours)
        threading.Thread(target=hand_over, daemon=True).start()  # A long record fills a pipe until it is read.
        yield finished
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join()


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A process started meanwhile ignores Ctrl-C from its first moment, and so prints no traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _work(pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(Exception):  # The caller then meets the same fault, and reports it.
        packed, places, choose = pipe.recv()
        setup = Record.from_bytes(packed).setup
        decisions = Decisions(Registry().rules(setup.game, setup.expansions), packed)
        for place in places:
            pipe.send((place, decisions.judge(place, choose)))
    os._exit(0)
