"""Messages between servers, carried in order by PostgreSQL's notifications. Servers need not reach each other."""

import asyncio
import zlib
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Callable

from forgehall import Data, pack, unpack

from .session import Session

_PIECE = 7900
"""A notification holds less than 8,000 bytes of text."""


class Notifications:
    """What waits for one server is packed together, compressed, and cut into pieces that one transaction sends."""

    def __init__(self, session: Session, receive: Callable[[int, Data], None]) -> None:
        self._session, self._receive = session, receive
        self._unsent: defaultdict[int, list[Data]] = defaultdict(list)
        self._has_unsent = asyncio.Event()
        session.keep_running(self._send_all())
        session.keep_running(self._listen())

    def send(self, server: int, message: Data) -> None:
        self._unsent[server].append(message)
        self._has_unsent.set()

    async def _send_all(self) -> None:
        session = self._session
        while await self._has_unsent.wait():
            self._has_unsent.clear()
            unsent, self._unsent = self._unsent, defaultdict(list)
            channels, payloads = [], []
            for server, messages in unsent.items():
                text = b64encode(zlib.compress(pack(messages), 1)).decode()
                pieces = [text[start : start + _PIECE] for start in range(0, len(text), _PIECE)]
                for sent, piece in enumerate(pieces, 1):
                    channels.append(session.channel_of(server))
                    payloads.append(f"{session.number} {len(pieces) - sent} {piece}")
            sql = "SELECT count(pg_notify(channel, payload)) FROM unnest(%b::text[], %b::text[]) AS t(channel, payload)"
            await session.run(sql, [channels, payloads], session.sending)

    async def _listen(self) -> None:
        pieces: list[str] = []  # The notifications of one transaction arrive together.
        async for notification in self._session.listening.notifies():
            sender, to_come, piece = notification.payload.split(" ")
            pieces.append(piece)
            if to_come == "0":
                for message in unpack(zlib.decompress(b64decode("".join(pieces)))):
                    self._receive(int(sender), message)
                pieces.clear()
