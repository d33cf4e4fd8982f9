"""What the server needs of a connection, be it TCP or a WebSocket."""

from collections.abc import Sequence
from typing import Protocol


class Transport(Protocol):
    """Carries whole msgpack messages. Any framing is its own affair."""

    @property
    def address(self) -> str:
        """The client's IP address, for the limits by address. Behind a trusted proxy, the one that it forwards."""

    async def read(self, most: int) -> bytes:
        """Return the next message. Raise `EOFError` at the end, and `Refused` for one of more than `most` bytes."""

    def write(self, messages: Sequence[bytes]) -> None:
        """Queue messages without waiting."""

    def unsent(self) -> int:
        """Return how many bytes are queued."""

    async def close(self) -> None:
        """Send what is queued, and hang up. The server cancels this if it takes long."""

    def abort(self) -> None:
        """Hang up at once, which ends any `read`. It may be called again."""
