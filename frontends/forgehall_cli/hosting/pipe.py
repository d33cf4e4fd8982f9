"""A connection inside one process."""

import asyncio
from collections.abc import Callable

from forgehall import decode, encode
from forgehall.protocol import TO_SEAT, TO_TABLE, Message


class Pipe:
    """Carries the same msgpack as a socket would, so a local frontend can know no more than a remote one."""

    def __init__(self, handle: Callable[[Message], None]) -> None:
        self._handle = handle
        self._inbox: asyncio.Queue[bytes | None] = asyncio.Queue()

    async def send(self, message: Message) -> None:
        self._handle(decode(encode(message), TO_TABLE))

    async def receive(self) -> Message | None:
        packed = await self._inbox.get()
        return None if packed is None else decode(packed, TO_SEAT)

    def deliver(self, message: Message) -> None:
        self._inbox.put_nowait(encode(message))

    def close(self) -> None:
        self._inbox.put_nowait(None)
