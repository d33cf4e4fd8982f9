"""Menus as numbered lines of text."""

from collections.abc import Mapping

from forgehall import fold, printable

from ..streams import attended, read_line
from .search import Search

MOST_LISTED = 20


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
        values, search = list(choices), Search(choices)
        numbers = {value: number for number, value in enumerate(values, 1)}
        known = {fold(value): value for value in values} | {str(number): value for value, number in numbers.items()}

        def show(found: list[str]) -> None:
            # The last choice is often the way out, such as "Another".
            listed = found if len(found) <= MOST_LISTED else [*found[: MOST_LISTED - 1], found[-1]]
            print(*(printable(f"{numbers[value]:>3}. {choices[value]}") for value in listed), sep="\n")
            if rest := len(found) - len(listed):
                print(f"There are {rest:,} more. Type words to search them.")

        print(question)
        show(values)
        while line := self.text("Type numbers, or Enter for all: " if several else "Type a number, or Enter for 1: "):
            typed = [fold(word) for word in line.replace(",", " ").split()] if several else [fold(line)]
            if typed and all(word and word in known for word in typed):
                return list(dict.fromkeys(known[word] for word in typed))
            if not line.isdecimal() and (found := search.matches(line)):
                show(found)
            else:
                print(f"Choose from 1 to {len(values)}.")
        return values if several else values[:1]
