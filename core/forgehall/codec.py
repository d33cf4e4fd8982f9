"""Turns dataclasses into msgpack and back, checking every field against its annotation."""

from collections.abc import Callable, Iterable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from .errors import MalformedData
from .protocol import Message
from .view import Data

T = TypeVar("T")

MAX_NESTING = 32


def pack(value: object) -> bytes:
    """Pack plain data, in which a dataclass becomes a map of its fields."""
    return _encoder()(value)


def unpack(packed: bytes) -> Data:
    import msgpack  # Late, to keep `--help` quick.

    try:
        data = msgpack.unpackb(packed)
    except (ValueError, TypeError, msgpack.UnpackException) as error:
        raise MalformedData("The data is not whole, valid msgpack.", "Send or store one complete map.") from error
    level = [data]
    for _ in range(MAX_NESTING):
        nests = [each.values() if type(each) is dict else each for each in level if type(each) in (dict, list)]
        if not (level := [inner for nest in nests for inner in nest]):
            return data
    raise MalformedData(f"The data is nested more than {MAX_NESTING} deep.", "Flatten it.")


def encode(message: Message) -> bytes:
    return pack({"type": type(message).__name__.lower(), **_as_map(message)})


def decode(packed: bytes, kinds: Iterable[type[Message]]) -> Message:
    """Read a message of one of `kinds`. Unknown fields are ignored."""
    data = unpack(packed)
    by_name = _by_name(frozenset(kinds))
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str) or name not in by_name:
        known = ", ".join(sorted(by_name))
        raise MalformedData("The message has no known type.", f'Send a map whose "type" is one of {known}.')
    return build(by_name[name], data, name)


def build(kind: type[T], data: Data, where: str) -> T:
    """Make a `kind` from plain data, or raise `MalformedData` naming the field below `where`."""
    built: T = _build(kind, data, where)
    return built


def _build(kind: Any, data: Data, where: str) -> Any:
    if kind is Any or type(data) is kind:
        return data
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if data is None and NoneType in inner else _build(inner[0], data, where)
    if origin in (tuple, list) and type(data) is list:
        return origin(_build(inner[0], each, where) for each in data)
    if origin is dict and type(data) is dict:
        return {_build(str, key, where): _build(inner[1], each, where) for key, each in data.items()}
    if isinstance(kind, type) and is_dataclass(kind) and type(data) is dict:
        values = {}
        for name, hint, required in _shape(kind):
            if name in data:
                values[name] = _build(hint, data[name], f"{where}.{name}")
            elif required:
                raise MalformedData(f"{where}.{name} is missing.", "Add that field.")
        return kind(**values)
    wanted = "list" if origin in (tuple, list) else "map" if origin is dict or is_dataclass(kind) else kind.__name__
    raise MalformedData(f"{where} has the wrong type.", f"It must be of type {wanted}.")


@cache
def _encoder() -> Callable[[object], bytes]:
    from msgspec.msgpack import Encoder  # Late, to keep `--help` quick.

    return Encoder(enc_hook=_as_plain).encode


def _as_plain(value: object) -> Data:
    """Convert a subclass of a plain type, which msgspec leaves to its caller."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int):
        return int(value)
    if isinstance(value, float):
        return float(value)
    raise TypeError(f"A {type(value).__name__} is not plain data.")


@cache
def _by_name(kinds: frozenset[type[Message]]) -> dict[str, type[Message]]:
    return {kind.__name__.lower(): kind for kind in kinds}


@cache
def _shape(kind: Any) -> list[tuple[str, Any, bool]]:
    hints = get_type_hints(kind)
    return [(f.name, hints[f.name], f.default is MISSING and f.default_factory is MISSING) for f in fields(kind)]


def _as_map(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name, _, _ in _shape(value.__class__)}
