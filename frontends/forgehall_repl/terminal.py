"""The table on the whole screen, with a line to type on and a toolbar."""

import asyncio
from collections.abc import Callable, Iterator, Sequence

from prompt_toolkit import Application, print_formatted_text
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput

from forgehall import Event, Lesson, printable
from forgehall.protocol import Connection

from .attention import Attention
from .dialogue.commands import completions, enter
from .dialogue.session import Session
from .dialogue.wording import describe_view
from .drawing.lines import STRONG, Line, join, span
from .drawing.screen import Screen
from .history import SavedHistory
from .streams import MAX_LINE


class TerminalDisplay(Completer):
    def __init__(self, connections: Sequence[Connection], lesson: Lesson | None) -> None:
        self.session = Session(connections, self, lesson, attended=True)
        self.screen = Screen(self.session)
        self._seat = self.session.seat
        self._attention = Attention(self.session)
        self._title = ""
        history = SavedHistory() if len(connections) == 1 else InMemoryHistory()
        self._line = Buffer(completer=self, history=history, multiline=False, accept_handler=self._accept)
        rows = [
            Window(FormattedTextControl(self._draw)),
            Window(BufferControl(self._line, input_processors=[BeforeInput("> ", STRONG)]), height=1),
            Window(FormattedTextControl(self._toolbar), height=1, style="reverse"),
        ]
        self._app: Application[None] = Application(
            Layout(HSplit(rows)), key_bindings=self._keys(), full_screen=True, min_redraw_interval=0.03
        )
        self._app.ttimeoutlen = self._app.timeoutlen = 0.1

    async def run(self) -> None:
        ticking = asyncio.create_task(self._tick())
        try:
            await self.session.run(self._type())
        finally:
            ticking.cancel()
            if self._title:
                self._app.output.clear_title()
                self._app.output.flush()
        if self.session.outcome:
            lines = [*self.screen.keepsake(self._app.output.get_size().columns), span(self.session.outcome, STRONG)]
            print_formatted_text(_formatted(lines))

    def say(self, text: str, kind: str) -> None:
        if kind in ("notice", "chat"):
            self.screen.notices.append((len(self.session.seat.events), Event(text, kind)))
        else:
            self.screen.put_away()
            self.screen.reply = Event(text, kind)

    def follow(self, describe: Callable[[], str]) -> None:
        self.say(describe(), "reply")
        self.screen.describe = describe

    def offer_again(self, line: str) -> None:
        # Later, so that it comes after the line that is being entered, and Up finds it first.
        asyncio.get_running_loop().call_soon(self._remember, line)

    def retract(self, standing: int) -> None:
        screen, update = self.screen, self.session.seat.update
        screen.notices = [(min(place, standing), notice) for place, notice in screen.notices]
        if screen.describe:
            screen.reply = Event(screen.describe(), "reply")
        elif screen.reply and (screen.reply.kind not in ("reply", "undone") or (update and update.retracted)):
            screen.reply = None

    def refresh(self) -> None:
        if (seat := self.session.next_up or self.session.seat) is not self._seat:
            self._seat = seat
            self.screen.put_away()
            self._line.history = InMemoryHistory()  # The last player's lines may name hidden things.
            self._line.reset()
        self._signal()
        self._app.invalidate()

    def show_table(self) -> None:
        self.follow(lambda: "\n".join(describe_view(self.session.seat.view)))

    def show_log(self) -> None:
        self.screen.reading_log = True

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        if not self.session.next_up:
            yield from (Completion(printable(line), -len(typed)) for line in completions(self.session, typed))

    def _remember(self, line: str) -> None:
        self._line.history.append_string(line)
        # A buffer reads its history only when it is reset, and then drawn.
        self._line.reset(self._line.document)
        self._app.invalidate()

    def _signal(self) -> None:
        output, attention = self._app.output, self._attention
        if attention.should_ring():
            output.bell()
        if attention.enabled and attention.title != self._title:
            self._title = attention.title
            output.set_title(self._title)

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(1)
            if self.session.times():
                self._app.invalidate()

    async def _type(self) -> None:
        try:
            await self._app.run_async(set_exception_handler=False)
        except EOFError:  # The terminal has gone.
            return

    def _accept(self, line: Buffer) -> bool:
        if not line.text and self.screen.shows_recap:
            self.screen.turn_recap_page()
            return False
        only_closes = not line.text and (self.screen.reading_log or self.screen.reply) and not self.session.guide
        self.screen.put_away()
        if not only_closes or self.session.next_up:
            enter(self.session, line.text[:MAX_LINE])
        return False

    def _draw(self) -> FormattedText:
        size = self._app.output.get_size()
        return _formatted(self.screen.draw(max(size.columns, 20), max(size.rows - 2, 2), self._line.text[:MAX_LINE]))

    def _toolbar(self) -> FormattedText:
        session, decision = self.session, self.session.seat.decision
        queries = list(session.seat.view.queries)
        if session.asked:
            offers = ["yes", "no", "quit"]
        elif session.next_up:
            offers = ["Enter shows your side", "undo", "quit"]
        elif session.enquiries.awaits_hint:
            offers = ["Thinking about a hint…"]
        elif self.screen.shows_recap:
            offers = ["Enter goes on", "Esc shows the table", "or type your move"]
        elif decision and (session.guide or decision.default):
            hint = ["hint"] if "turn" in queries else []
            offers = [f"Enter: {session.default_line()}", "help", "look", "why", *hint, *queries, "log", "quit"]
        elif decision:
            back = "cancel" if decision.mid_move else "undo"
            offers = ["Tab completes", "help", "look", "why", "hint", *queries, back, "legend", "log", "quit"]
        else:
            offers = ["help", "look", "why", *queries, "log", "say", "quit"]
            if session.outcome:
                offers.insert(0, "rematch")
        times = [f"[{each}]" for each in session.times()]
        return _formatted([span(f" {'  '.join([*times, *offers])}")])

    def _keys(self) -> KeyBindings:
        keys, screen = KeyBindings(), self.screen

        @keys.add("c-c")
        def drop_the_line(event: KeyPressEvent) -> None:
            if not self._line.text:
                self.say("Ctrl-D or `quit` leaves the table.", "question")
            self._line.reset()

        @keys.add("c-d", filter=Condition(lambda: not self._line.text))
        def leave(event: KeyPressEvent) -> None:
            self.session.leave()

        @keys.add("escape")
        def put_away(event: KeyPressEvent) -> None:
            screen.put_away()

        @keys.add("pageup")
        def page_up(event: KeyPressEvent) -> None:
            if screen.reading_log or ((screen.reply or screen.shows_recap) and screen.scroll):
                screen.scroll -= screen.page
            else:
                screen.reading_log = True

        @keys.add("pagedown")
        def page_down(event: KeyPressEvent) -> None:
            if screen.reading_log and not screen.scroll:
                screen.put_away()
            else:
                screen.scroll += screen.page

        return keys


def _formatted(lines: Sequence[Line]) -> FormattedText:
    return FormattedText(join(lines, [("", "\n")]))
