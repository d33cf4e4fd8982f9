"""What a seat is shown, in words that fit any game."""

from dataclasses import dataclass, field
from typing import Any

Data = Any
"""Plain data, as msgpack carries it: None, booleans, numbers, text, bytes, lists, and maps with text keys."""


@dataclass(frozen=True, slots=True)
class Badge:
    """A small fact, such as "3 damage". `short` is for tight spaces; `tone` is "", "good", "bad" or "alert"."""

    text: str
    short: str = ""
    tone: str = ""


@dataclass(frozen=True, slots=True)
class Piece:
    """One visible thing. Its `id` is unique in the view and lasts while the thing stays visible.

    `colour` is "#rrggbb" or empty; neighbours with one `group` are shown together under it; a `spent` piece is dimmed.
    Of a `detail` with several lines the first gives the bare facts, and may be left out beside the badges.
    """

    id: str
    name: str
    badges: tuple[Badge, ...] = ()
    detail: str = ""
    colour: str = ""
    group: str = ""
    spent: bool = False


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Row:
    """Pieces in order, and how many more are `hidden`. A `folded` row shows only its size until it is inspected."""

    title: str
    pieces: tuple[Piece, ...] = ()
    hidden: int = 0
    folded: bool = False


@dataclass(frozen=True, slots=True)
class Area:
    """One seat's side of the table, or with no `seat` a shared part of it."""

    title: str
    seat: int | None = None
    badges: tuple[Badge, ...] = ()
    rows: tuple[Row, ...] = ()


@dataclass(frozen=True, slots=True)
class View:
    """All that a seat may know, top to bottom.

    `notes` are the lasting effects in force. `queries` maps the game's own questions to a line of help for each.
    `facts` says the same for programs, in the game's own terms. Views may share their parts, so change none.
    """

    headline: str
    areas: tuple[Area, ...] = ()
    notes: tuple[str, ...] = ()
    queries: dict[str, str] = field(default_factory=dict)
    facts: dict[str, Data] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Event:
    """A sentence of the log. The seat `confidant` is told `secret` in its place. Kind "turn" opens a turn."""

    text: str
    kind: str = ""
    secret: str = ""
    confidant: int | None = None

    def told_to(self, seat: int | None) -> "Event":
        if self.confidant is None and not self.secret:
            return self
        return Event(self.secret if seat is not None and seat == self.confidant else self.text, self.kind)


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move, described.

    `name` is unique in its decision and means the same in every release. `words` is what a player types, in lower
    case and unique too. `then` lists the words that may follow on the same line, to answer the move's first question
    (it is not asked when there is just one). A frontend asks once before it sends an option that has a `warning`.
    """

    name: str
    words: str
    text: str
    then: tuple[str, ...] = ()
    warning: str = ""


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended: the winning seats, and a sentence that says so."""

    winners: tuple[int, ...]
    text: str
