"""A connection inside one process."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from forgehall import Frontend, decode, encode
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


class Study(Protocol):
    """A table for one viewer, such as a replay, which answers each message at once."""

    @property
    def is_over(self) -> bool: ...

    def handle(self, message: Message) -> list[Message]: ...


def seat_alone(frontend: Frontend, first: list[Message], study: Study) -> None:
    """Seat a frontend in this process, until it leaves or the study is over."""

    def deliver(messages: list[Message]) -> None:
        for message in messages:
            pipe.deliver(message)
        if study.is_over:
            pipe.close()

    async def seat() -> None:
        deliver(first)
        await frontend.sit([pipe])

    pipe = Pipe(lambda message: deliver(study.handle(message)))
    with suppress(KeyboardInterrupt):
        asyncio.run(seat())
