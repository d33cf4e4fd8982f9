"""Framing: four bytes of big-endian length, then that many bytes of msgpack."""

from asyncio import IncompleteReadError, StreamReader

from forgehall import encode
from forgehall.protocol import Message

from .messages import Refused

HEADER = 4


def frame(message: Message) -> bytes:
    return with_length(encode(message))


def with_length(body: bytes) -> bytes:
    return len(body).to_bytes(HEADER) + body


async def read_frame(reader: StreamReader, most: int) -> bytes:
    """Return a frame's body, or raise `EOFError` at a clean end. Too great a length is refused before its body."""
    size = None
    try:
        size = int.from_bytes(await reader.readexactly(HEADER))
        check_size(size, most)
        return await reader.readexactly(size)
    except IncompleteReadError as error:
        if size is None and not error.partial:
            raise
        raise Refused("cut-off", "The connection ended inside a frame.", "Send whole frames.") from None


def check_size(size: int, most: int) -> None:
    if size > most:
        raise Refused("too-large", f"A message of {size:,} bytes is too large.", f"The limit here is {most:,} bytes.")
