"""One socket to a server, from the handshake on."""

import asyncio
import ssl
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from forgehall import Data, ForgehallError, MalformedData, build, printable, unpack
from forgehall.protocol import PROTOCOL_VERSION, TO_SEAT, Message, Refusal
from forgehall_repl.clocks import Clock

from ..wire.address import Address, explain
from ..wire.club import Exported, Listings, Standings
from ..wire.frames import check_size, frame, read_frame
from ..wire.limits import LIMITS, Limits
from ..wire.messages import Finished, Hello, Lobby, Opened, Ping, Pong, Refused, Welcome
from .trust import client_tls

M = TypeVar("M", bound=Message)

_TO_CLIENT = (*TO_SEAT, Hello, Opened, Lobby, Welcome, Finished, Ping, Pong, Clock, Listings, Standings, Exported)
_KINDS = {kind.__name__.lower(): kind for kind in _TO_CLIENT}
_TRUST_REMEDY = "Write the host name that the certificate was made for. If the host made it, give its file as --ca."


class Unreachable(ForgehallError):
    """The server did not answer, or stopped answering. Trying again may help."""


class Line:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, limits: Limits) -> None:
        self._reader, self._writer, self._limits = reader, writer, limits

    def send(self, message: Message) -> None:
        if not self._writer.is_closing():
            self._writer.write(frame(message))

    async def receive(self) -> Message:
        """Return the next message of a known kind, with nothing in it that could steer a terminal."""
        while True:
            data = _harmless(build(dict[str, Data], unpack(await self._read()), "message"))
            if kind := _KINDS.get(name := build(str, data.get("type"), "type")):
                return build(kind, data, name)

    async def expect(self, kind: type[M]) -> M:
        message = await self.receive()
        if isinstance(message, Refusal):
            raise Refused(message.code, message.cause, message.remedy)
        if not isinstance(message, kind):
            raise MalformedData(f"The server sent no {kind.__name__.lower()}.", "Check the address.")
        return message

    def close(self) -> None:
        self._writer.transport.abort()

    async def _read(self) -> bytes:
        try:
            async with asyncio.timeout(self._limits.silence):
                return await read_frame(self._reader, self._limits.server_frame)
        except (EOFError, OSError, Refused) as error:
            remedy = "Check that it is a forgehall server, and write tls:// before the address if it uses TLS."
            raise Unreachable("The server stopped answering.", remedy) from error


@dataclass(frozen=True, slots=True)
class Dialler:
    """How to reach a server. `authority` is a certificate file to trust in place of the system's."""

    address: Address
    authority: Path | None = None
    limits: Limits = LIMITS

    async def call(self, request: Message, answer: type[M]) -> tuple[Line, M]:
        """Connect, make a request, and return the open line with the server's answer."""
        check_size(len(frame(request)), self.limits.request_frame)
        line = await self._connect()
        try:
            line.send(Hello(PROTOCOL_VERSION))
            line.send(request)
            if (await line.expect(Hello)).version != PROTOCOL_VERSION:
                raise ForgehallError("The server speaks another version of the protocol.", "Upgrade forgehall.")
            return line, await line.expect(answer)
        except BaseException:
            line.close()
            raise

    async def ask(self, request: Message, answer: type[M]) -> M:
        line, message = await self.call(request, answer)
        line.close()
        return message

    async def _connect(self) -> Line:
        address, tls = self.address, client_tls(self.authority) if self.address.tls else None
        try:
            async with asyncio.timeout(self.limits.greeting):
                return Line(*await asyncio.open_connection(address.host, address.port, ssl=tls), self.limits)
        except ssl.SSLCertVerificationError as error:
            cause = f"The certificate of {address.endpoint} is not trusted ({error.verify_message.rstrip('.')})."
            raise ForgehallError(cause, _TRUST_REMEDY) from error
        except ssl.SSLError as error:
            raise Unreachable(f"{address.endpoint} does not speak TLS.", "Check the address.") from error
        except OSError as error:
            remedy = "Check the address, and that the server runs and listens for other computers."
            raise Unreachable(f"Cannot reach {address.endpoint} ({explain(error)}).", remedy) from error


def _harmless(data: Data) -> Data:
    if isinstance(data, str):
        return printable(data)
    if isinstance(data, list):
        return [_harmless(each) for each in data]
    if isinstance(data, dict):
        return {_harmless(key): _harmless(each) for key, each in data.items()}
    return data
