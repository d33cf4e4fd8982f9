"""One client's connection, as the server sees it."""

import asyncio
from contextlib import suppress
from time import monotonic

from forgehall.protocol import Message, Refusal

from ..wire.frames import frame, read_frame
from ..wire.limits import Limits
from ..wire.messages import Ping, Refused
from .gate import Allowance


class Peer:
    """Sending never waits, so a client that stops reading holds up nobody."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, limits: Limits) -> None:
        self.host: str = (writer.get_extra_info("peername") or [""])[0]
        self.allowance = Allowance(limits.messages)
        self._reader, self._writer, self._limits = reader, writer, limits
        self._heard = monotonic()
        self._dismissed = False
        self._outgoing: list[bytes] = []

    async def read(self, most: int) -> bytes:
        body = await read_frame(self._reader, most)
        if self._dismissed:
            raise EOFError
        self._heard = monotonic()
        if not self.allowance.take():
            remedy = f"Send at most {self._limits.messages.per_second:g} a second."
            raise Refused("rate", "You sent messages too quickly.", remedy)
        return body

    def send(self, message: Message) -> None:
        self.write(frame(message))

    def write(self, framed: bytes) -> None:
        """Queue a frame. Those of one pass of the event loop share a system call."""
        if self._writer.transport.get_write_buffer_size() > self._limits.unread:
            self.dismiss(Refusal("unread", "You stopped reading what the server sends.", "Join again."))
        if not self._dismissed:
            if not self._outgoing:
                asyncio.get_running_loop().call_soon(self._flush)
            self._outgoing.append(framed)

    def check_pulse(self) -> None:
        if monotonic() - self._heard > self._limits.silence:
            self.dismiss(Refusal("silent", "The server's pings went unanswered.", "Join again."))
        else:
            self.send(Ping())

    def dismiss(self, refusal: Refusal) -> None:
        """Say why, and hang up soon whatever the client does."""
        if not self._dismissed:
            self._outgoing.append(frame(refusal))
            self._flush()
            asyncio.get_running_loop().call_later(self._limits.linger, self._writer.transport.abort)
        self._dismissed = True

    async def close(self) -> None:
        """Wait briefly for the client to hang up: closing with input unread would discard our last words."""
        self._dismissed = True
        self._flush()
        try:
            with suppress(OSError):
                if self._writer.can_write_eof():
                    self._writer.write_eof()
                async with asyncio.timeout(self._limits.linger):
                    while await self._reader.read(self._limits.frame):
                        pass
        finally:
            self._writer.transport.abort()

    def _flush(self) -> None:
        if self._outgoing and not self._writer.is_closing():
            self._writer.write(b"".join(self._outgoing))
        self._outgoing.clear()
