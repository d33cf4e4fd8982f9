"""Encodes an update to mean what `encode` makes of it, in a fraction of the time: it is most of a server's output."""

import weakref
from dataclasses import fields

from msgspec import Raw
from msgspec.msgpack import Encoder

from forgehall import Row
from forgehall.protocol import Update

_FIELDS = [field.name for field in fields(Update)]
_pack = Encoder().encode
_packed_rows: dict[int, tuple[Raw, object]] = {}


def encode_update(update: Update) -> bytes:
    areas = [{**vars(area), "rows": [_packed(row) for row in area.rows]} for area in update.view.areas]
    message = {name: getattr(update, name) for name in _FIELDS}
    return _pack({"type": "update", **message, "view": {**vars(update.view), "areas": areas}})


def _packed(row: Row) -> Raw:
    """Pack a row only once while its game keeps it from view to view."""
    key = id(row)  # Hashing a row would cost as much as packing it.
    if (kept := _packed_rows.get(key)) is None:
        kept = _packed_rows[key] = Raw(_pack(row)), weakref.ref(row, lambda _: _packed_rows.pop(key))
    return kept[0]
