"""The messages that lessons, replays and reviews add to the protocol. docs/web.md describes them."""

from dataclasses import dataclass

from forgehall import Data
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
    """To the server: step through a record from the side of `seat`, beginning after `place` choices.

    With `review`, the server reviews the game meanwhile.
    """

    record: bytes
    seat: int | None = None
    place: int = 0
    review: bool = False


@dataclass(frozen=True, slots=True)
class Place(Message):
    """To the viewer: how many choices have been made in the position on show."""

    place: int


@dataclass(frozen=True, slots=True)
class Progress(Message):
    """To the viewer: the share of the review that is `done`, or that it `waits` for other reviews."""

    done: float
    waits: bool = False


@dataclass(frozen=True, slots=True)
class Reviewed(Message):
    """To the viewer: the review, as `forgehall review --json` gives it."""

    summary: dict[str, Data]


@dataclass(frozen=True, slots=True)
class Unreviewed(Message):
    """To the viewer: why there is no review. The replay goes on."""

    cause: str
    remedy: str


@dataclass(frozen=True, slots=True)
class Retry(Message):
    """To the server: go back to the marked decision at `place`, or with none, to the replay. It answers in kind."""

    place: int | None = None
