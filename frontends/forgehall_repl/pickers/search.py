"""Narrows a menu by what was typed."""

from collections.abc import Mapping

from forgehall import fold


class Search:
    def __init__(self, choices: Mapping[str, str]) -> None:
        self._choices = choices
        self._folded: dict[str, str] = {}

    def matches(self, typed: str) -> list[str]:
        """Return the values for which each typed word starts a word of the value or of its label."""
        words = [f" {word}" for word in fold(typed).split()]
        if not words:
            return list(self._choices)
        if not self._folded:
            self._folded = {value: f" {fold(f'{value} {label}')}" for value, label in self._choices.items()}
        return [value for value, text in self._folded.items() if all(word in text for word in words)]
