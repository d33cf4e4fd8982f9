"""What the dialogue needs from a screen or a stream."""

from collections.abc import Callable
from typing import Protocol


class Display(Protocol):
    def say(self, text: str, kind: str) -> None:
        """Show a "reply", an "error", a "question", a "notice", "chat", or what was left "undone" as others move."""

    def follow(self, describe: Callable[[], str]) -> None:
        """Show a reply about the table, and describe it afresh for as long as it stays in sight."""

    def offer_again(self, line: str) -> None:
        """Make it easy to type `line`, which was left undone."""

    def refresh(self) -> None:
        """Catch up with the session."""

    def retract(self, standing: int) -> None:
        """Forget all but the first `standing` events."""

    def show_table(self) -> None: ...

    def show_log(self) -> None: ...
