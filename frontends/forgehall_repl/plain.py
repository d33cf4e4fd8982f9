"""The table as lines of plain text: for pipes, screen readers and terminals that cannot move the cursor."""

import asyncio
import sys
from collections.abc import Callable, Iterable, Sequence

from forgehall import Lesson, Option, printable
from forgehall.protocol import Connection

from .attention import Attention
from .background import in_background
from .dialogue.commands import enter
from .dialogue.log_lines import condensed
from .dialogue.seat import Seat
from .dialogue.session import QUIT_WORDS, Session
from .dialogue.wording import describe_options, describe_view
from .streams import attended, clear_screen, read_line


class PlainDisplay:
    """Prints the whole table once a turn, and after that only the lines of it that change."""

    def __init__(self, connections: Sequence[Connection], lesson: Lesson | None) -> None:
        self.attended = attended()
        self.session = Session(connections, self, lesson, attended=self.attended)
        self._attention = Attention(self.session)
        self._changed = asyncio.Event()
        self._seat: Seat | None = self.session.seat
        self._events_told = 0
        self._table: list[str] = []
        self._options: tuple[Option, ...] = ()
        self._guidance = ""
        self._countdown = self.session.countdown
        self._asked: object = None
        self._prompted = False
        self._last_line = ""

    async def run(self) -> None:
        await self.session.run(self._type())
        if self.session.outcome and self._last_line != self.session.outcome:
            self._print([self.session.outcome])

    def say(self, text: str, kind: str) -> None:
        if not self.session.next_up and self._seat is self.session.seat:
            self._print_news()  # What a line did comes before why it stopped.
        self._print([text])

    def follow(self, describe: Callable[[], str]) -> None:
        self._print([describe()])

    def offer_again(self, line: str) -> None:
        """There is no line editor to put it in."""

    def retract(self, standing: int) -> None:
        self._events_told = min(self._events_told, standing)

    def show_table(self) -> None:
        self._table = []
        self._print_table()

    def show_log(self) -> None:
        self._print([event.text for event in condensed(self.session.seat.events)] or ["Nothing has happened yet."])

    def refresh(self) -> None:
        session = self.session
        self._changed.set()
        self._change_hands()
        if self._attention.should_ring() and self.attended and sys.stdout.isatty():
            print("\a", end="", flush=True)
        if not session.next_up:
            self._print_news()
        if session.countdown is not self._countdown and not session.outcome and (times := session.times()):
            self._countdown = session.countdown
            self._print([f"Time: {', '.join(times)}."])
        if session.wants_input:
            self._prompt()
        elif session.outcome and session.settled and self._asked != session.outcome:
            self._asked = session.outcome
            self.show_table()
            self._print_guidance()
            self._print([session.outcome])
            if not self.attended:
                session.leave()

    def _change_hands(self) -> None:
        seat = None if self.session.next_up else self.session.seat
        if seat is None and self._seat is not None:
            clear_screen()
        elif seat is not None and seat is not self._seat:
            self._table = []
            if self._seat is None:
                self._events_told = seat.seen_events
        self._seat = seat

    def _print_news(self) -> None:
        events = self.session.seat.events
        for event in condensed(events[self._events_told :]):
            if event.kind == "turn":
                self._table = []
                self._print([""])
            self._print([event.text])
        self._events_told = max(self._events_told, len(events))  # Of two seats, one may not have heard yet.

    def _prompt(self) -> None:
        session = self.session
        decision = None if session.asked or session.next_up else session.seat.decision
        if (question := decision or session.status()) != self._asked:
            self._asked = question
            if decision:
                self._print_table()
                whose = f"{session.seat.name}: " if len(session.seats) > 1 else ""
                self._print([*filter(None, [session.outcome]), whose + decision.prompt])
                if not decision.default or decision.options != self._options:  # A replay's steps are told once.
                    self._options = decision.options
                    self._print(describe_options(decision))
            else:
                self._print([session.status()])
        self._print_guidance()
        if self.attended and not self._prompted:
            print("> ", end="", flush=True)
            self._prompted = True

    def _print_table(self) -> None:
        before, self._table = self._table, describe_view(self.session.seat.view)
        self._print(line for line in self._table if line not in before)

    def _print_guidance(self) -> None:
        if (guidance := self.session.guidance()) != self._guidance:
            self._guidance = guidance
            self._print(filter(None, [guidance]))

    def _print(self, lines: Iterable[str]) -> None:
        for line in lines:
            print(("\n" if self._prompted else "") + printable(line))
            self._prompted, self._last_line = False, line
        sys.stdout.flush()

    async def _type(self) -> None:
        while not self.session.leaving:
            line = await (in_background(read_line) if self.attended else self._scripted_line())
            if line is None:
                return
            self._prompted = False
            if not self.attended:
                self._print([f"> {line}"])
            enter(self.session, line)
            self.refresh()

    async def _scripted_line(self) -> str | None:
        """A script's next line is meant for the next question, but `quit` need not wait for seats to be filled."""
        session = self.session
        await self._until(lambda: session.wants_input or session.awaits_players)
        line = await in_background(read_line)
        if line is None or line.lower() not in QUIT_WORDS:
            await self._until(lambda: session.wants_input)
        return line

    async def _until(self, holds: Callable[[], bool]) -> None:
        while not holds():
            self._changed.clear()
            await self._changed.wait()
