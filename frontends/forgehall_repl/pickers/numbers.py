"""Menus as numbered lines of text."""

from collections.abc import Mapping

from forgehall import fold, printable

from ..streams import attended, read_line


class Picker:
    """Choices map a value to its label. Each question raises `EOFError` if the user leaves."""

    def one(self, question: str, choices: Mapping[str, str]) -> str:
        """Ask for one value, unless there is only one. The first is the default."""
        return self._pick(question, choices, several=False)[0] if len(choices) > 1 else next(iter(choices))

    def some(self, question: str, choices: Mapping[str, str]) -> list[str]:
        """Ask for one value or more. The default is all."""
        return self._pick(question, choices, several=True)

    def text(self, question: str) -> str:
        print(printable(question), end="" if attended() else "\n", flush=True)
        if (line := read_line()) is None:
            raise EOFError
        return line

    def _pick(self, question: str, choices: Mapping[str, str], *, several: bool) -> list[str]:
        values = list(choices)
        print(question, *(printable(f"{n:>3}. {label}") for n, label in enumerate(choices.values(), 1)), sep="\n")
        known = {fold(value): value for value in values} | {str(n): value for n, value in enumerate(values, 1)}
        while line := self.text("Type numbers, or Enter for all: " if several else "Type a number, or Enter for 1: "):
            typed = [fold(word) for word in line.replace(",", " ").split()] if several else [fold(line)]
            if typed and all(word in known for word in typed):
                return list(dict.fromkeys(known[word] for word in typed))
            print(f"Choose from 1 to {len(values)}.")
        return values if several else values[:1]
