"""The messages that lessons and replays add to the protocol. docs/web.md describes them."""

from dataclasses import dataclass

from forgehall.protocol import Message

MOST_RECORD_BYTES = 4 * 2**20


@dataclass(frozen=True, slots=True)
class Learn(Message):
    """To the server: begin a lesson, with its first `step` steps made."""

    game: str
    lesson: str
    step: int = 0


@dataclass(frozen=True, slots=True)
class Guide(Message):
    """To the learner: what to read, and then the `option` to pick or the command `words` to see carried out."""

    step: int
    steps: int
    text: str
    words: str = ""
    option: str = ""


@dataclass(frozen=True, slots=True)
class Proceed(Message):
    """To the server: the step that is no move has been seen."""


@dataclass(frozen=True, slots=True)
class Replay(Message):
    """To the server: step through a record from the side of `seat`, beginning after `place` choices."""

    record: bytes
    seat: int | None = None
    place: int = 0


@dataclass(frozen=True, slots=True)
class Place(Message):
    """To the viewer: how many choices have been made in the position on show."""

    place: int
