"""A WebSocket as a transport of the table server: one binary message for each msgpack map."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from aiohttp import WSMsgType, web

from forgehall_net.server.listener import Handler, Server
from forgehall_net.wire.frames import check_size
from forgehall_net.wire.messages import Refused

from .connections import Connections
from .guard import Guard


class WebSocketTransport:
    def __init__(self, socket: web.WebSocketResponse, stream: asyncio.Transport, address: str) -> None:
        self.address = address
        self._socket, self._stream = socket, stream
        self._queue: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._queued = 0
        self._sending = asyncio.create_task(self._send_all())

    async def read(self, most: int) -> bytes:
        message = await self._socket.receive()
        if message.type is WSMsgType.TEXT:
            raise Refused("malformed", "The message is text.", "Send msgpack, in binary messages.")
        if message.type is not WSMsgType.BINARY:
            raise EOFError
        check_size(len(message.data), most)
        return bytes(message.data)

    def write(self, messages: Sequence[bytes]) -> None:
        for message in messages:
            self._queue.put_nowait(message)
            self._queued += len(message)

    def unsent(self) -> int:
        return self._queued + self._stream.get_write_buffer_size()

    async def close(self) -> None:
        self._queue.put_nowait(None)
        await asyncio.wait([self._sending])
        await self._socket.close()

    def abort(self) -> None:
        self._sending.cancel()
        self._stream.abort()

    async def _send_all(self) -> None:
        with suppress(OSError):
            while (message := await self._queue.get()) is not None:
                self._queued -= len(message)
                await self._socket.send_bytes(message)


async def serve_socket(
    server: Server, guard: Guard, connections: Connections, handler: Handler | None, most: int, request: web.Request
) -> web.WebSocketResponse:
    """A message somewhat over `most` bytes is refused in the protocol's words; a far larger one, by hanging up."""
    # Compression would let a player's chat be used to guess, from sizes, at what else a connection carries.
    socket = web.WebSocketResponse(max_msg_size=2 * most, compress=False)
    await socket.prepare(request)
    if request.transport:
        with connections.in_use(request):
            await server.serve_client(WebSocketTransport(socket, request.transport, guard.client(request)), handler)
    return socket
