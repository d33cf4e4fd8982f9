"""Slow work that must hold up neither the prompt nor the end of the program."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> "asyncio.Future[T]":
    """Run `work` in a daemon thread. `asyncio.to_thread` would be waited for at exit."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    waiter = asyncio.wrap_future(outcome)
    threading.Thread(target=run, daemon=True).start()
    return waiter
