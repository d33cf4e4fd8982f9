"""Encodes an update as `encode` does, but packs a row only once while its game keeps it from view to view."""

import weakref
from dataclasses import fields

from forgehall import Area, Row, pack
from forgehall.protocol import Update

_FIELDS = [field.name for field in fields(Update) if field.name != "view"]
_WORTH_KEEPING = 3
_packed_rows: dict[int, tuple[bytes, object]] = {}


def encode_update(update: Update) -> bytes:
    view = _map_with(vars(update.view), "areas", _array([_area(area) for area in update.view.areas]))
    return _map_with({"type": "update", **{name: getattr(update, name) for name in _FIELDS}}, "view", view)


def _area(area: Area) -> bytes:
    return _map_with(vars(area), "rows", _array([_row(row) for row in area.rows]))


def _row(row: Row) -> bytes:
    if len(row.pieces) < _WORTH_KEEPING:
        return pack(row)
    key = id(row)  # Hashing a row would cost as much as packing it.
    if key not in _packed_rows:
        _packed_rows[key] = pack(row), weakref.ref(row, lambda _: _packed_rows.pop(key))
    return _packed_rows[key][0]


def _map_with(entries: dict[str, object], key: str, packed: bytes) -> bytes:
    """Pack a map with `key` last and nil, which is one byte, and put the packed value in that byte's place."""
    entries = dict(entries)
    entries.pop(key, None)
    entries[key] = None
    return pack(entries)[:-1] + packed


def _array(packed: list[bytes]) -> bytes:
    return pack([None] * len(packed))[: -len(packed) or None] + b"".join(packed)
