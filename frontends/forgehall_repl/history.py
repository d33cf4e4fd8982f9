"""The lines that a player typed, kept from game to game."""

from collections.abc import Iterable
from contextlib import suppress

from prompt_toolkit.history import History

from forgehall import printable, user_folder

MOST_KEPT = 500


class SavedHistory(History):
    """A line to each entry of one file. Play goes on if the file cannot be read or written."""

    def __init__(self) -> None:
        super().__init__()
        self._path = user_folder("history") / "typed.txt"

    def load_history_strings(self) -> Iterable[str]:
        lines: list[str] = []
        with suppress(OSError):
            lines = self._path.read_text("utf-8", "replace").splitlines()
            if len(lines) > 2 * MOST_KEPT:
                self._path.write_text("".join(f"{line}\n" for line in lines[-MOST_KEPT:]), "utf-8")
        return [printable(line) for line in reversed(lines[-MOST_KEPT:])]

    def store_string(self, string: str) -> None:
        words = string.split()
        if string.strip().isdecimal() or "say" in string.lower().replace(";", " ").split():
            return  # A number means nothing in another game, and talk is private.
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                file.write(printable(" ".join(words)) + "\n")
