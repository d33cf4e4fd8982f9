"""The messages that a socket needs besides those of a table. docs/protocol.md describes them all."""

from dataclasses import dataclass, field

from forgehall import Data, ForgehallError, protocol
from forgehall.protocol import Message, Refusal


@dataclass(frozen=True, slots=True)
class Hello(Message):
    """Both ways, first. The client names the highest version it speaks, and the server the one to use."""

    version: int


@dataclass(frozen=True, slots=True)
class Open(Message):
    """To the server: make a table. Each of `seats` is "remote" or a bot. No `expansions` means all of them.

    A `listed` table is shown in the lobby. With a `clock`, each person has that many seconds for the game.
    """

    game: str
    seats: tuple[str, ...]
    names: tuple[str, ...] = ()
    expansions: tuple[str, ...] | None = None
    settings: dict[str, Data] = field(default_factory=dict)
    listed: bool = False
    clock: int = 0


@dataclass(frozen=True, slots=True)
class Opened(Message):
    """To the client: the table or event is stored. `listed` and `clock` repeat what was granted.

    An event has a `link` for browsers, if the server serves them.
    """

    code: str
    listed: bool = False
    clock: int = 0
    link: str = ""


@dataclass(frozen=True, slots=True)
class Look(Message):
    """To the server: what is played at this table?"""

    code: str


@dataclass(frozen=True, slots=True)
class Lobby(Message):
    """To the client: the answer to `Look`."""

    game: str
    expansions: tuple[str, ...]
    free_seats: tuple[int, ...]
    names: tuple[str, ...] = ()
    bots: tuple[str, ...] = ()
    clock: int = 0


@dataclass(frozen=True, slots=True)
class Join(Message):
    """To the server: take a seat, go back to one, or watch.

    The client makes up `token`, so that it can repeat a join whose welcome was lost. `former` are the tokens of
    earlier runs, which may belong to another player at the same computer.
    """

    code: str
    token: str = ""
    former: tuple[str, ...] = ()
    name: str = ""
    seat: int | None = None
    settings: dict[str, Data] = field(default_factory=dict)
    bot: str = ""
    watch: bool = False


@dataclass(frozen=True, slots=True)
class Welcome(Message):
    """To the client: its seat, or None for a watcher, and the token that holds the seat."""

    seat: int | None
    token: str = ""


@dataclass(frozen=True, slots=True)
class Finished(Message):
    """To a seat, just before the update that ends a game: the game's record file."""

    record: bytes


@dataclass(frozen=True, slots=True)
class Rematch(protocol.Rematch):
    """To the server: play again. With `swap`, each seat's settings, such as its deck, pass to the next seat."""

    swap: bool = False


@dataclass(frozen=True, slots=True)
class Score(Message):
    """To the client: how many games each seat has won at this table."""

    wins: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Ping(Message):
    """Both ways: answer with `Pong`, once all earlier messages are dealt with."""


@dataclass(frozen=True, slots=True)
class Pong(Message):
    """Both ways: the answer to `Ping`."""


class Refused(ForgehallError):
    """A `Refusal`, raised."""

    def __init__(self, code: str, cause: str, remedy: str = "") -> None:
        super().__init__(cause, remedy)
        self.code = code
        self.refusal = Refusal(code, cause, remedy)
