"""Clients on TCP, with or without TLS."""

import asyncio
import ssl
from collections.abc import Callable, Sequence
from pathlib import Path

from forgehall import ForgehallError

from ..wire.address import Address, binding
from ..wire.frames import read_frame, with_length
from ..wire.limits import KIB, Limits
from .transport import Transport


class TcpTransport:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.address: str = (writer.get_extra_info("peername") or [""])[0]
        self._reader, self._writer = reader, writer

    async def read(self, most: int) -> bytes:
        return await read_frame(self._reader, most)

    def write(self, messages: Sequence[bytes]) -> None:
        if not self._writer.is_closing():
            self._writer.write(b"".join(map(with_length, messages)))

    def unsent(self) -> int:
        return self._writer.transport.get_write_buffer_size()

    async def close(self) -> None:
        """Wait for the client to hang up: closing with input unread would discard what was last sent."""
        if self._writer.can_write_eof():
            self._writer.write_eof()
        while await self._reader.read(16 * KIB):
            pass

    def abort(self) -> None:
        self._writer.transport.abort()


async def listen_on(
    address: Address, accept: Callable[[Transport], object], tls: ssl.SSLContext | None, limits: Limits
) -> asyncio.Server:
    def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        accept(TcpTransport(reader, writer))

    patience = limits.greeting if tls else None
    with binding(address, "--listen") as host:
        return await asyncio.start_server(
            connected, host, address.port, ssl=tls, ssl_handshake_timeout=patience, backlog=1024
        )


def server_tls(certificate: Path, key: Path | None) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(certificate, key)
    except OSError as error:
        cause = f"The certificate {certificate} cannot be used."
        raise ForgehallError(cause, "Give --cert a PEM certificate chain and --key its private key.") from error
    return context
