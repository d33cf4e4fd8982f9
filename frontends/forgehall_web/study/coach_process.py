"""What runs in the coach's process, which shares no interpreter lock with the server and yields to it."""

import os
import sys
from collections.abc import Callable, Generator, Sequence
from functools import cache
from multiprocessing.connection import Connection
from time import process_time
from typing import Any, TypeVar

from forgehall import Data, Playthrough, Record, Registry, Review, Sight, Verdict
from forgehall.protocol import Message
from forgehall_cli.reviewing.summary import find_coach, summary
from forgehall_net.server import bot_process

T = TypeVar("T")

SLICE_SECONDS = 0.2

_registry = cache(Registry)
_reviews: dict[int, tuple[Record, Generator[float | Review, None, None]]] = {}


def begin(lifeline: "Connection[Any, Any]") -> None:
    bot_process.begin(lifeline)
    if sys.platform != "win32":
        os.nice(10)  # The bots at tables come first too.


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = process_time()
    return work(), process_time() - start


def begin_review(number: int, packed: bytes) -> None:
    record = Record.from_bytes(packed)
    rules = _registry().rules(record.setup.game, record.setup.expansions)
    _reviews[number] = record, find_coach(_registry()).review(rules, record)


def go_on_reviewing(number: int) -> float | dict[str, Data]:
    """Work for a moment, and return the share that is done, or at last the summary."""
    (record, steps), until = _reviews[number], process_time() + SLICE_SECONDS
    while not isinstance(step := next(steps), Review):
        if process_time() >= until:
            return step
    return summary(step, record)


def end_review(number: int) -> None:
    _reviews.pop(number, None)


def hint(recipe: bot_process.ReplayRecipe) -> Message:
    return bot_process.think(recipe, "")[0]


def grade(packed: bytes, verdict: Verdict, attempt: Sequence[str]) -> Verdict:
    record = Record.from_bytes(packed)
    game = Playthrough(_registry().rules(record.setup.game, record.setup.expansions), record)
    game.rewind(verdict.place)
    return find_coach(_registry()).retry(Sight(game.state), verdict, attempt)
