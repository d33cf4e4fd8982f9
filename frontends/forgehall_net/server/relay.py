"""Passes a connection's messages to its room."""

import asyncio
from collections import deque
from collections.abc import Coroutine
from typing import Any

from forgehall import MalformedData, decode
from forgehall.protocol import TO_TABLE, Ask, Refusal
from forgehall_repl.clocks import Claim

from ..wire.limits import Limits
from ..wire.messages import Ping, Pong, Refused, Rematch
from .peer import Peer
from .room import Room

_KINDS = (*(kind for kind in TO_TABLE if not issubclass(Rematch, kind)), Rematch, Claim, Ping, Pong)
_HEAD_START = 0.25
"""Seconds that a question has to be answered in, before the messages behind it go ahead."""


class Relay:
    """Messages are dealt with in order, except that a hint or a slow question never holds up those behind it."""

    def __init__(self, peer: Peer, room: Room, limits: Limits) -> None:
        self._peer, self._room, self._limits = peer, room, limits
        self._backlog: deque[asyncio.Task[None] | Pong] = deque()
        """Open questions, and the pongs that must wait for them. The first is always an open question."""
        self._asking = asyncio.Lock()

    async def run(self) -> None:
        try:
            while True:
                if len(self._backlog) >= self._limits.backlog:
                    await asyncio.wait(self._questions()[:1])
                await self._take(await self._peer.read(self._limits.frame))
        finally:
            self._room.leave(self._peer)
            if questions := self._questions():
                await asyncio.wait(questions, timeout=_HEAD_START)  # Cancelling one in mid-turn reloads the table.
                for question in questions:
                    question.cancel()

    async def _take(self, body: bytes) -> None:
        try:
            match message := decode(body, _KINDS):
                case Pong():
                    pass
                case Ping():
                    self._backlog.append(Pong())
                    self._send_pongs()
                case Ask("hint") if self._room.may_have_hint(self._peer):
                    self._begin(self._hint())
                case Ask():
                    is_next = not self._asking.locked()
                    question = self._begin(self._ask(message))
                    await asyncio.wait([question], timeout=_HEAD_START if is_next else 0)
                case _:
                    if await self._room.handle(self._peer, message):
                        self._peer.refund_messages(2)  # A legal move and its ping are free, however fast they come.
        except MalformedData as error:
            self._peer.send(Refusal("malformed", error.cause, error.remedy))
        except Refused as error:
            self._peer.send(error.refusal)

    def _begin(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        question = asyncio.create_task(work)
        self._backlog.append(question)
        question.add_done_callback(lambda _: self._send_pongs())
        return question

    async def _hint(self) -> None:
        try:
            self._peer.send(await self._room.thinking.hint(self._peer))
        except Refused as error:
            self._peer.send(error.refusal)

    async def _ask(self, question: Ask) -> None:
        try:
            async with self._asking:  # So that the connections of one address take turns.
                await self._room.handle(self._peer, question)
        except Refused as error:
            self._peer.send(error.refusal)

    def _send_pongs(self) -> None:
        while self._backlog and (isinstance(first := self._backlog[0], Pong) or first.done()):
            if isinstance(self._backlog.popleft(), Pong):
                self._peer.send(Pong())

    def _questions(self) -> list[asyncio.Task[None]]:
        return [each for each in self._backlog if not isinstance(each, Pong)]
