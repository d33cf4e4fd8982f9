"""Menus that the arrow keys move through."""

from collections.abc import Mapping

from prompt_toolkit import Application, print_formatted_text, prompt
from prompt_toolkit.completion import PathCompleter
from prompt_toolkit.data_structures import Point
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window

from ..drawing.lines import FAINT, STRONG, TYPED, join, span
from .numbers import Picker

TALLEST = 12


class ArrowPicker(Picker):
    def text(self, question: str) -> str:
        return prompt(FormattedText(span(question)), completer=PathCompleter(expanduser=True))

    def _pick(self, question: str, choices: Mapping[str, str], *, several: bool) -> list[str]:
        picked = _Menu(choices, several=several).run(question)
        answer = ", ".join(choices[value] for value in picked)
        print_formatted_text(FormattedText(span(f"{question} ", STRONG) + span(answer, TYPED)))
        return picked


class _Menu:
    def __init__(self, choices: Mapping[str, str], *, several: bool) -> None:
        self.choices = choices
        self.values = list(choices)
        self.several = several
        self.ticked = set(choices)
        self.cursor = 0

    def run(self, question: str) -> list[str]:
        keys = f" ↑↓ move · {'Space ticks · ' * self.several}Enter goes on"
        heading = FormattedTextControl(
            FormattedText(span(question, STRONG) + span(f" {keys}", FAINT)), show_cursor=False
        )
        lines = FormattedTextControl(
            self._draw, focusable=True, show_cursor=False, get_cursor_position=lambda: Point(0, self.cursor)
        )
        rows = [Window(heading, height=1), Window(lines, height=min(len(self.values), TALLEST))]
        app: Application[list[str]] = Application(Layout(HSplit(rows)), key_bindings=self._keys(), erase_when_done=True)
        return app.run()

    def _draw(self) -> FormattedText:
        lines = []
        for place, (value, label) in enumerate(self.choices.items()):
            box = f"[{'x' if value in self.ticked else ' '}] " if self.several else ""
            here = place == self.cursor
            lines.append(span(f"{'›' if here else ' '} {box}{label}", f"{TYPED} {STRONG}" if here else ""))
        return FormattedText(join(lines, [("", "\n")]))

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("up")
        @keys.add("down")
        def move(event: KeyPressEvent) -> None:
            self.cursor = (self.cursor + (-1 if event.key_sequence[0].key == "up" else 1)) % len(self.values)

        @keys.add(" ")
        def tick(event: KeyPressEvent) -> None:
            self.ticked ^= {self.values[self.cursor]}

        @keys.add("enter")
        def accept(event: KeyPressEvent) -> None:
            ticked = [value for value in self.values if value in self.ticked]
            if picked := ticked if self.several else [self.values[self.cursor]]:
                event.app.exit(result=picked)

        @keys.add("c-c")
        @keys.add("c-d")
        def leave(event: KeyPressEvent) -> None:
            event.app.exit(exception=EOFError)

        return keys
