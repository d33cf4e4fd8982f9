"""Greets each client, whatever its transport, and leads it to its room."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from time import time

from forgehall import ForgehallError, MalformedData, Record, Registry, decode
from forgehall.protocol import PROTOCOL_VERSION, Refusal

from ..wire.address import Address
from ..wire.keys import digest, new_code
from ..wire.limits import LIMITS, Limits
from ..wire.messages import Hello, Join, Look, Open, Opened, Refused
from . import seating
from .bot_pool import BotPool
from .club.desk import REQUESTS, Desk
from .club.lobby import check_lobby
from .databases import Database, open_store
from .gate import Gate
from .peer import Peer
from .relay import Relay
from .room import Room
from .rooms import DATABASE_LOST, Rooms
from .services import Services, log
from .store import StoreError, Unavailable
from .tcp import listen_on
from .terms import Terms, check_time
from .threads import Threads
from .transport import Transport
from .workers import Workers

Handler = Callable[[Peer], Awaitable[None]]

_SWEEPS_BETWEEN_EXPIRIES = 240


class Server:
    """Hosts the tables of one store. Use `serving` to make one. It has an `address` if it listens on TCP."""

    def __init__(self, services: Services, tls: ssl.SSLContext | None) -> None:
        self.address: Address
        self.registry, self.limits, self.tls = services.registry, services.limits, tls
        self.services = services
        self.rooms = Rooms(services)
        self.page = ""
        """The address of the browser table, if another frontend serves one."""
        self._gate = Gate(services.limits)
        self._peers: dict[Peer, asyncio.Task[None]] = {}
        self._opening = asyncio.Lock()
        self._desk = Desk(services, self)

    def accept(self, transport: Transport, handler: Handler | None = None) -> asyncio.Task[None]:
        """Serve a client within the limits. After the hellos, any `handler` takes the place of open, look and join."""
        return self._accept(transport, [self._greet, handler or self._serve_request])

    def accept_forwarded(self, transport: Transport) -> None:
        self._accept(transport, [self._serve_request])

    def give_up_tables(self) -> None:
        self.rooms.give_up_all()

    @property
    def connections(self) -> int:
        return len(self._peers)

    async def serve_client(self, transport: Transport, handler: Handler | None = None) -> None:
        """Accept a client, and wait until its connection is closed."""
        await asyncio.wait([self.accept(transport, handler)])

    async def open_record(self, record: Record, seats: Sequence[str]) -> str:
        """Open a table that goes on with a game, and return its code. Each of `seats` is "remote" or a bot."""
        if len(seats) != len(record.setup.names):
            raise Refused("setup", f"That game has {len(record.setup.names)} seats.", "Name a player for each.")
        bots = ("" if each == seating.PERSON else each for each in seats)
        return await self._open(tuple(seating.Seat(bot=bot, resumes=True) for bot in bots), record)

    async def room_here(self, code: str) -> Room | None:
        """Return the room for a code, whose table need not be stored yet, or None if another server owns it."""
        found = await self.rooms.find(digest(code))
        return found if isinstance(found, Room) else None

    async def run_cleanup(self) -> None:
        while True:
            try:
                await self.services.store.expire(time(), spared=self.rooms)
            except StoreError as error:
                log.error("Old tables could not be removed. %s", error.cause)
            for _ in range(_SWEEPS_BETWEEN_EXPIRIES):
                await asyncio.sleep(self.limits.heartbeat)
                await self._sweep()

    async def close(self) -> None:
        self.services.store.host = None
        for peer in self._peers:
            peer.dismiss(Refusal("closing", "The server is closing."))
        if self._peers:
            await asyncio.wait(self._peers.values(), timeout=self.limits.linger)
        for task in self._peers.values():
            task.cancel()
        await asyncio.gather(*self._peers.values(), return_exceptions=True)
        await self._desk.close()
        await self.rooms.close()

    def _accept(self, transport: Transport, stages: Sequence[Handler]) -> asyncio.Task[None]:
        peer = Peer(transport, self._gate.share_of(transport.address), self.limits)
        task = self._peers[peer] = asyncio.create_task(self._serve_connection(peer, stages))
        task.add_done_callback(lambda _: self._peers.pop(peer))
        return task

    async def _sweep(self) -> None:
        self._gate.drop_idle_addresses()
        self.services.bots.end_idle_processes()
        for key, room in list(self.rooms.items()):
            for peer in room.peers:
                peer.check_pulse()
            if room.is_idle():
                self.rooms.release(key, room)
            else:
                room.thinking.retry_unstored_move()
            await asyncio.sleep(0)

    async def _serve_connection(self, peer: Peer, stages: Sequence[Handler]) -> None:
        try:
            with self._gate.admit(peer.share):
                for stage in stages:
                    await stage(peer)
        except Refused as error:
            peer.dismiss(error.refusal)
        except MalformedData as error:
            peer.dismiss(Refusal("malformed", error.cause, error.remedy))
        except StoreError as error:
            if not isinstance(error, Unavailable):  # That is logged once, by the store.
                log.exception("The store failed.")
            peer.dismiss(Refusal("fault", error.cause, error.remedy))
        except (EOFError, OSError):
            pass
        except Exception:
            log.exception("A connection failed.")
            peer.dismiss(Refusal("fault", "The server hit a fault.", "Tell its host, whose log has the details."))
        finally:
            await peer.close()

    async def _greet(self, peer: Peer) -> None:
        hello = decode(await self._read_promptly(peer, self.limits.frame), [Hello])
        if not isinstance(hello, Hello) or hello.version < PROTOCOL_VERSION:
            raise Refused("version", f"This server speaks version {PROTOCOL_VERSION}.", "Upgrade your client.")
        peer.send(Hello(PROTOCOL_VERSION))

    async def _read_promptly(self, peer: Peer, most: int) -> bytes:
        try:
            async with asyncio.timeout(self.limits.greeting):
                return await peer.read(most)
        except TimeoutError:
            cause = f"No hello and request came within {self.limits.greeting:g} seconds."
            raise Refused("silent", cause, "Send both on connecting.") from None

    async def _serve_request(self, peer: Peer) -> None:
        body, threads = await self._read_promptly(peer, self.limits.request_frame), self.services.threads
        match request := await threads.run(decode, body, [Open, Look, Join, *REQUESTS]):
            case Open():
                check_time(request.clock, self.limits)
                if request.listed:
                    check_lobby(self.limits)
                peer.share.count_opening()
                try:
                    seats, setup = await threads.run(seating.initial_setup, self.registry, request)
                except ForgehallError as error:
                    raise Refused("setup", error.cause, error.remedy) from error
                async with peer.share.reading(request.settings):
                    code = await self._open(seats, Record(setup), listed=request.listed, clock=request.clock)
                peer.send(Opened(code, request.listed, request.clock))
            case Look() | Join():
                await self._visit(peer, request, body)
            case _:
                await self._desk.serve(peer, request)

    async def _open(
        self, seats: tuple[seating.Seat, ...], record: Record, *, listed: bool = False, clock: int = 0
    ) -> str:
        async with self._opening:
            await self.services.check_room_for_a_table()
            code = new_code()
            room = await self.room_here(code)
            assert room, "No server has a code that is new."
            try:
                await room.create(seats, record, Terms(code if listed else "", clock))
            except BaseException:
                self.rooms.release(digest(code), room)
                raise
        return code

    async def _visit(self, peer: Peer, request: Look | Join, body: bytes) -> None:
        key = digest(request.code)
        while not isinstance(found := await self.rooms.find(key), Room):
            if await found(peer, body):  # Another server has the table, and has served the client.
                return
        room = found
        try:
            if isinstance(request, Look):
                peer.send(await room.look())
                return
            async with peer.share.reading(request.settings):
                await room.join(peer, request)
        except Refused as error:
            if error.code == "no-table":
                if not room.game.is_busy:
                    self.rooms.release(key, room)
                await asyncio.sleep(self.limits.wrong_guess)  # The guess keeps one of its address's connections.
            raise
        if self.rooms.get(key) is not room:  # It was given up before this client was there to be told.
            peer.dismiss(DATABASE_LOST)
        await Relay(peer, room, self.limits).run()


@asynccontextmanager
async def serving(
    registry: Registry,
    listen: Address | None,
    database: Database,
    tls: ssl.SSLContext | None = None,
    limits: Limits = LIMITS,
) -> AsyncIterator[Server]:
    """Run a server while the block lasts. With no address to `listen` on, it has only the clients it is handed."""
    async with AsyncExitStack() as stack:
        store = await open_store(database, limits)
        stack.push_async_callback(store.close)
        threads, bots = Threads(), BotPool()
        stack.callback(threads.close)
        stack.push_async_callback(bots.close)
        workers = Workers(registry, threads, limits)
        stack.push_async_callback(workers.close)
        server = Server(Services(registry, store, workers, threads, bots, limits), tls)
        store.host = server
        stack.push_async_callback(server.close)
        if listen:
            listener = await listen_on(listen, server.accept, tls, limits)
            stack.callback(listener.close)
            server.address = replace(listen, port=listener.sockets[0].getsockname()[1], tls=tls is not None)
        stack.callback(asyncio.create_task(server.run_cleanup()).cancel)
        yield server
