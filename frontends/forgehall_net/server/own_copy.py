"""A finished game's record for one of its players."""

import msgspec


def own_copy(record: bytes, seat: int) -> bytes:
    """Mark the seat as "me". The rest stays packed, as reading a whole record is slow."""
    whole = msgspec.msgpack.decode(record, type=dict[str, msgspec.Raw])
    fields = msgspec.msgpack.decode(whole["record"], type=dict[str, msgspec.Raw])
    seats = msgspec.msgpack.decode(fields["seats"], type=list[str])
    seats[seat] = "me"
    return msgspec.msgpack.encode({**whole, "record": {**fields, "seats": seats}})
