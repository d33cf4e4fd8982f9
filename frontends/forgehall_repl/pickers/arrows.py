"""Menus that the arrow keys move through."""

from collections.abc import Mapping

from prompt_toolkit import Application, print_formatted_text, prompt
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import PathCompleter
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from ..drawing.lines import FAINT, STRONG, TYPED, Line, clip, join, span
from .numbers import Picker
from .search import Search

TALLEST = 18
MOST_ECHOED = 3


class ArrowPicker(Picker):
    def text(self, question: str) -> str:
        return prompt(FormattedText(span(question)), completer=PathCompleter(expanduser=True))

    def _pick(self, question: str, choices: Mapping[str, str], *, several: bool) -> list[str]:
        picked = _Menu(question, choices, several=several).run()
        answer = ", ".join(choices[value] for value in picked)
        if len(picked) > MOST_ECHOED:
            answer = f"All {len(picked)}" if len(picked) == len(choices) else ", ".join(picked)
        print_formatted_text(FormattedText(span(f"{question} ", STRONG) + span(answer, TYPED)))
        return picked


class _Menu:
    """Typing narrows the choices to those that are `found`."""

    def __init__(self, question: str, choices: Mapping[str, str], *, several: bool) -> None:
        self.question = question
        self.choices = choices
        self.several = several
        self.search = Search(choices)
        self.typed = ""
        self.found = list(choices)
        self.ticked = set(choices)
        self.cursor = self.top = 0

    def run(self) -> list[str]:
        window = Window(FormattedTextControl(self._draw, show_cursor=False), dont_extend_height=True)
        app: Application[list[str]] = Application(Layout(window), key_bindings=self._keys(), erase_when_done=True)
        return app.run()

    @property
    def _height(self) -> int:
        return max(1, min(TALLEST, get_app().output.get_size().rows - 3))

    def _draw(self) -> FormattedText:
        height = self._height
        self.top = max(self.cursor - height + 1, min(self.top, self.cursor))
        places = range(self.top, min(self.top + height, len(self.found)))
        lines = [span(self.question, STRONG) + span(f" {self.typed}", TYPED), *map(self._choice, places)]
        lines.append(span(self._advice(len(places)), FAINT))
        width = get_app().output.get_size().columns
        return FormattedText(join([clip(line, width) for line in lines], [("", "\n")]))

    def _choice(self, place: int) -> Line:
        value = self.found[place]
        label = self.choices[value]
        if self.several:
            label = f"[{'x' if value in self.ticked else ' '}] {label}"
        return span(f"› {label}", f"{TYPED} {STRONG}") if place == self.cursor else span(f"  {label}")

    def _advice(self, shown: int) -> str:
        if not self.found:
            return "Nothing matches. Backspace widens the search."
        keys = ["Space ticks", "→ only this", "← all"] if self.several else ["↑↓ move"]
        count = [f"{self.cursor + 1:,} of {len(self.found):,}"] if shown < len(self.found) else []
        return " · ".join([*count, *keys, "type to search", "Enter goes on"])

    def _narrow(self, typed: str) -> None:
        self.typed, self.found = typed, self.search.matches(typed)
        self.cursor = self.top = 0

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("up")
        @keys.add("down")
        def move(event: KeyPressEvent) -> None:
            self.cursor = (self.cursor + (-1 if event.key_sequence[0].key == "up" else 1)) % max(1, len(self.found))

        @keys.add("pageup")
        @keys.add("pagedown")
        def turn_page(event: KeyPressEvent) -> None:
            step = -self._height if event.key_sequence[0].key == "pageup" else self._height
            self.cursor = max(0, min(self.cursor + step, len(self.found) - 1))

        @keys.add(Keys.Any)
        @keys.add(Keys.BracketedPaste)
        def search(event: KeyPressEvent) -> None:
            if event.data == " " and self.several:
                self.ticked ^= set(self.found[self.cursor : self.cursor + 1])
            elif (text := event.data.strip("\r\n")).isprintable():
                self._narrow(self.typed + text)

        @keys.add("backspace")
        def widen(event: KeyPressEvent) -> None:
            self._narrow(self.typed[:-1])

        @keys.add("right")
        def tick_only(event: KeyPressEvent) -> None:
            self.ticked = set(self.found[self.cursor : self.cursor + 1])

        @keys.add("left")
        def tick_all(event: KeyPressEvent) -> None:
            self.ticked = set(self.choices)

        @keys.add("enter")
        def accept(event: KeyPressEvent) -> None:
            if self.several and self.typed:
                self._narrow("")  # Show every tick before going on with them.
                return
            ticked = [value for value in self.choices if value in self.ticked]
            if picked := ticked if self.several else self.found[self.cursor : self.cursor + 1]:
                event.app.exit(result=picked)

        @keys.add("c-c")
        @keys.add("c-d")
        def leave(event: KeyPressEvent) -> None:
            event.app.exit(exception=EOFError)

        return keys
