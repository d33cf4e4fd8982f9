"""The people at one keyboard and their seats: sends what they decide, and keeps what the table tells them."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from forgehall import Lesson, protocol
from forgehall.protocol import Connection, Decision, Message

from .guide import Guide
from .reading import Reading, read, read_words
from .seat import Seat
from .wording import either

_YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False}


class Display(Protocol):
    def say(self, text: str, kind: str) -> None:
        """Show a "reply", an "error", a "question", a "notice" or "chat"."""

    def refresh(self) -> None:
        """Catch up with the session."""

    def retract(self, standing: int) -> None:
        """Forget all but the first `standing` events."""

    def show_table(self) -> None: ...

    def show_log(self) -> None: ...


@dataclass
class Question:
    """An unanswered `Ask`, and what to say if the game has no answer. One that is `overtaken` is answered unseen."""

    topic: str
    otherwise: str
    overtaken: bool = False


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
        self.questions: list[Question] = []
        self.leaving = False
        self._attended = attended
        self._plan = ""
        self._typed_ahead: deque[Callable[[], None]] = deque()
        self._warned: set[str] = set()
        self._on_yes: Callable[[], None] | None = None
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
        due = self.asked or (self.settled and not self.questions and (self.next_up or self.seat.decision))
        return bool(due) and not self.leaving

    @property
    def outcome(self) -> str:
        """The closing line, once there is one."""
        update = self.seat.update
        return f"Game over: {update.result.text}" if update and update.result else ""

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

    def ask(self, topic: str, words: str, otherwise: str) -> None:
        self.questions.append(Question(topic, otherwise))
        self.post(protocol.Ask(topic, words))

    def confirm(self, what: str, question: str, action: Callable[[], None]) -> None:
        """Ask once in each decision before doing `what`."""
        if what in self._warned:
            action()
        else:
            self._warned.add(what)
            self._on_yes = action
            self.say(f"{question} Type it again, or `yes`, to go ahead.", "question")

    def intercept(self, line: str) -> bool:
        """Take a line that answers a question of the session's own, and return whether it was one."""
        word, (on_yes, self._on_yes) = line.lower(), (self._on_yes, None)
        if word in ("quit", "exit"):
            return False
        if asked := self.asked:
            if word in _YES_OR_NO or word in ("1", "2"):
                asked.request = ""
                self.send(protocol.Consent(_YES_OR_NO.get(word, word == "1")), asked)
                return True
            if self.next_up or asked is not self.seat or not self._attended:
                self.say("Type `yes` or `no` first.", "error")
                return True
        if self.next_up and word != "undo":
            self.seat, self.next_up = self.next_up, None
            return True
        if on_yes and word in _YES_OR_NO:
            if _YES_OR_NO[word]:
                on_yes()
            else:
                self._warned.clear()
            return True
        return False

    def default_line(self) -> str:
        """Return what an empty line stands for."""
        if self.guide and self.wants_input:
            return self.guide.expected or "quit"
        decision = self.seat.decision
        return next((each.words for each in decision.options if each.name == decision.default), "") if decision else ""

    def take_back(self) -> None:
        if self.guide and self.guide.expected:
            self._stray("undo", self.take_back)
        else:
            self.send(protocol.Undo())

    def move(self, line: str, puzzled: Callable[[], str]) -> None:
        """Send the move that `line` means, or find out why it means none."""
        decision = self.seat.decision
        if isinstance(self.seat.awaiting, protocol.Answer):
            self._typed_ahead.append(partial(self.move, line, puzzled))
        elif not decision:
            self.say(f"{self.status()} You have no move to make now.", "error")
        elif len(readings := read(line, decision)) == 1:
            self._choose(readings[0], decision)
        elif readings:
            self.say(f"Which do you mean: {either([reading.line for reading in readings])}?", "question")
        elif line.isdecimal():
            self.say(puzzled(), "error")
        else:
            if self.guide and line.lower() == self.guide.expected:
                self.guide.notice(line)
            self.ask("refusal", line, puzzled())

    def _choose(self, reading: Reading, decision: Decision) -> None:
        if self.guide and self.guide.expected:
            if wanted := self.guide.approve(reading, decision):
                self._answer(wanted, decision)
            else:
                self._stray(reading.line, partial(self._answer, reading, decision))
            return
        self.guide = None
        if reading.option.warning:
            self.confirm(reading.option.name, reading.option.warning, partial(self._answer, reading, decision))
        else:
            self._answer(reading, decision)

    def _stray(self, what: str, action: Callable[[], None]) -> None:
        def end_lesson() -> None:
            self.guide = None
            self.say("The lesson has ended, and the game is yours. `hint` suggests a move.", "notice")
            action()

        assert self.guide
        question = f"The lesson goes on with `{self.guide.expected}`; `{what}` would end it."
        self.confirm(f"stray {what}", question, end_lesson)

    def _answer(self, reading: Reading, decision: Decision) -> None:
        if not decision.mid_move:
            self.seat.mark_seen()
        self._plan = reading.plan
        self.send(protocol.Answer(decision.number, reading.option.name))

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
                self.display.retract(seat.take(message))
                self._warned.clear()
                self._on_yes = None
                for question in self.questions:
                    question.overtaken = question.topic == "hint"  # It might show a hand to the next player.
            case protocol.Reply(topic, text):
                self._take_reply(topic, text)
            case protocol.Refusal(_, cause, remedy):
                seat.awaiting, self._plan = None, ""
                self.questions.clear()
                self.say(f"{cause} {remedy}".strip(), "error")
            case protocol.Request(text):
                seat.request = text
            case protocol.Notice(text) if seat is self.seat:  # Each of our seats gets a copy.
                self.say(text, "notice")
            case protocol.Chat(text, sender) if seat is self.seat:
                self.say(f"{sender}: {text}", "chat")

    def _take_reply(self, topic: str, text: str) -> None:
        question = next((each for each in self.questions if each.topic == topic), None)
        if not question:
            return
        self.questions.remove(question)
        if not text:
            self.say(question.otherwise, "error")
        elif not question.overtaken:
            self.say(f"Hint: {text}" if topic == "hint" else text, "error" if topic == "refusal" else "reply")

    def _go_on(self) -> None:
        deciding = next((seat for seat in self.seats if seat.decision), self.seat)
        self.next_up = None
        if deciding is not self.seat:
            self._plan = ""
            self._typed_ahead.clear()
            if self._attended and not deciding.sees_the_same_as(self.seat):
                self.next_up = deciding
            else:
                self.seat = deciding
        plan, self._plan, decision = self._plan, "", self.seat.decision
        if plan and decision and decision.mid_move:
            if len(readings := read_words(plan, decision)) == 1:
                self._answer(readings[0], decision)
            else:
                self.say(f"`{plan}` does not pick one answer here. Choose one, or `cancel`.", "question")
        while self._typed_ahead and not self.seat.awaiting:
            self._typed_ahead.popleft()()
