"""The little of a record that a list of games needs."""

from dataclasses import replace

import msgpack
import msgspec

from forgehall import Choice, Event, ForgehallError, MalformedData, Record, Registry, build, pack, unpack

Side = dict[str, list[str]]
"""What a seat played with, by kind, as `Rules.sides` names it."""


class Summary(msgspec.Struct, array_like=True, gc=False):
    """`winners` is None for an unfinished game. `trouble` says why it cannot be opened, and so has no `sides`."""

    game: str
    names: tuple[str, ...]
    seats: tuple[str, ...]
    sides: list[Side]
    winners: tuple[int, ...] | None = None
    result: str = ""
    is_arranged: bool = False
    trouble: str = ""


class _Stored(msgspec.Struct):
    format: msgspec.Raw
    version: msgspec.Raw
    record: dict[str, msgspec.Raw]


_LOG = {"choices": list[Choice], "past": list[Event], "opening": list[Event]}


def without_log(packed: bytes) -> Record:
    """Read a record several times as quickly as `Record.from_bytes`, by checking its log and then leaving it out."""
    try:
        stored = msgspec.msgpack.decode(packed, type=_Stored)
        for name, kind in _LOG.items():
            if name in stored.record:
                msgspec.convert(msgpack.unpackb(stored.record.pop(name)), kind)
    except (ValueError, TypeError, RecursionError, msgspec.MsgspecError, msgpack.UnpackException):
        # It has amendments, or the full reader says what is wrong.
        return Record.from_bytes(packed)
    return Record.from_bytes(pack(stored))


def summarise(registry: Registry, record: Record) -> Summary:
    names, result = record.setup.names, record.result
    seats = record.seats or ("me",) * len(names)
    if not names or len(seats) != len(names) or (result and not set(result.winners) <= set(range(len(names)))):
        raise MalformedData("Its seats do not fit its game.", "Use another copy.")
    summary = Summary(record.setup.game, names, seats, [{} for _ in names], is_arranged=record.position is not None)
    if result:
        summary.winners, summary.result = result.winners, result.text
    try:
        summary.sides = _sides(registry, record)
    except ForgehallError as error:
        summary.trouble = str(error)
    except Exception as error:
        summary.trouble = f"It is damaged, or its game has a fault ({type(error).__name__}: {error})."
    return summary


def _sides(registry: Registry, record: Record) -> list[Side]:
    setup, dealt = record.setup, record.dealt
    rules = registry.rules(setup.game, setup.expansions)
    if dealt is None:
        dealt = rules.as_dealt(setup, legacy=record.legacy, arranged=record.position is not None)
    named = rules.sides(replace(setup, settings=setup.settings | dealt), record.snapshot)
    sides = build(list[Side], unpack(pack([dict(side) for side in named])), "sides")
    if len(sides) != len(setup.names):
        raise MalformedData("Its seats do not fit its game.", "Use another copy.")
    return sides
