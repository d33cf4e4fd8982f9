"""Small services that many plugins need."""

import os
from collections.abc import Callable
from importlib import import_module
from typing import Any


def lazy(module: str, name: str) -> Callable[[], Any]:
    """Return a function that imports `name` from `module` when it is called, as `Command.load` wants."""
    return lambda: getattr(import_module(module), name)


def usable_cores() -> int:
    """Count the processor cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
