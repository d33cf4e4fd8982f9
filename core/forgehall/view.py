"""What a seat is shown, in words that fit any game."""

from dataclasses import dataclass, field, replace
from typing import Any

Data = Any
"""Plain data, as msgpack carries it: None, booleans, numbers, text, bytes, lists, and maps with text keys."""


@dataclass(frozen=True, slots=True)
class Badge:
    """A small fact, such as "3 damage". `short` is for tight spaces; `tone` is "", "good", "bad" or "alert".

    For programs, `key` names the fact and `value` gives it, as "damage" and 3.
    """

    text: str
    short: str = ""
    tone: str = ""
    key: str = ""
    value: Data = field(default=None, hash=False)


@dataclass(frozen=True, slots=True)
class Piece:
    """One visible thing. Its `id` is unique in the view and lasts while the thing stays visible.

    `colour` is "#rrggbb" or empty; neighbours with one `group` are shown together under it; a `spent` piece is dimmed.
    Of a `detail` with several lines the first gives the bare facts, and may be left out beside the badges.
    `kind` and `facts` describe it in the game's own terms, and `attached` holds the pieces on or under it. A piece that
    is `face_down` has a face that not every seat can see.
    """

    id: str
    name: str
    badges: tuple[Badge, ...] = ()
    detail: str = ""
    colour: str = ""
    group: str = ""
    spent: bool = False
    kind: str = ""
    facts: dict[str, Data] = field(default_factory=dict, hash=False)
    attached: tuple["Piece", ...] = ()
    face_down: bool = False


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Row:
    """Pieces in order, and how many more are `hidden`. A `folded` row shows only its size until it is inspected.

    `role` says what the row is in the game's own terms, such as "hand".
    """

    title: str
    pieces: tuple[Piece, ...] = ()
    hidden: int = 0
    folded: bool = False
    role: str = ""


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
    """A sentence of the log. The seat `confidant` is told `secret` in its place. Kind "turn" opens a turn.

    For programs, `verb` says what happened, to or by which `seat`, with which `pieces` (by id) and what `amount`, and
    `source` is the piece that caused it. The confidant gets `secret_pieces`, if there are any, in place of `pieces`.
    """

    text: str
    kind: str = ""
    secret: str = ""
    confidant: int | None = None
    verb: str = ""
    seat: int | None = None
    pieces: tuple[str, ...] = ()
    amount: int = 0
    source: str = ""
    secret_pieces: tuple[str, ...] = ()

    def told_to(self, seat: int | None) -> "Event":
        if self.confidant is None and not (self.secret or self.secret_pieces):
            return self
        public = replace(self, secret="", confidant=None, secret_pieces=())
        if seat is None or seat != self.confidant:
            return public
        return replace(public, text=self.secret or self.text, pieces=self.secret_pieces or self.pieces)


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move, described.

    `name` is unique in its decision and means the same in every release. `words` is what a player types, in lower
    case and unique too. `then` lists the words that may follow on the same line, to answer the move's first question
    (it is not asked when there is just one). A frontend asks once before it sends an option that has a `warning`.
    For programs, `verb` is the kind of move or answer, `pieces` are the ids of the pieces that it is about, the one
    that acts first, and `facts` has the rest in the game's own terms.
    """

    name: str
    words: str
    text: str
    then: tuple[str, ...] = ()
    warning: str = ""
    verb: str = ""
    pieces: tuple[str, ...] = ()
    facts: dict[str, Data] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Purpose:
    """What a decision is for: its `kind`, the id of the piece that is its `source`, and `facts` in the game's terms."""

    kind: str = ""
    source: str = ""
    facts: dict[str, Data] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended: the winning seats, and a sentence that says so."""

    winners: tuple[int, ...]
    text: str
