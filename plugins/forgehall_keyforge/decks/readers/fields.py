"""Checked access to the fields of a JSON object."""

import re
from typing import TypeVar

from forgehall import Data, MalformedData

from ..listing import key_of, tidy

T = TypeVar("T")

MOST_ITEMS = 100

_KINDS = {str: "text", list: "a list", dict: "an object", int: "a whole number", bool: "true or false"}


def field(data: Data, key: str, kind: type[T]) -> T:
    """Return a field, or the empty value of its kind if it is null or absent. Numbers may be spelt as text."""
    value = data.get(key)
    if type(value) is kind:
        return value
    if value is None or value == "":
        return kind()
    plain: Data = value
    if kind is str and type(value) in (int, float) and value % 1 == 0:
        plain = str(int(value))
    elif kind is int and re.fullmatch(r"\s*-?[0-9]{1,9}(\.0*)?\s*", str(value)[:20]):
        plain = int(float(value))
    elif kind is bool and type(value) in (int, str):
        plain = {"true": True, "1": True, "false": False, "0": False}.get(key_of(str(value)))
    if type(plain) is not kind:
        raise _misshapen(f"“{tidy(str(key))}” is not {_KINDS[kind]}")
    return plain


def first_key(data: Data, *keys: str) -> str:
    """Return the one of several names for a field under which it has a value."""
    for key in keys:
        if data.get(key) not in (None, ""):
            return key
    return ""


def items(data: Data, key: str, kind: type[T], most: int = MOST_ITEMS) -> list[T]:
    """Return a field that is a list of one kind."""
    values = field(data, key, list)
    if len(values) > most:
        raise _misshapen(f"“{tidy(key)}” has over {most:,} entries")
    if any(type(value) is not kind for value in values):
        raise _misshapen(f"an entry of “{tidy(key)}” is not {_KINDS[kind]}")
    return values


def count(data: Data, key: str, most: int) -> int:
    number = field(data, key, int)
    if not 0 <= number <= most:
        raise _misshapen(f"“{key}” is not from 0 to {most}")
    return number


def _misshapen(fault: str) -> MalformedData:
    return MalformedData(f"The deck's data is damaged: {fault}.", "Save the file again from where it came.")
