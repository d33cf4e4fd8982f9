"""Passes a client's messages between the server that it reached and the one that owns its table.

The owner serves a forwarded client like any other, within the limits of the client's own address.
"""

import asyncio
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from forgehall import Data

from ...wire.limits import Limits
from ...wire.messages import Refused
from ..peer import Peer
from ..transport import Transport
from .notifications import Notifications
from .session import Session

_WINDOW = 16
"""How many of a client's messages may be on their way, so that one who floods is held up at its own socket."""

Send = Callable[[str, Data], None]


class _Outgoing:
    """A client of this server, whose table is elsewhere."""

    def __init__(self, peer: Peer) -> None:
        self.peer = peer
        self.answered = asyncio.Event()
        self.room_to_send = asyncio.Semaphore(_WINDOW)
        self.closed_by_owner: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    def end(self, *, by_owner: bool) -> None:
        if not self.closed_by_owner.done():
            self.closed_by_owner.set_result(by_owner)

    async def pass_on(self, send: Send, most: int) -> None:
        await self.answered.wait()  # Until then the request may have to be made again, of another server.
        while await self.room_to_send.acquire():
            send("request", await self.peer.read_uncounted(most))


class _Incoming:
    """A `Transport` to a client of another server."""

    def __init__(self, address: str, request: bytes, send: Send, forget: Callable[[], object]) -> None:
        self.address = address
        self.unread: asyncio.Queue[bytes | None] = asyncio.Queue()
        self.unread.put_nowait(request)
        self._send, self._forget = send, forget
        self._taken = 0

    async def read(self, most: int) -> bytes:
        """The client's own server has checked the size."""
        if (message := await self.unread.get()) is None:
            raise EOFError
        self._taken += 1
        if self._taken % (_WINDOW // 2) == 0:
            self._send("more", _WINDOW // 2)
        return message

    def write(self, messages: Sequence[bytes]) -> None:
        self._send("replies", list(messages))

    def unsent(self) -> int:
        """The client's own server drops it if it stops reading."""
        return 0

    async def close(self) -> None:
        self.abort()

    def abort(self) -> None:
        if self._forget():
            self._send("closed", None)
            self.unread.put_nowait(None)


class Forwarding:
    """A connection is known by the other server's number, and one that the client's server gives it."""

    def __init__(self, session: Session, limits: Limits, accept: Callable[[Transport], object]) -> None:
        self._limits, self._accept = limits, accept
        self._notifications = Notifications(session, self._receive)
        self._outgoing: dict[tuple[int, int], _Outgoing] = {}
        self._incoming: dict[tuple[int, int], _Incoming] = {}
        self._numbers = count()

    def __len__(self) -> int:
        return len(self._outgoing)

    def servers(self) -> set[int]:
        return {server for server, _ in (*self._outgoing, *self._incoming)}

    def drop(self, server: int) -> None:
        """End the connections that lead to or from a server that is gone."""
        for (other, _), outgoing in self._outgoing.items():
            if other == server:
                outgoing.end(by_owner=False)
        for (other, _), incoming in list(self._incoming.items()):
            if other == server:
                incoming.abort()

    async def forward(self, owner: int, peer: Peer, request: bytes) -> bool:
        """Serve a client through its table's owner. Return False if that server was gone before it answered."""
        key = owner, next(self._numbers)
        outgoing, send = _Outgoing(peer), self._sender(*key)
        self._outgoing[key] = outgoing
        send("open", [peer.address, request])
        passing = asyncio.create_task(outgoing.pass_on(send, self._limits.frame))
        try:
            ends: list[asyncio.Future[Any]] = [passing, outgoing.closed_by_owner]
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        finally:
            passing.cancel()
            del self._outgoing[key]
            send("left", None)
            await asyncio.wait([passing])
        if not passing.cancelled():
            passing.result()  # The client hung up, or broke a limit.
        if outgoing.closed_by_owner.result():
            return True
        if outgoing.answered.is_set():
            raise Refused("closing", "The table is moving to another server.", "Join again.")
        return False

    def _sender(self, server: int, number: int) -> Send:
        return lambda kind, content: self._notifications.send(server, [number, kind, content])

    def _receive(self, server: int, message: Data) -> None:
        number, kind, content = message
        key = server, number
        outgoing, incoming = self._outgoing.get(key), self._incoming.get(key)
        match kind:
            case "open":
                address, request = content
                self._incoming[key] = _Incoming(
                    address, request, self._sender(*key), lambda: self._incoming.pop(key, None)
                )
                self._accept(self._incoming[key])
            case "request" if incoming:
                incoming.unread.put_nowait(content)
            case "left" if incoming:
                incoming.abort()
            case "replies" if outgoing:
                outgoing.answered.set()
                for reply in content:
                    outgoing.peer.write(reply)
            case "more" if outgoing:
                for _ in range(content):
                    outgoing.room_to_send.release()
            case "closed" if outgoing:
                outgoing.end(by_owner=True)
