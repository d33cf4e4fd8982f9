"""Reads the tables that people write, so that each fault is reported with its place."""

from collections.abc import Callable, Collection, Iterable
from typing import NoReturn, TypeVar

from forgehall import Data, MalformedData, fold, nearest

from .dice import quoted

T = TypeVar("T")

MAX_TEXT = 400
MAX_ENTRIES = 200
_REQUIRED = object()


class Fields:
    """One table, which may hold only `keys`. `where` names it in messages."""

    def __init__(self, table: Data, where: str, keys: Collection[str]) -> None:
        self.table = table
        self.where = where
        if not isinstance(table, dict):
            self.fail("it must be a table")
        for key in table:
            if key not in keys:
                self.fail(f"{quoted(key)} is not a known key", f"The keys here are {', '.join(keys)}.")

    def get(self, key: str, read: Callable[[Data], T], default: Data = _REQUIRED) -> T:
        """Read a value, or else `default`, with a function that raises `ValueError` for a bad one."""
        if key not in self.table and default is _REQUIRED:
            self.fail(f"`{key}` is missing", "Add it.")
        try:
            return read(self.table.get(key, default))
        except (ValueError, TypeError) as error:
            self.fail(f"in `{key}`, {error}")

    def fail(self, fault: str, remedy: str = "Correct it and try again.") -> NoReturn:
        raise MalformedData(f"{self.where}: {fault}.", remedy)


def as_text(value: Data) -> str:
    if not isinstance(value, str) or len(value) > MAX_TEXT:
        raise ValueError(f"the value must be text in quotes, of up to {MAX_TEXT} characters")
    return value


def as_flag(value: Data) -> bool:
    if not isinstance(value, bool):
        raise ValueError("the value must be true or false")
    return value


def number(lowest: int, highest: int) -> Callable[[Data], int]:
    def read(value: Data) -> int:
        if type(value) is not int or not lowest <= value <= highest:
            raise ValueError(f"the value must be a whole number from {lowest} to {highest}")
        return value

    return read


def one_of(names: Iterable[str]) -> Callable[[Data], str]:
    """Read a name, forgiving case and punctuation."""
    known = {fold(name): name for name in names}

    def read(value: Data) -> str:
        if (folded := fold(as_text(value))) in known:
            return known[folded]
        close = nearest(value, known.values()) or list(known.values())[:4]
        advice = f"try {' or '.join(map(repr, close))}" if close else "this box has nothing that fits here"
        raise ValueError(f"{quoted(value)} is not known; {advice}")

    return read


def list_of(read: Callable[[Data], T], most: int = MAX_ENTRIES) -> Callable[[Data], tuple[T, ...]]:
    def read_all(value: Data) -> tuple[T, ...]:
        if not isinstance(value, list | tuple) or len(value) > most:
            raise ValueError(f"the value must be a list of up to {most} entries")
        return tuple(map(read, value))

    return read_all
