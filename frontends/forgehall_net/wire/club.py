"""The messages of the lobby and of events. docs/protocol.md describes them all."""

from dataclasses import dataclass, field

from forgehall import Data
from forgehall.protocol import Message

SWISS, ROUND_ROBIN = SYSTEMS = ("swiss", "round-robin")
SIGNING_UP, PLAYING, FINISHED = "signing-up", "playing", "finished"
WIN, LOSS, DRAW, BOTH_LOSE = CORRECTIONS = ("win", "loss", "draw", "both-lose")


@dataclass(frozen=True, slots=True)
class Browse(Message):
    """To the server: which tables are listed? With `follow`, send them again whenever they change."""

    follow: bool = False


@dataclass(frozen=True, slots=True)
class Listing:
    """A listed table. `names` are those of the seats that are taken."""

    code: str
    game: str
    expansions: tuple[str, ...]
    names: tuple[str, ...]
    free_seats: int
    clock: int = 0


@dataclass(frozen=True, slots=True)
class Listings(Message):
    """To the client: the answer to `Browse`, tables with a free seat first."""

    tables: tuple[Listing, ...]


@dataclass(frozen=True, slots=True)
class Plan:
    """What an organiser decides. No `rounds` means as many as the players need. Times are seconds, or 0 for none."""

    game: str
    title: str = ""
    expansions: tuple[str, ...] | None = None
    settings: dict[str, Data] = field(default_factory=dict)
    system: str = SWISS
    rounds: int = 0
    clock: int = 0
    round_limit: int = 0


@dataclass(frozen=True, slots=True)
class Organise(Message):
    """To the server: make an event, which `token` directs."""

    token: str
    plan: Plan


@dataclass(frozen=True, slots=True)
class Follow(Message):
    """To the server: send an event's standings, now and whenever they change."""

    code: str
    tokens: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Enter(Message):
    """To the server: sign up. `token` will hold the player's seat at each of their tables."""

    code: str
    token: str
    name: str = ""
    settings: dict[str, Data] = field(default_factory=dict)
    bot: str = ""


@dataclass(frozen=True, slots=True)
class Start(Message):
    """To the server, from the organiser: end the sign-up and pair the first round."""

    code: str
    token: str


@dataclass(frozen=True, slots=True)
class Drop(Message):
    """To the server, from that player or the organiser: take a player out of the event."""

    code: str
    token: str
    player: str


@dataclass(frozen=True, slots=True)
class Correct(Message):
    """To the server, from the organiser: set how a player's match of a round ended."""

    code: str
    token: str
    round: int
    player: str
    result: str


@dataclass(frozen=True, slots=True)
class Export(Message):
    """To the server: write out an event's "standings" or "matches" as CSV, or all of it as "json"."""

    code: str
    form: str


@dataclass(frozen=True, slots=True)
class Exported(Message):
    """To the client: the answer to `Export`."""

    content: bytes


@dataclass(frozen=True, slots=True)
class Match:
    """Two players, or one with a bye. `results` has a "win", "loss" or "draw" for each, once it is decided."""

    round: int
    players: tuple[str, ...]
    results: tuple[str, ...] = ()
    code: str = ""
    note: str = ""


@dataclass(frozen=True, slots=True)
class Standing:
    """One player's line. A bye is among the `wins` too. The last three are the tie-breaks, in order."""

    rank: int
    name: str
    deck: str
    bot: str
    dropped: bool
    points: int
    wins: int
    draws: int
    losses: int
    byes: int
    schedule: float
    head_to_head: int
    beaten: int


@dataclass(frozen=True, slots=True)
class Standings(Message):
    """To the client: an event as it stands. `you` names the player whose token was sent, if any."""

    plan: Plan
    stage: str
    round: int
    players: tuple[Standing, ...]
    matches: tuple[Match, ...]
    scoring: str
    round_left: int | None = None
    you: str = ""
    organiser: bool = False
