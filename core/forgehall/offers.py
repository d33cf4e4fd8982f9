"""What plugins hand to the hooks. Each is cheap to make: the heavy part loads when it is called for."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from .chance import Chance
from .coaching import Coach
from .contract import Move, Rules, Setup, Sight
from .protocol import Connection


@dataclass(frozen=True)
class Expansion:
    """An addition to a game. Each game defines a subclass that carries the content."""

    id: str
    title: str
    requires: tuple[str, ...] = ()


@dataclass(frozen=True)
class Setting:
    """A set-up option of a game, `--NAME` on the command line. One that is `per_seat` is given once for each seat."""

    name: str
    help: str
    metavar: str = "TEXT"
    per_seat: bool = False


@dataclass(frozen=True)
class Game:
    """A game. `assemble` gets the chosen expansions, sorted by id. The lowest `order` is the default game."""

    id: str
    title: str
    seats: range
    assemble: Callable[[Sequence[Expansion]], Rules]
    settings: tuple[Setting, ...] = ()
    order: int = 100


@dataclass(frozen=True)
class Bot:
    """A player of any game. It keeps no memory, so a seed repeats. The lowest `order` is the default opponent."""

    id: str
    summary: str
    choose: Callable[[Sight, Chance], Move]
    order: int = 100
    coach: Coach | None = None


@dataclass(frozen=True)
class Frontend:
    """A way for people to sit at a table. `sit` gets a connection for each of their seats, and returns on leaving."""

    id: str
    summary: str
    sit: Callable[[Sequence[Connection]], Awaitable[None]]


@dataclass(frozen=True)
class Launch:
    """The set-up options of a command, checked. Each of `seats` is "me", "remote" or the id of a bot."""

    rules: Rules
    setup: Setup
    seats: tuple[str, ...]


@dataclass(frozen=True)
class Command:
    """A subcommand; an `id` of two words goes into a group. `load` returns a `click.Command`.

    Its context's `obj` is the `Registry`. With `default_seats` it also gets the GAME argument and the set-up
    options, as a `launch` parameter; there, "bot" stands for the default opponent, and the last entry fills up.
    """

    id: str
    summary: str
    load: Callable[[], object]
    default_seats: tuple[str, ...] = ()
