"""Asks before a step that the player may regret."""

from collections.abc import Callable

from .display import Display

YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False}


class Confirmations:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._asked: set[str] = set()
        self._on_yes: Callable[[], None] | None = None

    def was_asked(self, what: str) -> bool:
        return what in self._asked

    def confirm(self, what: str, question: str, action: Callable[[], None], postscript: str = "") -> None:
        """Ask once in each decision before doing `what`."""
        if self.was_asked(what):
            action()
        else:
            self._asked.add(what)
            self._on_yes = action
            self._display.say(f"{question} Type it again, or `yes`, to go ahead. {postscript}".strip(), "question")

    def take(self, word: str) -> bool:
        """Return whether `word` answers the open question. Any other word closes it."""
        on_yes, self._on_yes = self._on_yes, None
        if not on_yes or word not in YES_OR_NO:
            return False
        if YES_OR_NO[word]:
            on_yes()
        else:
            self._asked.clear()
        return True

    def forget(self) -> None:
        self._asked.clear()
        self._on_yes = None
