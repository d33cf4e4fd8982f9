"""One client's connection, as the server sees it."""

import asyncio
from contextlib import suppress
from time import monotonic

from forgehall import encode
from forgehall.protocol import Message, Refusal

from ..wire.limits import Limits
from ..wire.messages import Ping, Refused
from .gate import Share
from .rates import TokenBucket
from .transport import Transport


class Peer:
    """Sending never waits, so a client that stops reading holds up nobody."""

    def __init__(self, transport: Transport, share: Share, limits: Limits) -> None:
        self.share, self.address = share, transport.address
        self._transport, self._limits = transport, limits
        self._messages = TokenBucket(limits.messages)
        self._listening_since: float | None = None
        self._dismissed = False
        self._outgoing: list[bytes] = []

    async def read(self, most: int) -> bytes:
        body = await self.read_uncounted(most)
        if not self._messages.take():
            remedy = f"Send at most {self._limits.messages.per_second:g} a second."
            raise Refused("rate", "You sent messages too quickly.", remedy)
        await self.share.count_message()
        return body

    async def read_uncounted(self, most: int) -> bytes:
        """Read a message for another server, which will count it."""
        self._listening_since = monotonic()
        body = await self._transport.read(most)
        self._listening_since = None
        if self._dismissed:
            raise EOFError
        return body

    def refund_messages(self, count: int) -> None:
        self._messages.give(count)
        self.share.refund_messages(count)

    def send(self, message: Message) -> None:
        self.write(encode(message))

    def write(self, encoded: bytes) -> None:
        """Queue a message. Those of one pass of the event loop share a system call."""
        if self._transport.unsent() > self._limits.unread:
            self.dismiss(Refusal("unread", "You stopped reading what the server sends.", "Join again."))
        if not self._dismissed:
            if not self._outgoing:
                asyncio.get_running_loop().call_soon(self._flush)
            self._outgoing.append(encoded)

    def check_pulse(self) -> None:
        """Ping the client, or drop it if it is silent. Time in which the server was not reading does not count."""
        if self._listening_since is not None and monotonic() - self._listening_since > self._limits.silence:
            self.dismiss(Refusal("silent", "The server's pings went unanswered.", "Join again."))
        else:
            self.send(Ping())

    def dismiss(self, refusal: Refusal) -> None:
        """Say why, and hang up soon whatever the client does."""
        if not self._dismissed:
            self._outgoing.append(encode(refusal))
            self._flush()
            asyncio.get_running_loop().call_later(self._limits.linger, self._transport.abort)
        self._dismissed = True

    async def close(self) -> None:
        self._dismissed = True
        self._flush()
        try:
            with suppress(OSError):
                async with asyncio.timeout(self._limits.linger):
                    await self._transport.close()
        finally:
            self._transport.abort()

    def _flush(self) -> None:
        if self._outgoing:
            messages, self._outgoing = self._outgoing, []
            self._transport.write(messages)
