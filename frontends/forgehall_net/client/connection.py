"""A seat's connection to a remote table, which outlasts its sockets."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from time import monotonic

from forgehall import Event, ForgehallError, Record, protocol
from forgehall.protocol import Message, Notice, Refusal, Update

from ..wire.frames import check_size, frame
from ..wire.messages import Finished, Join, Ping, Pong, Refused, Welcome
from .dialling import Dialler, Line, Unreachable

_HANG_UPS = ("closing", "cut-off", "rate", "silent", "unread")
WORTH_RETRYING = (*_HANG_UPS, "busy", "fault")
_TIED_TO_A_POSITION = (protocol.Answer, protocol.Undo, protocol.Redo, protocol.Consent)
_MOST_UNREAD = 10_000


class RemoteConnection:
    """A `forgehall.protocol.Connection` that reconnects by itself, repeating nothing and dropping nothing.

    A ping follows each message. Until its pong arrives, the message is kept to be sent again.
    """

    def __init__(self, dialler: Dialler, keep: Callable[[Record], Path]) -> None:
        self._dialler, self._keep = dialler, keep
        self._seat: int | None = None
        self._pump: asyncio.Task[None] | None = None
        self._line: Line | None = None
        self._inbox: asyncio.Queue[Message | Exception | None] = asyncio.Queue(_MOST_UNREAD)
        self._unconfirmed: deque[Message] = deque()
        self._confirmed = asyncio.Event()
        self._log: list[Event] = []
        self._latest: Update | None = None
        self._catching_up = False
        self._undo_asked = False

    @property
    def latest(self) -> Update | None:
        return self._latest

    @property
    def is_over(self) -> bool:
        return bool(self._latest and self._latest.result)

    async def open(self, join: Join) -> Welcome:
        self._line, welcome = await self._dialler.call(join, Welcome)
        self._seat = welcome.seat
        again = Join(join.code, welcome.token, watch=welcome.seat is None)
        self._pump = asyncio.create_task(self._run(self._line, again))
        return welcome

    async def send(self, message: Message) -> None:
        try:
            check_size(len(frame(message)), self._dialler.limits.frame)
        except Refused as error:
            return await self._inbox.put(error.refusal)
        self._unconfirmed.append(message)
        self._undo_asked |= isinstance(message, protocol.Undo)
        return self._transmit(message)

    async def receive(self) -> Message | None:
        message = await self._inbox.get()
        if isinstance(message, Exception):
            raise message
        return message

    async def tell(self, text: str) -> None:
        await self._inbox.put(Notice(text))

    async def close(self) -> None:
        """Leave, giving the last messages a moment to arrive."""
        if self._pump is None:
            return
        if self._unconfirmed and self._line:
            self._confirmed.clear()
            confirmed = asyncio.create_task(self._confirmed.wait())
            await asyncio.wait([confirmed], timeout=self._dialler.limits.linger)
            confirmed.cancel()
        self._pump.cancel()
        await asyncio.wait([self._pump])
        if self._line:
            self._line.close()

    def _transmit(self, message: Message) -> None:
        if self._line and not self._catching_up:
            self._line.send(message)
            self._line.send(Ping())

    async def _run(self, line: Line, again: Join) -> None:
        try:
            while True:
                why = await self._listen(line)
                if self.is_over:
                    return await self._inbox.put(None)
                await self.tell(f"{why} Reconnecting; what you type is kept.")
                self._line = line = await self._reconnect(again)
                await self.tell("Reconnected.")
                self._catching_up = self._latest is not None
                self._send_again()
        except Exception as error:
            return await self._inbox.put(error)

    async def _listen(self, line: Line) -> str:
        """Take in messages until the line drops, and return why it did."""
        try:
            while True:
                match message := await line.receive():
                    case Ping():
                        line.send(Pong())
                    case Pong():
                        self._confirm()
                    case Refusal(code) if code in _HANG_UPS:
                        return message.cause
                    case Refusal("replaced"):
                        raise ForgehallError(message.cause, message.remedy)
                    case Finished(packed):
                        await self._store(packed)
                    case Update():
                        await self._update(message)
                    case _:
                        self._undo_asked &= not isinstance(message, Refusal)
                        await self._inbox.put(message)
        except Unreachable:
            return "The connection is lost."
        finally:
            self._line = None
            line.close()

    async def _reconnect(self, again: Join) -> Line:
        deadline, pause = monotonic() + self._dialler.limits.reconnecting, 0.05
        while monotonic() < deadline:
            await asyncio.sleep(pause)
            pause = min(pause * 1.5, 3)
            try:
                return (await self._dialler.call(again, Welcome))[0]
            except Unreachable:
                continue
            except Refused as error:
                if error.code not in WORTH_RETRYING:
                    raise
        remedy = f"Your seat is kept: run `forgehall join {self._dialler.address}` once it is back."
        raise ForgehallError("The server has not come back.", remedy)

    def _confirm(self) -> None:
        if self._unconfirmed:
            self._unconfirmed.popleft()
        if not self._unconfirmed:
            self._confirmed.set()

    def _send_again(self) -> None:
        for message in self._unconfirmed:
            self._transmit(message)

    async def _update(self, update: Update) -> None:
        if self._catching_up:
            update = self._news_in(update)
            self._carry_on(moved=update != self._latest)
            if update == self._latest:
                return
        elif self.is_over and not update.result:
            self._log.clear()  # A rematch.
        self._log[max(0, len(self._log) - update.retracted) :] = update.events
        self._latest, self._undo_asked = replace(update, events=(), retracted=0), False
        await self._inbox.put(update)

    def _carry_on(self, *, moved: bool) -> None:
        if moved:
            self._unconfirmed = deque(each for each in self._unconfirmed if not isinstance(each, _TIED_TO_A_POSITION))
        elif self._undo_asked and protocol.Undo() not in self._unconfirmed:
            self._unconfirmed.append(protocol.Undo())  # A restarted server has forgotten that it asked the others.
        self._catching_up = False
        self._send_again()

    def _news_in(self, whole: Update) -> Update:
        """Cut an update with the whole log down to what this seat has not been told."""
        known = sum(takewhile(bool, (old == new for old, new in zip(self._log, whole.events, strict=False))))
        return replace(whole, events=whole.events[known:], retracted=len(self._log) - known)

    async def _store(self, packed: bytes) -> None:
        try:
            record = Record.from_bytes(packed)
            record.seats = tuple("me" if index == self._seat else who for index, who in enumerate(record.seats))
            await self.tell(f"The record of this game is in {self._keep(record)}. `forgehall review` goes through it.")
        except ForgehallError as error:
            await self.tell(f"{error} Joining again fetches the record again.")
