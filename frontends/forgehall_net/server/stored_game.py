"""One table's game, kept in step with the store."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from time import monotonic, time

from forgehall import ForgehallError, Record, Setup, protocol
from forgehall.protocol import Message

from ..wire.messages import Refused
from .runner import Outcome, Status, TableRunner
from .seating import PERSON, Seat, people
from .services import Services, log
from .store import StoredTable, StoreError, Unavailable
from .workers import RunnerHandle


class StoredGame:
    """Does one thing at a time, inside `turn`. A change is stored before it is returned, and reading needs no write.

    After any fault the game is read again from the store, so it is always as its players last saw it.
    """

    def __init__(self, key: str, services: Services) -> None:
        self.name = key[:8]
        self.seats: tuple[Seat, ...] = ()
        self.setup: Setup
        self.status: Status
        self.used = monotonic()
        self._key, self._services = key, services
        self._store, self._limits = services.store, services.limits
        self._runner: RunnerHandle | None = None
        self._loaded = False
        self._lock = asyncio.Lock()
        self._turns_wanted = 0
        self._is_abandoned = False

    @property
    def runner(self) -> RunnerHandle:
        self._runner = self._runner or self._services.workers.new_runner()
        return self._runner

    @property
    def is_busy(self) -> bool:
        return self._turns_wanted > 0

    def free_seats(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if not seat.taken)

    def unload(self) -> None:
        """Let the game leave memory. Any later use reads it again."""
        if self._runner:
            self._runner.close()
        self._runner, self._loaded = None, False

    def abandon(self) -> None:
        """Refuse all further use, and any write of a turn under way: the server no longer owns the table."""
        self._is_abandoned = True
        if not self.is_busy:
            self.unload()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._exclusively():
            self.used = monotonic()
            try:
                self._check_owned()
                if self._runner and self._runner.is_lost:
                    self.unload()
                if not self._loaded:
                    await self._load()
                yield
            except Refused:
                raise
            except asyncio.CancelledError:
                self.unload()  # A thread may still be at work on this runner.
                raise
            except Exception as error:
                self._loaded = False
                raise self.fault(error) from error

    def fault(self, error: Exception) -> Refused:
        """Log an exception, and return what players may be told of it."""
        self._services.counts.faults += 1
        if not isinstance(error, Unavailable):
            log.error("Table %s failed.", self.name, exc_info=error)
        if isinstance(error, StoreError):
            return Refused("fault", error.cause, error.remedy)
        # An exception's own words may name a hidden card.
        cause = "The game's code failed on the server, and nothing has changed."
        return Refused("fault", cause, "Try something else, and tell the host, whose log has the details.")

    async def create(self, seats: tuple[Seat, ...], record: Record) -> None:
        self._loaded = True
        async with self.turn():
            await self.deal(seats, record, 1)

    async def deal(self, seats: tuple[Seat, ...], record: Record, number: int) -> float:
        """Put `record` in place of the game, and return the CPU seconds that this took."""
        registry = self._services.registry
        try:
            players = tuple(registry.bot(seat.bot).id if seat.bot else PERSON for seat in seats)
            record = replace(record, seats=players, plugins=dict(registry.versions))
            dealt = await self.runner.call_in_thread(TableRunner.deal, record, people(seats), number)
        except ForgehallError as error:
            raise Refused("setup", error.cause, error.remedy) from error
        except Exception as error:
            if self.runner.is_lost:
                raise
            log.exception("A game failed to start.")
            raise Refused("setup", "The game cannot start with those settings.", "Check them.") from error
        await self._save(seats, dealt.status, dealt.record)
        self.setup = dealt.setup
        return dealt.cpu_seconds

    async def play(self, seat: int | None, message: Message, audience: set[int | None]) -> Outcome:
        if isinstance(message, protocol.Answer) and self.status.choices >= self._limits.choices:
            raise Refused("too-long", f"The game has its limit of {self._limits.choices:,} choices.", "Concede it.")
        # An undo replays the whole game, and a question may search every card.
        call = self.runner.call if isinstance(message, protocol.Answer | protocol.Chat) else self.runner.call_in_thread
        outcome = await call(TableRunner.play, seat, message, audience)
        status = outcome.status
        if outcome.step:
            with self._writing():
                await self._store.append(self._key, status.number, outcome.step, self._expiry(self.seats, status))
            self.status = status
        elif outcome.record:
            seats = list(self.seats)
            for winner in status.winners or ():
                seats[winner] = replace(seats[winner], wins=seats[winner].wins + 1)
            await self._save(tuple(seats), status, outcome.record)
        return outcome

    async def record(self) -> Record:
        return await self._services.threads.run(Record.from_bytes, await self.runner.call(TableRunner.record))

    @asynccontextmanager
    async def _exclusively(self) -> AsyncIterator[None]:
        self._turns_wanted += 1
        try:
            async with self._lock:
                yield
        finally:
            self._turns_wanted -= 1
            if self._is_abandoned and not self.is_busy:
                self.unload()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self._check_owned()
        start = monotonic()
        yield
        self._services.counts.add_write(monotonic() - start)

    def _check_owned(self) -> None:
        if self._is_abandoned:
            raise Unavailable

    async def _load(self) -> None:
        if (stored := await self._store.read(self._key)) is None:
            self.unload()
            raise Refused("no-table", "There is no table with that code.", "Check the join line; old tables expire.")
        try:
            self.setup, self.status = await self.runner.call_in_thread(TableRunner.load, stored, people(stored.seats))
        except ForgehallError as error:
            raise Refused("setup", f"The server cannot open this table. {error.cause}", error.remedy) from error
        self.seats, self._loaded = stored.seats, True
        with suppress(StoreError):  # A table can be watched while the disk is full.
            await self._store.renew(self._key, self._expiry(self.seats, self.status))

    async def _save(self, seats: tuple[Seat, ...], status: Status, record: bytes) -> None:
        with self._writing():
            await self._store.save(self._key, StoredTable(seats, status.number, record), self._expiry(seats, status))
        self.seats, self.status = seats, status

    def _expiry(self, seats: tuple[Seat, ...], status: Status) -> float:
        in_play = all(seat.taken for seat in seats) and not status.is_over
        return time() + (self._limits.keep_unfinished if in_play else self._limits.keep_others)
