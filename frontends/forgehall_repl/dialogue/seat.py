"""What one seat has been told."""

from dataclasses import dataclass, field

from forgehall import Event, View
from forgehall.protocol import Connection, Decision, Message, Update


@dataclass
class Seat:
    """`seen_view` and `seen_events` are how things stood when this seat last began a move."""

    connection: Connection
    update: Update | None = None
    events: list[Event] = field(default_factory=list)
    seen_view: View | None = None
    seen_events: int = 0
    request: str = ""
    awaiting: Message | None = None
    open: bool = True
    waited_from: int | None = None
    """How many events there were when other seats took over, if they have since this one last began a move."""

    @property
    def decision(self) -> Decision | None:
        return self.update.decision if self.update else None

    @property
    def view(self) -> View:
        return self.update.view if self.update else View("")

    @property
    def name(self) -> str:
        return self.name_of(self.update.seat if self.update else None)

    @property
    def turns(self) -> int:
        """How many turns have begun."""
        return sum(event.kind == "turn" for event in self.events)

    @property
    def others_moves(self) -> list[Event]:
        """What has happened since other seats took over."""
        return [] if self.waited_from is None else self.events[self.waited_from :]

    def name_of(self, seat: int | None) -> str:
        names = self.update.names if self.update else ()
        return names[seat] if seat is not None and 0 <= seat < len(names) else "Nobody"

    def take(self, update: Update) -> int:
        """Take in an update, and return how many events stand that a display may have shown, for any seat."""
        known = len(self.events)
        if self.update and self.update.result and not update.result and not self.decision:  # A rematch.
            self.events, self.seen_view = [], None
        standing = max(0, len(self.events) - update.retracted)
        self.events[standing:] = update.events
        self.seen_events = min(self.seen_events, standing)
        if not self.update:  # Of a game that is resumed or joined late, only the last two turns are news.
            self.seen_events = [0, 0, *(n for n, event in enumerate(self.events) if event.kind == "turn")][-2]
            self.seen_view = update.view
            opened = (n for n, event in enumerate(self.events) if event.kind == "turn" and n >= self.seen_events)
            self.waited_from = next(opened, None)
        if self.waited_from is None and update.deciding != update.seat:
            self.waited_from = len(self.events)
        self.update, self.request, self.awaiting = update, "", None
        return standing if standing < known else len(self.events)

    def mark_seen(self) -> None:
        self.seen_view, self.seen_events = self.view, len(self.events)
        self.waited_from = None

    def sees_the_same_as(self, other: "Seat") -> bool:
        return self._pieces() == other._pieces() and self.events == other.events

    def _pieces(self) -> set[tuple[str, str]]:
        return {(piece.id, piece.name) for area in self.view.areas for row in area.rows for piece in row.pieces}
