"""What runs in the bots' processes. Each replays a game for itself, and shares no interpreter lock with the server."""

import os
import signal
import sys
from contextlib import suppress
from dataclasses import replace
from functools import cache
from multiprocessing.connection import Connection
from threading import Thread
from time import process_time
from typing import Any, NamedTuple

from forgehall import Choice, Playthrough, Record, Registry, Table
from forgehall.protocol import Ask, Message

_TABLES_REMEMBERED = 64

_tables: dict[int, Table] = {}
_registry = cache(Registry)


class ReplayRecipe(NamedTuple):
    """Just enough to replay a game in another process: its record without a log, and the options chosen."""

    start: Record
    options: list[str]


def recipe_for(game: Playthrough) -> ReplayRecipe:
    """A game that once diverged is replayed from the snapshot that it went on from."""
    record, choices = game.record, game.record.choices[game.first :]
    base = record.base
    if game.diverged or game.first or (choices and choices[0].base is not None):
        base = choices[0].base if choices else record.snapshot
    start = replace(record, base=base, choices=[], past=(), opening=(), snapshot=None)
    return ReplayRecipe(start, [choice.option for choice in choices])


def begin(lifeline: "Connection[Any, Any]") -> None:
    def end_with_the_server() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=end_with_the_server, daemon=True).start()


def load_rules(game: str, expansions: tuple[str, ...]) -> None:
    _registry().rules(game, expansions)


def think(recipe: ReplayRecipe, bot: str) -> tuple[Message, float]:
    """Return the answer of `bot`, or with none the reply to a hint, and the CPU seconds that choosing it took."""
    table = _caught_up(recipe)
    start = process_time()
    thought = table.consult(_registry().bot(bot)) if bot else table.handle(table.deciding, Ask("hint"))[0][1]
    return thought, process_time() - start


def _beginning(record: Record) -> tuple[object, ...]:
    return record.setup, record.position, record.base


def _caught_up(recipe: ReplayRecipe) -> Table:
    """Return a table at the recipe's end, replaying only what this process has not seen."""
    (record, options), setup = recipe, recipe.start.setup
    table = _tables.pop(setup.seed, None)
    made = [choice.option for choice in table.record.choices] if table else []
    if table and _beginning(table.record) == _beginning(record) and made == options[: len(made)]:
        for option in options[len(made) :]:
            table.game.choose(option)
    else:
        record.choices = [Choice(0, option) for option in options]  # A replay finds out who chose.
        adviser = next(iter(_registry().bots().values()), None)
        table = Table(_registry().rules(setup.game, setup.expansions), record, (), adviser)
    _tables[setup.seed] = table
    if len(_tables) > _TABLES_REMEMBERED:
        del _tables[next(iter(_tables))]
    return table
