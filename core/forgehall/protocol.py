"""The messages between a table and its seats. Each travels as a msgpack map, with its kind under "type"."""

from dataclasses import dataclass, field
from typing import Protocol

from .view import Data, Event, Option, Purpose, Result, View

PROTOCOL_VERSION = 1


@dataclass(frozen=True, slots=True)
class Message:
    """The base of all messages. A message's type is its class name in lower case."""


@dataclass(frozen=True, slots=True)
class Answer(Message):
    """Seat to table: the `Option.name` chosen for decision `number`."""

    number: int
    option: str


@dataclass(frozen=True, slots=True)
class Ask(Message):
    """Seat to table: "why", "refusal", "help", "hint" or one of `View.queries`. It changes nothing."""

    topic: str
    words: str = ""


@dataclass(frozen=True, slots=True)
class Undo(Message):
    """Seat to table: take back my last move, or the half-made one."""


@dataclass(frozen=True, slots=True)
class Redo(Message):
    """Seat to table: make again what was just taken back."""


@dataclass(frozen=True, slots=True)
class Consent(Message):
    """Seat to table: the reply to a `Request`."""

    agree: bool


@dataclass(frozen=True, slots=True)
class Concede(Message):
    """Seat to table: give up the game."""


@dataclass(frozen=True, slots=True)
class Rematch(Message):
    """Seat to host: play again once everyone has asked."""


@dataclass(frozen=True, slots=True)
class Chat(Message):
    """Both ways. The table fills in `sender`."""

    text: str
    sender: str = ""


@dataclass(frozen=True, slots=True)
class Decision:
    """A question to one seat. Its `number` is never used again at that table. An empty line picks any `default`."""

    number: int
    prompt: str
    options: tuple[Option, ...]
    mid_move: bool = False
    default: str = ""
    purpose: Purpose = field(default_factory=Purpose)


@dataclass(frozen=True, slots=True)
class Update(Message):
    """Table to seat: its view, the events since its last update, and its decision if it has one.

    After an undo, `retracted` says how many of the latest events told before are void.
    """

    seat: int | None
    names: tuple[str, ...]
    view: View
    events: tuple[Event, ...] = ()
    decision: Decision | None = None
    deciding: int | None = None
    result: Result | None = None
    retracted: int = 0


@dataclass(frozen=True, slots=True)
class Accepted(Message):
    """Table to seat: the answer to decision `number` is made, and stored if the host stores it."""

    number: int


@dataclass(frozen=True, slots=True)
class Reply(Message):
    """Table to seat: the answer to an `Ask`. A hint names its `options`: the move, then any first answer."""

    topic: str
    text: str
    options: tuple[str, ...] = ()
    facts: dict[str, Data] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Request(Message):
    """Table to seat: another player wants something that needs a `Consent`."""

    text: str


@dataclass(frozen=True, slots=True)
class Notice(Message):
    """To a seat: news about the table or the connection that is no part of the game."""

    text: str


@dataclass(frozen=True, slots=True)
class Refusal(Message):
    """To a seat: its message changed nothing. `code` is for programs; a pending decision still stands."""

    code: str
    cause: str
    remedy: str = ""


TO_TABLE = (Answer, Ask, Undo, Redo, Consent, Concede, Rematch, Chat)
TO_SEAT = (Update, Accepted, Reply, Request, Notice, Refusal, Chat)


class Connection(Protocol):
    """One seat's line to a table, in this process or across a network."""

    async def send(self, message: Message) -> None: ...

    async def receive(self) -> Message | None:
        """Wait for the next message. None means that the table has closed."""
