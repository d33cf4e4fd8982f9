"""Makes the bytes that the core's `pack` and `encode` make, at the speed that a full server needs."""

import weakref
from dataclasses import fields
from functools import cache
from typing import Any

from msgspec import Raw
from msgspec.msgpack import Encoder

from forgehall import Row
from forgehall.protocol import Message, Update

pack_quickly = Encoder().encode


class _PackedRow(weakref.ref[Row]):
    __slots__ = ("key", "packed")
    key: int
    packed: Raw


_packed_rows: dict[int, _PackedRow] = {}


def encode_quickly(message: Message) -> bytes:
    entries = _entries(message)
    if isinstance(message, Update):
        entries["view"] = view = _entries(message.view)
        view["areas"] = areas = [_entries(area) for area in message.view.areas]
        for area in areas:
            area["rows"] = [_packed(row) for row in area["rows"]]
    return pack_quickly({"type": type(message).__name__.lower(), **entries})


def _packed(row: Row) -> Raw:
    """Pack a row only once while its game keeps it from view to view."""
    key = id(row)  # Hashing a row would cost as much as packing it.
    if (kept := _packed_rows.get(key)) is None:
        kept = _PackedRow(row, _forget)
        kept.key, kept.packed = key, Raw(pack_quickly(row))
        _packed_rows[key] = kept
    return kept.packed


def _forget(kept: _PackedRow) -> None:
    del _packed_rows[kept.key]


def _entries(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in _field_names(value.__class__)}


@cache
def _field_names(kind: Any) -> list[str]:
    return [field.name for field in fields(kind)]
