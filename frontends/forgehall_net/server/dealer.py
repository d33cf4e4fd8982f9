"""One table's game. All that goes in and comes out is small or already packed, so it can live in another process."""

from typing import NamedTuple

from forgehall import Mail, Record, Registry, Setup, Table, protocol
from forgehall.protocol import Message

from ..wire.frames import frame
from ..wire.packing import pack_quickly
from .store import Step, StoredTable
from .workshop import Outline, outline

Frames = list[tuple[int | None, bytes]]


class Status(NamedTuple):
    number: int
    choices: int
    deciding: int | None
    is_over: bool


class Dealt(NamedTuple):
    setup: Setup
    status: Status
    record: bytes


class Outcome(NamedTuple):
    """What a message led to. If the game changed, there is a `step` to add to its stored record, or a new `record`."""

    status: Status
    frames: Frames
    requests: dict[int | None, protocol.Request]
    step: bytes = b""
    record: bytes = b""


class Dealer:
    """Call one method at a time, beginning with `deal` or `load`. Those two change nothing if they fail."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._table: Table

    def deal(self, setup: Setup, players: tuple[str, ...], people: list[int], number: int) -> Dealt:
        table = self._assemble(Record(setup, players, dict(self._registry.versions)), people, number)
        Record.from_bytes(packed := table.record.to_bytes())  # Settings that fit in a message may nest too deep here.
        self._table = table
        return Dealt(table.record.setup, self._status(), packed)

    def load(self, stored: StoredTable, people: list[int]) -> Dealt:
        table = self._table = self._assemble(stored.whole_record(), people, stored.number)
        table.number += table.game.diverged
        return Dealt(table.record.setup, self._status(), self.record())

    def play(self, seat: int | None, message: Message, audience: set[int | None]) -> Outcome:
        table, record = self._table, self._table.record
        number, made, snapshot = table.number, len(record.choices), record.snapshot
        table.audience = audience
        mail = table.handle(seat, message)
        requests = {each: sent for each, sent in mail if isinstance(sent, protocol.Request)}
        told = self._status(), framed(mail), requests
        if table.number == number:
            return Outcome(*told)
        if record.result or not isinstance(message, protocol.Answer):
            return Outcome(*told, record=self.record())
        step = Step(tuple(record.choices[made:]), None if record.snapshot is snapshot else record.snapshot)
        return Outcome(*told, step=pack_quickly(step))

    def show(self, seats: set[int | None]) -> dict[int | None, bytes]:
        """Frame an update with the whole log for each of `seats`."""
        return {seat: frame(self._table.update(seat)) for seat in seats}

    def record(self) -> bytes:
        return self._table.record.to_bytes()

    def outline(self) -> Outline:
        return outline(self._table.record)

    def _assemble(self, record: Record, people: list[int], number: int) -> Table:
        return Table(self._registry.rules(record.setup.game, record.setup.expansions), record, people, None, number)

    def _status(self) -> Status:
        table = self._table
        return Status(table.number, len(table.record.choices), table.deciding, bool(table.record.result))


def framed(mail: Mail) -> Frames:
    return [(seat, frame(message)) for seat, message in mail]
