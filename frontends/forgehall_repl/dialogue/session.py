"""The people at one keyboard and their seats: sends what they decide, and keeps what the table tells them."""

import asyncio
from collections.abc import Coroutine, Sequence
from typing import Any

from forgehall import Lesson, protocol
from forgehall.protocol import Connection, Message

from ..clocks import Clock, Countdown
from .confirmations import YES_OR_NO, Confirmations
from .display import Display
from .enquiries import Enquiries, Enquiry
from .guide import Guide
from .mover import Mover
from .seat import Seat

QUIT_WORDS = ("quit", "exit")


class Session:
    """`seat` is the one on show. While `next_up` is set nothing private may be, for the keyboard is changing hands."""

    def __init__(
        self, connections: Sequence[Connection], display: Display, lesson: Lesson | None, *, attended: bool
    ) -> None:
        self.seats = [Seat(connection) for connection in connections]
        self.seat = self.seats[0]
        self.next_up: Seat | None = None
        self.display = display
        self.guide = Guide(lesson) if lesson else None
        self.enquiries = Enquiries(display)
        self.confirmations = Confirmations(display)
        self.mover = Mover(self)
        self.countdown = Countdown()
        self.leaving = False
        self.awaits_players = False
        """Whether the table has spoken, but has not yet started its game."""
        self._attended = attended
        self._outbox: asyncio.Queue[tuple[Seat, Message] | None] = asyncio.Queue()

    @property
    def asked(self) -> Seat | None:
        """The seat whose consent is wanted."""
        return next((seat for seat in self.seats if seat.request), None)

    @property
    def settled(self) -> bool:
        """Whether the table has answered all that was sent, to every seat."""
        stands = {(len(seat.events), seat.update.deciding) if seat.update else None for seat in self.seats}
        return len(stands) == 1 and None not in stands and not any(seat.awaiting for seat in self.seats)

    @property
    def wants_input(self) -> bool:
        due = self.asked or (self.settled and not self.enquiries.open and (self.next_up or self.seat.decision))
        return bool(due) and not self.leaving

    @property
    def outcome(self) -> str:
        """The closing line, once there is one."""
        update = self.seat.update
        return f"Game over: {update.result.text}" if update and update.result else ""

    def times(self) -> list[str]:
        """Word the table's clocks as they stand, if it has any."""
        return self.countdown.describe(self.seat.update.names) if self.seat.update else []

    def status(self) -> str:
        """Say what is awaited when it is not a move."""
        if asked := self.asked:
            return f"{asked.request} {asked.name}, do you agree? Type `yes` or `no`."
        if self.next_up:
            return f"Pass the keyboard to {self.next_up.name}, then press Enter."
        if not self.seat.update:
            return "Waiting for the game to start."
        return self.outcome or f"{self.seat.name_of(self.seat.update.deciding)} is deciding."

    def guidance(self) -> str:
        """Return the lesson's next words, once the last step has played out."""
        due = self.settled and (self.seat.decision or self.outcome)
        return self.guide.text(game_over=bool(self.outcome)) if self.guide and due else ""

    async def run(self, keyboard: Coroutine[Any, Any, None]) -> None:
        """Carry messages both ways until the players leave or the table closes."""
        tasks = [asyncio.create_task(job) for job in (keyboard, self._deliver(), *map(self._listen, self.seats))]
        try:
            running = set(tasks)
            while not tasks[1].done() and any(seat.open for seat in self.seats):
                done, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    task.result()
                if tasks[0] in done:
                    self.leave()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def leave(self) -> None:
        self.leaving = True
        self._outbox.put_nowait(None)

    def say(self, text: str, kind: str = "reply") -> None:
        self.display.say(text, kind)

    def post(self, message: Message, seat: Seat | None = None) -> None:
        self._outbox.put_nowait((seat or self.seat, message))

    def send(self, message: Message, seat: Seat | None = None) -> None:
        """Post a message that the table answers with an update or a refusal."""
        (seat or self.seat).awaiting = message
        self.post(message, seat)

    def ask(self, topic: str, words: str, otherwise: str, postscript: str = "") -> None:
        self.enquiries.open.append(Enquiry(topic, otherwise, postscript))
        self.post(protocol.Ask(topic, words))

    def intercept(self, line: str) -> bool:
        """Take a line that answers a question of the session's own, and return whether it was one."""
        word = line.lower()
        if word in QUIT_WORDS:
            return False
        if asked := self.asked:
            if word in YES_OR_NO or word in ("1", "2"):
                asked.request = ""
                self.send(protocol.Consent(YES_OR_NO.get(word, word == "1")), asked)
                return True
            if self.next_up or asked is not self.seat or not self._attended:
                self.say("Type `yes` or `no` first.", "error")
                return True
        if self.next_up and word != "undo":
            self.seat, self.next_up = self.next_up, None
            return True
        return self.confirmations.take(word)

    def default_line(self) -> str:
        """Return what an empty line stands for."""
        if self.guide and self.wants_input:
            return self.guide.expected or "quit"
        decision = self.seat.decision
        return next((each.words for each in decision.options if each.name == decision.default), "") if decision else ""

    async def _deliver(self) -> None:
        while posted := await self._outbox.get():
            await posted[0].connection.send(posted[1])

    async def _listen(self, seat: Seat) -> None:
        while (message := await seat.connection.receive()) is not None:
            self._receive(seat, message)
            if self.settled:
                self._go_on()
            self.display.refresh()
        seat.open = False

    def _receive(self, seat: Seat, message: Message) -> None:
        match message:
            case protocol.Update():
                self.awaits_players = False
                self.display.retract(seat.take(message))
                self.confirmations.forget()
                self.enquiries.overtake_hints()
            case protocol.Reply(topic, text):
                self.enquiries.take_reply(topic, text)
            case protocol.Refusal(_, cause, remedy):
                seat.awaiting = None
                self.enquiries.open.clear()
                self.mover.stop(f"{cause} {remedy}".strip(), "error")
            case Clock():
                self.countdown = Countdown(message)
            case protocol.Request(text):
                seat.request = text
            case protocol.Notice(text) if seat is self.seat:  # Each of our seats gets a copy.
                self.awaits_players = seat.update is None
                self.say(text, "notice")
            case protocol.Chat(text, sender) if seat is self.seat:
                self.say(f"{sender}: {text}", "chat")

    def _go_on(self) -> None:
        deciding = next((seat for seat in self.seats if seat.decision), self.seat)
        self.next_up = None
        if deciding is not self.seat:
            self.mover.change_hands()
            if self._attended and not deciding.sees_the_same_as(self.seat):
                self.next_up = deciding
            else:
                self.seat = deciding
        self.mover.go_on()
