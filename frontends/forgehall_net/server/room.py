"""One table on a server, with the people connected to it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from time import monotonic
from typing import Self

from forgehall import ForgehallError, Registry, Setup, protocol
from forgehall.protocol import Message, Notice, Refusal

from ..wire.frames import frame
from ..wire.keys import digest
from ..wire.limits import Limits
from ..wire.messages import Finished, Join, Lobby, Open, Refused, Welcome
from . import seating
from .dealer import Dealer, Dealt, Frames, Status, framed
from .halls import Desk, Halls
from .peer import Peer
from .seating import Seat
from .store import Store, StoredTable
from .workshop import Workshop

log = logging.getLogger("forgehall.server")


@dataclass(frozen=True, slots=True)
class Services:
    """What all the rooms of a server share."""

    registry: Registry
    store: Store
    halls: Halls
    workshop: Workshop
    limits: Limits


class Room:
    """Does one thing at a time, and tells nobody of a change until it is stored.

    After any fault the table is read again from the store, so it is always as its players last saw it.
    """

    def __init__(self, key: str, services: Services) -> None:
        self.peers: dict[Peer, int | None] = {}
        self._key = key
        self._registry, self._store, self._halls = services.registry, services.store, services.halls
        self._workshop, self._limits = services.workshop, services.limits
        self._desk: Desk | None = None
        self._setup: Setup
        self._status: Status
        self._seats: tuple[Seat, ...] = ()
        self._loaded = False
        self._lock = asyncio.Lock()
        self._used = monotonic()
        self._bots: asyncio.Task[None] | None = None
        self._rematchers: set[int] = set()
        self._requests: dict[int | None, protocol.Request] = {}

    def is_idle(self) -> bool:
        busy = self._lock.locked() or (self._bots is not None and not self._bots.done())
        return not self.peers and not busy and monotonic() - self._used > self._limits.idle

    def vacate(self) -> None:
        """Let the game leave memory. Any later use reads it again."""
        if self._desk:
            self._desk.close()
        self._desk, self._loaded = None, False

    async def open(self, request: Open) -> None:
        try:
            seats, setup = await self._workshop.run(seating.lay_table, self._registry, request)
        except ForgehallError as error:
            raise Refused("setup", error.cause, error.remedy) from error
        self._loaded = True
        async with self._turn():
            await self._deal(seats, setup, 1)

    async def look(self) -> Lobby:
        async with self._turn():
            return Lobby(self._setup.game, self._setup.expansions, self._free_seats())

    async def join(self, peer: Peer, join: Join) -> Self:
        async with self._turn():
            waiting = self._free_seats()
            index, token = (None, "") if join.watch else seating.find_seat(self._seats, join, self.peers.values())
            seat = None if index is None or self._seats[index].bot or (index in waiting and join.bot) else index
            if seat is None and len(self._sitting_at(None)) >= self._limits.watchers:
                raise Refused("busy", f"The table has its limit of {self._limits.watchers} watchers.", "Try later.")
            if index is not None and waiting:
                await self._sit_down(index, token, join)
            if seat is not None:
                self._unseat(seat)
            if index is not None and (index in waiting or seat is not None):
                self._tell_all(f"{self._name(index)} {'takes a seat' if index in waiting else 'is back'}.")
            self.peers[peer] = seat
            peer.send(Welcome(seat, token))
            try:
                if free := len(self._free_seats()):
                    peer.send(Notice(f"Waiting for {free} more player{'s' * (free > 1)}."))
                else:
                    await self._show_table(list(self.peers) if waiting else [peer])
                    self._wake_bots()
            except Exception:
                del self.peers[peer]
                raise
            if seat in self._requests:
                peer.send(self._requests[seat])
        return self

    def leave(self, peer: Peer) -> None:
        self._used = monotonic()
        if (seat := self.peers.pop(peer, None)) is not None:
            self._tell_all(f"{self._name(seat)} has left{'' if self._status.is_over else '; the seat is kept'}.")

    async def handle(self, peer: Peer, message: Message) -> bool:
        """Act on a message, and return whether it was an answer that was accepted."""
        async with self._turn():
            if peer not in self.peers:
                return False
            seat = self.peers[peer]
            match message:
                case _ if self._free_seats() and not isinstance(message, protocol.Chat):
                    raise Refused("waiting", "The game has not begun.", "Wait for the other players.")
                case protocol.Ask("hint") if seat is not None and seat == self._status.deciding:
                    question, game = message, await self._dealer.do(Dealer.outline)
                case protocol.Rematch() if seat is not None and self._status.is_over:
                    await self._rematch(seat)
                    return False
                case _:
                    return await self._play(seat, message) and isinstance(message, protocol.Answer)
        try:
            self._deliver(framed(await self._workshop.hint(game, seat, question)))
        except Exception as error:
            raise self._fault(error) from error
        return False

    async def close(self) -> None:
        if self._bots:
            self._bots.cancel()
            await asyncio.wait([self._bots])

    @property
    def _dealer(self) -> Desk:
        self._desk = self._desk or self._halls.new_desk()
        return self._desk

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._lock:
            self._used = monotonic()
            try:
                if self._desk and self._desk.is_lost:
                    self.vacate()
                if not self._loaded:
                    await self._load()
                yield
            except Refused:
                raise
            except asyncio.CancelledError:
                self._loaded = False
                raise
            except Exception as error:
                self._loaded = False
                raise self._fault(error) from error

    def _fault(self, error: Exception) -> Refused:
        log.error("Table %s failed.", self._key[:8], exc_info=error)
        if isinstance(error, sqlite3.Error):
            return Refused("fault", f"The server cannot store the game ({error}).", "Tell its host, then try again.")
        # An exception's own words may name a hidden card.
        cause = "The game's code failed on the server, and nothing has changed."
        return Refused("fault", cause, "Try something else, and tell the host, whose log has the details.")

    async def _load(self) -> None:
        try:
            if (stored := await self._store.read(self._key)) is not None:
                dealt = await self._dealer.do_aside(Dealer.load, stored, _people(stored.seats))
        except ForgehallError as error:
            raise Refused("setup", f"The server cannot open this table. {error.cause}", error.remedy) from error
        if stored is None:
            self.vacate()
            raise Refused("no-table", "There is no table with that code.", "Check the join line; old tables expire.")
        await self._adopt(stored.seats, dealt)
        self._loaded = True

    async def _adopt(self, seats: tuple[Seat, ...], dealt: Dealt) -> None:
        stored = StoredTable(seats, dealt.status.number, dealt.record)
        await self._store.save(self._key, stored, is_over=dealt.status.is_over)
        self._seats, self._setup, self._status = seats, dealt.setup, dealt.status

    async def _deal(self, seats: tuple[Seat, ...], setup: Setup, number: int) -> None:
        """Start the game afresh. It is dealt again for each guest, so bad settings are refused to whoever sent them."""
        try:
            players = tuple(self._registry.bot(seat.bot).id if seat.bot else seating.PERSON for seat in seats)
            dealt = await self._dealer.do_aside(Dealer.deal, setup, players, _people(seats), number)
        except ForgehallError as error:
            raise Refused("setup", error.cause, error.remedy) from error
        except Exception as error:
            if self._dealer.is_lost:
                raise
            log.exception("A game failed to start.")
            raise Refused("setup", "The game cannot start with those settings.", "Check them.") from error
        await self._adopt(seats, dealt)

    async def _sit_down(self, index: int, token: str, join: Join) -> None:
        try:
            setup = seating.bring(self._registry, self._setup, index, join)
        except ForgehallError as error:
            raise Refused("setup", error.cause, error.remedy) from error
        seat = self._seats[index] if self._seats[index].taken else Seat(digest(token), join.bot)
        await self._deal((*self._seats[:index], seat, *self._seats[index + 1 :]), setup, self._status.number)

    def _unseat(self, seat: int) -> None:
        for peer in self._sitting_at(seat):
            del self.peers[peer]
            peer.dismiss(Refusal("replaced", "Your seat was taken up in another terminal.", "Play on there."))

    async def _play(self, seat: int | None, message: Message) -> bool:
        """Pass a message to the table, store what it changed and send the mail. Return whether the game changed."""
        if isinstance(message, protocol.Answer) and self._status.choices >= self._limits.choices:
            raise Refused("too-long", f"The game has its limit of {self._limits.choices:,} choices.", "Concede it.")
        # An undo replays the whole game, and a question may search every card.
        do = self._dealer.do if isinstance(message, protocol.Answer | protocol.Chat) else self._dealer.do_aside
        outcome = await do(Dealer.play, seat, message, set(self.peers.values()))
        self._requests |= outcome.requests
        if isinstance(message, protocol.Consent):
            self._requests = {each: asked for each, asked in self._requests.items() if message.agree and each != seat}
        if outcome.step:
            await self._store.append(self._key, outcome.status.number, outcome.step)
            self._status = outcome.status
        elif outcome.record:
            await self._adopt(self._seats, Dealt(self._setup, outcome.status, outcome.record))
            if outcome.status.is_over:
                self._hand_out(outcome.record, list(self.peers))
        if changed := bool(outcome.step or outcome.record):
            self._requests.clear()
            self._wake_bots()
        self._deliver(outcome.frames)
        return changed

    async def _rematch(self, seat: int) -> None:
        self._rematchers.add(seat)
        if self._rematchers != set(_people(self._seats)):
            return self._tell_all(f"{self._name(seat)} asks for a rematch. It begins once every player has asked.")
        await self._deal(self._seats, replace(self._setup, seed=seating.new_seed()), self._status.number + 1)
        self._rematchers.clear()
        await self._show_table(list(self.peers))
        return self._wake_bots()

    def _wake_bots(self) -> None:
        if self._deciding_bot() and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    def _deciding_bot(self) -> str:
        return "" if (seat := self._status.deciding) is None else self._seats[seat].bot

    async def _play_bots(self) -> None:
        try:
            while True:
                async with self._turn():
                    if not self.peers or not (bot := self._deciding_bot()):
                        return
                    number, game = self._status.number, await self._dealer.do(Dealer.outline)
                option = await self._workshop.choose(game, bot)
                async with self._turn():
                    answer = protocol.Answer(number, option)
                    if number == self._status.number and not await self._play(self._status.deciding, answer):
                        raise RuntimeError(f"{option!r} was refused")
        except Exception:
            log.exception("A bot at table %s failed.", self._key[:8])
            for peer in self.peers:
                peer.send(Refusal("fault", "A bot failed on the server.", "Join again to let it try once more."))

    async def _show_table(self, peers: list[Peer]) -> None:
        seats = {peer: self.peers[peer] for peer in peers}
        updates = await self._dealer.do(Dealer.show, set(seats.values()))
        if self._status.is_over:
            self._hand_out(await self._dealer.do(Dealer.record), peers)
        for peer, seat in seats.items():
            peer.write(updates[seat])

    def _hand_out(self, record: bytes, peers: list[Peer]) -> None:
        finished = frame(Finished(record))
        for peer in peers:
            if self.peers.get(peer) is not None:
                peer.write(finished)

    def _deliver(self, frames: Frames) -> None:
        for seat, each in frames:
            for peer in self._sitting_at(seat):
                peer.write(each)

    def _tell_all(self, text: str) -> None:
        for peer in self.peers:
            peer.send(Notice(text))

    def _sitting_at(self, seat: int | None) -> list[Peer]:
        return [peer for peer, taken in self.peers.items() if taken == seat]

    def _free_seats(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self._seats) if not seat.taken)

    def _name(self, seat: int) -> str:
        return self._setup.names[seat]


def _people(seats: tuple[Seat, ...]) -> list[int]:
    return [index for index, seat in enumerate(seats) if not seat.bot]
