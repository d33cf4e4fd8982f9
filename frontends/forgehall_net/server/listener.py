"""Accepts connections, and leads each to its room."""

import asyncio
import sqlite3
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from forgehall import ForgehallError, MalformedData, Registry, decode
from forgehall.protocol import PROTOCOL_VERSION, TO_TABLE, Message, Refusal

from ..wire.address import Address, explain
from ..wire.keys import digest, new_code
from ..wire.limits import LIMITS, Limits
from ..wire.messages import Hello, Join, Look, Open, Opened, Ping, Pong, Refused
from .gate import Gate
from .halls import Halls
from .peer import Peer
from .room import Room, Services, log
from .store import Store
from .workshop import Workshop

T = TypeVar("T")

_SWEEPS_BETWEEN_EXPIRIES = 240


class Server:
    """Hosts the tables of one database. Use `serving` to make one."""

    def __init__(self, services: Services) -> None:
        self.address: Address
        self.rooms: dict[str, Room] = {}
        self.halls = services.halls
        self._services, self._limits = services, services.limits
        self._gate = Gate(services.limits)
        self._peers: dict[Peer, asyncio.Task[None]] = {}
        self._opening = asyncio.Lock()

    def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        peer = Peer(reader, writer, self._limits)
        self._peers[peer] = asyncio.create_task(self._attend(peer))
        self._peers[peer].add_done_callback(lambda _: self._peers.pop(peer))

    async def keep_house(self) -> None:
        while True:
            try:
                await self._services.store.expire(spared=self.rooms)
            except sqlite3.Error:
                log.exception("Old tables could not be removed.")
            for _ in range(_SWEEPS_BETWEEN_EXPIRIES):
                await asyncio.sleep(self._limits.heartbeat)
                await self._sweep()

    async def close(self) -> None:
        for peer in self._peers:
            peer.dismiss(Refusal("closing", "The server is closing."))
        if self._peers:
            await asyncio.wait(self._peers.values(), timeout=self._limits.linger)
        for task in self._peers.values():
            task.cancel()
        await asyncio.gather(*self._peers.values(), return_exceptions=True)
        await asyncio.gather(*(room.close() for room in self.rooms.values()))

    async def _sweep(self) -> None:
        self._gate.forget_the_quiet()
        for key, room in list(self.rooms.items()):
            for peer in room.peers:
                peer.check_pulse()
            if room.is_idle():
                self.rooms.pop(key, None)
                room.vacate()
            await asyncio.sleep(0)

    async def _attend(self, peer: Peer) -> None:
        try:
            with self._gate.admit(peer.host):
                await self._serve_request(peer, await self._greet(peer))
        except Refused as error:
            peer.dismiss(error.refusal)
        except MalformedData as error:
            peer.dismiss(Refusal("malformed", error.cause, error.remedy))
        except (EOFError, OSError):
            pass
        except Exception:
            log.exception("A connection failed.")
            peer.dismiss(Refusal("fault", "The server hit a fault.", "Tell its host, whose log has the details."))
        finally:
            await peer.close()

    async def _greet(self, peer: Peer) -> Message:
        try:
            async with asyncio.timeout(self._limits.greeting):
                hello = decode(await peer.read(self._limits.frame), [Hello])
                if not isinstance(hello, Hello) or hello.version < PROTOCOL_VERSION:
                    raise Refused("version", f"This server speaks version {PROTOCOL_VERSION}.", "Upgrade your client.")
                peer.send(Hello(PROTOCOL_VERSION))
                request = await peer.read(self._limits.request_frame)
        except TimeoutError:
            cause = f"No hello and request came within {self._limits.greeting:g} seconds."
            raise Refused("silent", cause, "Send both on connecting.") from None
        return await self._services.workshop.run(decode, request, [Open, Look, Join])

    async def _serve_request(self, peer: Peer, request: Message) -> None:
        match request:
            case Open():
                self._gate.allow_opening(peer.host)
                peer.send(Opened(await self._open(request)))
            case Look(code):
                peer.send(await self._enter(code, Room.look))
            case Join(code):
                room = await self._enter(code, lambda room: room.join(peer, request))
                try:
                    while True:
                        await self._relay(peer, room, await peer.read(self._limits.frame))
                finally:
                    room.leave(peer)

    async def _open(self, request: Open) -> str:
        async with self._opening:
            if await self._services.store.count() >= self._limits.tables:
                cause = f"The server has as many tables as it allows ({self._limits.tables})."
                raise Refused("busy", cause, "Use another server, or ask its host to raise the limit.")
            code = new_code()
            room = Room(digest(code), self._services)
            try:
                await room.open(request)
            except BaseException:
                room.vacate()
                raise
        self.rooms[digest(code)] = room
        return code

    async def _enter(self, code: str, visit: Callable[[Room], Awaitable[T]]) -> T:
        key = digest(code)
        try:
            return await visit(self.rooms.setdefault(key, Room(key, self._services)))
        except Refused as error:
            if error.code == "no-table":
                self.rooms.pop(key, None)
                await asyncio.sleep(self._limits.wrong_guess)  # The guess keeps one of its address's connections.
            raise

    async def _relay(self, peer: Peer, room: Room, body: bytes) -> None:
        try:
            message = decode(body, (*TO_TABLE, Ping, Pong))
            if isinstance(message, Ping):
                peer.send(Pong())
            elif not isinstance(message, Pong) and await room.handle(peer, message):
                peer.allowance.give(2)  # A legal move and its ping are free, however fast a program plays.
        except MalformedData as error:
            peer.send(Refusal("malformed", error.cause, error.remedy))
        except Refused as error:
            peer.send(error.refusal)


@asynccontextmanager
async def serving(
    registry: Registry, listen: Address, database: Path, tls: ssl.SSLContext | None = None, limits: Limits = LIMITS
) -> AsyncIterator[Server]:
    """Run a server while the block lasts."""
    store, workshop = Store(database, limits), Workshop()
    halls = Halls(registry, workshop, limits)
    try:
        server = Server(Services(registry, store, halls, workshop, limits))
        listener = await _listen(server, listen, tls, limits)
        server.address = replace(listen, port=listener.sockets[0].getsockname()[1], tls=tls is not None)
        housekeeping = asyncio.create_task(server.keep_house())
        try:
            yield server
        finally:
            listener.close()
            housekeeping.cancel()
            await server.close()
            with suppress(asyncio.CancelledError):
                await housekeeping
    finally:
        await halls.close()
        workshop.close()
        await store.close()


async def _listen(server: Server, listen: Address, tls: ssl.SSLContext | None, limits: Limits) -> asyncio.Server:
    host = "127.0.0.1" if listen.host == "localhost" else listen.host  # Two addresses would get two ports for port 0.
    patience = limits.greeting if tls else None
    try:
        return await asyncio.start_server(
            server.accept, host, listen.port, ssl=tls, ssl_handshake_timeout=patience, backlog=1024
        )
    except OSError as error:
        cause = f"Cannot listen on {listen.endpoint} ({explain(error)})."
        raise ForgehallError(cause, "Give --listen an address of this computer and a free port.") from error


def server_tls(certificate: Path, key: Path | None) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(certificate, key)
    except OSError as error:
        cause = f"The certificate {certificate} cannot be used."
        raise ForgehallError(cause, "Give --cert a PEM certificate chain and --key its private key.") from error
    return context
