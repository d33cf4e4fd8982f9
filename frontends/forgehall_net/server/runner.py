"""One table's game. All that goes in and comes out is small or already packed, so it can live in another process."""

from dataclasses import dataclass
from time import thread_time
from typing import NamedTuple

from forgehall import Record, Registry, Result, Setup, Table, encode, pack, protocol
from forgehall.protocol import Message

from .bot_process import ReplayRecipe, recipe_for
from .store import Step, StoredTable


@dataclass(frozen=True, slots=True)
class Ruling(Message):
    """From the server itself, never from a client: end the game with this result."""

    result: Result


class Status(NamedTuple):
    number: int
    choices: int
    deciding: int | None
    winners: tuple[int, ...] | None

    @property
    def is_over(self) -> bool:
        return self.winners is not None


class Dealt(NamedTuple):
    setup: Setup
    status: Status
    record: bytes
    cpu_seconds: float


class Outcome(NamedTuple):
    """What a message led to. If the game changed, there is a `step` to add to its stored record, or a new `record`.

    `replies` are for the sender alone, and `mail` is for all who are at a seat. Both are encoded.
    """

    status: Status
    replies: list[bytes]
    mail: list[tuple[int | None, bytes]]
    requests: dict[int | None, protocol.Request]
    cpu_seconds: float
    step: bytes = b""
    record: bytes = b""

    @property
    def changed(self) -> bool:
        return bool(self.step or self.record)


class TableRunner:
    """Call one method at a time, beginning with `deal` or `load`. Those two change nothing if they fail."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._table: Table
        self._is_as_stored = False

    def deal(self, record: Record, people: list[int], number: int) -> Dealt:
        start = thread_time()
        table = self._assemble(record, people, number)
        Record.from_bytes(packed := table.record.to_bytes())  # Settings that fit in a message may nest too deep here.
        self._table, self._is_as_stored = table, True
        return Dealt(table.record.setup, self._status(), packed, thread_time() - start)

    def load(self, stored: StoredTable, people: list[int]) -> tuple[Setup, Status]:
        """Replay a stored table. This release may read it differently, so its next change stores the whole record."""
        record = stored.whole_record()
        made = len(record.choices)
        table = self._assemble(record, people, stored.number)
        if table.game.diverged or len(record.choices) != made:
            table.number += 1  # The open decision is no longer the one that had the stored number.
        self._table, self._is_as_stored = table, False
        return record.setup, self._status()

    def play(self, seat: int | None, message: Message, audience: set[int | None]) -> Outcome:
        table, record, start = self._table, self._table.record, thread_time()
        number, made, snapshot = table.number, len(record.choices), record.snapshot
        table.audience = audience
        replies, mail, requests = [], [], {}
        handled = self._end(message.result) if isinstance(message, Ruling) else table.handle(seat, message)
        for addressee, sent in handled:
            if addressee == seat and isinstance(sent, protocol.Reply | protocol.Refusal | protocol.Accepted):
                replies.append(encode(sent))
            else:
                mail.append((addressee, encode(sent)))
            if isinstance(sent, protocol.Request):
                requests[addressee] = sent
        outcome = Outcome(self._status(), replies, mail, requests, thread_time() - start)
        if table.number == number:
            return outcome
        if self._is_as_stored and isinstance(message, protocol.Answer) and not record.result:
            step = Step(tuple(record.choices[made:]), None if record.snapshot is snapshot else record.snapshot)
            return outcome._replace(step=pack(step))
        self._is_as_stored = True
        return outcome._replace(record=self.record())

    def show(self, seats: set[int | None]) -> dict[int | None, bytes]:
        """Encode an update with the whole log for each of `seats`."""
        return {seat: encode(self._table.update(seat)) for seat in seats}

    def record(self) -> bytes:
        return self._table.record.to_bytes()

    def recipe(self) -> ReplayRecipe:
        return recipe_for(self._table.game)

    def setup_as_dealt(self) -> Setup:
        return self._table.game.setup

    def _end(self, result: Result) -> list[tuple[int | None, Message]]:
        table = self._table
        table.record.result = result
        table.number += 1
        return [(seat, table.update(seat, len(table.game.log))) for seat in table.audience]

    def _assemble(self, record: Record, people: list[int], number: int) -> Table:
        return Table(self._registry.rules(record.setup.game, record.setup.expansions), record, people, None, number)

    def _status(self) -> Status:
        table, result = self._table, self._table.record.result
        return Status(table.number, len(table.record.choices), table.deciding, result.winners if result else None)
