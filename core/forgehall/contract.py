"""The contract between a game and everything that plays, shows or stores it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from .chance import Chance
from .errors import ForgehallError, IllegalMove, UsageError
from .view import Data, Event, Option, Purpose, Result, View

Move = Any
"""A game's own cheap token for a legal move. It is valid in copies and resamples of the state that listed it."""


@dataclass(frozen=True, slots=True)
class Setup:
    """All that decides how a game starts. It comes from strangers too, so it holds contents and never a path.

    `settings` has what `Rules.read_setting` returned; a setting for each seat is a list, with None for the default.
    """

    game: str
    names: tuple[str, ...]
    seed: int = 0
    expansions: tuple[str, ...] = ()
    settings: dict[str, Data] = field(default_factory=dict)


class Outlook(NamedTuple):
    """A seat's `chance` to win, and the `work` that finding it took, in units of some 10 microseconds."""

    chance: float
    work: int


class State(ABC):
    """A game in progress: plain state and one pending decision."""

    seat: int | None
    """Who decides now; None once the game is over."""
    turn: int
    """Grows by one at the start of each turn."""
    moves_made: int
    """How many whole moves have been begun. The questions inside a move do not count."""
    mid_move: bool
    """Whether the decision is a question inside a move that this seat began."""
    disclosures: int
    """Grows whenever chance is used or something hidden is seen. Undo between people stops there."""
    decisions_this_turn: int = 0
    """How many decisions this turn has had, if the game counts them. A bot spreads its thought by it."""

    @abstractmethod
    def moves(self) -> Sequence[Move]:
        """Return the legal moves: at least one until the game is over."""

    @abstractmethod
    def apply(self, move: Move) -> None:
        """Make a move and run to the next decision. Raise `IllegalMove`, changing nothing, if it is not legal."""

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def resample(self, seat: int, chance: Chance) -> Self:
        """Return a silent copy in which all that `seat` cannot know, future chance included, is drawn afresh."""

    @abstractmethod
    def result(self) -> Result | None: ...

    @abstractmethod
    def judge(self, seat: int) -> float:
        """Estimate the seat's chance to win, from 0 to 1. A finished game gives exactly 1 to a winner, else 0."""

    @abstractmethod
    def prompt(self) -> str:
        """Word the pending decision for the seat that makes it."""

    @abstractmethod
    def options(self) -> Sequence[Option]:
        """Describe `moves()`, in the same order."""

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """Build what `seat` may know. None is a watcher."""

    @abstractmethod
    def news(self) -> Sequence[Event]:
        """Return what happened since the previous decision. A silent game has none."""

    @abstractmethod
    def snapshot(self) -> Data:
        """Return the position at the start of this turn, for `Rules.restore`. It is called when `turn` changes."""

    def purpose(self) -> Purpose:
        """Say for programs what `prompt` says for people."""
        return Purpose()

    def foregone(self) -> Move | None:
        """Return a move to make without asking, if there is only one or the answer cannot matter."""
        moves = self.moves()
        return moves[0] if len(moves) == 1 else None

    def in_sight(self, seat: int) -> Collection[str]:
        """Name the things that the seat sees now, and that could be hidden from it at another time.

        Gaining one is a disclosure, whether or not the rules count it in `disclosures`.
        """
        return ()

    def lively_moves(self) -> Sequence[Move]:
        """Return the moves that neither pass nor waste something, or all if there are none."""
        return self.moves()

    def play_randomly(self, chance: Chance, most_moves: int) -> None:
        """Pick among the lively moves until the game ends or `most_moves` more are made. Override it only for speed."""
        limit = self.moves_made + most_moves
        while self.seat is not None and (self.moves_made < limit or self.mid_move):
            moves = self.lively_moves()
            self.apply(chance.pick(moves) if len(moves) > 1 else moves[0])

    def preferences(self) -> Sequence[float] | None:
        """Score `moves()` by the game's own quick policy, if it has one, from what the deciding seat may know."""
        return None

    def play_quickly(self, most_moves: int) -> None:
        """Make the preferred moves until the game ends or `most_moves` more are made. Override it only for speed."""
        limit = self.moves_made + most_moves
        while self.seat is not None and (self.moves_made < limit or self.mid_move):
            scores = self.preferences() or [0.0]
            self.apply(self.moves()[scores.index(max(scores))])

    def outlook(self, move: Move, turns: int) -> Outlook:
        """In a copy, make a move and play quickly until `turns` turns have ended; then judge it for the mover."""
        assert self.seat is not None, "a finished game has no move"
        twin, work = self.copy(), 10
        twin.apply(move)
        while twin.seat is not None and twin.turn < self.turn + turns and work < 1000 * turns:
            twin.play_quickly(1)
            work += 10
        return Outlook(twin.judge(self.seat), work)

    def answer(self, seat: int | None, topic: str, words: str) -> str:
        """Answer a player's question from what that seat may know, or return "" for no answer.

        The topics are "why", "refusal" (why the typed `words` are no legal move) and those in `View.queries`.
        """
        return ""

    def answer_facts(self, seat: int | None, topic: str, words: str) -> dict[str, Data]:
        """Say for programs what `answer` says for people."""
        return {}

    def used(self, seat: int) -> Iterable[str]:
        """Name what the seat has put to use so far, for statistics over many games."""
        return ()

    def measures(self, seat: int) -> Mapping[str, int]:
        """Count, by name, the few public things that show how a seat is doing. A review draws them."""
        return {}

    def achieved(self, before: Self, seat: int) -> Sequence[str]:
        """Say what the seat's moves since `before` have done, in phrases such as "leaves you 7 points"."""
        return ()

    def may_win_this_turn(self) -> bool:
        """Whether it is worth searching for moves by which the deciding seat wins before its turn is over."""
        return True

    def game_at_hand(self) -> "State":
        """Return the game being played, if this is a match of several. Its moves are the match's."""
        return self

    def faults(self) -> Iterable[str]:
        """Name each broken invariant. Test kits call this after every move."""
        return ()

    def move_named(self, name: str) -> Move:
        for move, option in zip(self.moves(), self.options(), strict=True):
            if option.name == name:
                return move
        raise IllegalMove(f"{name[:80]!r} is not one of the options.", "Pick one from the latest decision.")


@dataclass(frozen=True, slots=True)
class Lesson:
    """A guided game from a `position` (see `Rules.arrange`), for seat 0.

    Each step is what the guide says and what the learner then types, a move or a command. Other seats type `replies`
    in order, and a bot plays for them once those run out. The seed is 0, and every installed expansion is in use.
    """

    id: str
    title: str
    position: dict[str, Data]
    steps: tuple[tuple[str, str], ...]
    closing: str
    replies: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Entry:
    """A piece that players may search for. `tags` maps each facet, such as "type", to its values."""

    name: str
    text: str
    tags: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)


class Encoding(ABC):
    """A game as numbers, for programs that learn. It names all its `actions` and `features` once, in a fixed order."""

    actions: Sequence[str]
    features: Sequence[str]

    @abstractmethod
    def name_moves(self, state: State) -> Sequence[str]:
        """Name each of `state.moves()`. A name that is repeated, or is not among the `actions`, gets a spare action."""

    @abstractmethod
    def observe(self, state: State, seat: int) -> Mapping[str, float]:
        """Give the features that are not 0, from what the seat may know."""


class Rules(ABC):
    """A game assembled with its chosen expansions. It is immutable, and starts any number of games."""

    @abstractmethod
    def start(self, setup: Setup, *, silent: bool = False) -> State:
        """Start a game, or raise a `ForgehallError` for bad settings. It reads no file and fetches nothing."""

    @abstractmethod
    def restore(self, setup: Setup, snapshot: Data) -> State:
        """Go on from a `State.snapshot` of this or any earlier release."""

    def arrange(self, setup: Setup, position: Mapping[str, Data]) -> State:
        """Start from a position that a person wrote, as read from a TOML file."""
        raise UsageError("This game cannot start from a position.", "Leave out --position.")

    def as_dealt(self, setup: Setup, *, legacy: bool = False, arranged: bool = False) -> dict[str, Data]:
        """Return the settings with all written out that a generator or a default would supply at the start.

        A record stores them, and its game starts from them ever after. For a `legacy` record, which release 1.0.0
        stored without them, return what that release dealt. An `arranged` game starts from a position.
        """
        return setup.settings

    def same_position(self, stored: Data, replayed: Data) -> bool:
        """Whether a snapshot of this or an earlier release shows the same position as one just taken.

        Keys that only one of them has are passed over. Override it if snapshots hold wording, or change their form.
        """
        if isinstance(stored, dict) and isinstance(replayed, dict):
            return all(Rules.same_position(self, stored[key], replayed[key]) for key in stored if key in replayed)
        if isinstance(stored, list | tuple) and isinstance(replayed, list | tuple) and len(stored) == len(replayed):
            return all(Rules.same_position(self, *pair) for pair in zip(stored, replayed, strict=True))
        return bool(stored == replayed)

    def sides(self, setup: Setup, snapshot: Data) -> Sequence[Mapping[str, Sequence[str]]]:
        """Name, by kind, what each seat of a stored game openly plays with. Lists of games show the first kind."""
        return [{} for _ in setup.names]

    def read_setting(self, name: str, text: str) -> Data:
        """Turn what a user typed for a setting into plain data, on their own machine. It may read files.

        A client without the game sends the text itself, or `{"content": bytes}` if the text names a file.
        """
        return text

    def read_all(self, name: str, text: str) -> Sequence[Data | ForgehallError]:
        """Read every value that a text names, as a file may hold many. An error stands for one that cannot be used."""
        return [self.read_setting(name, text)]

    def suggestions(self, name: str) -> Mapping[str, str]:
        """Offer texts for a setting in the launch menu, each with a label. The first is the default."""
        return {}

    def glossary(self) -> Mapping[str, str]:
        """Explain the game's terms and pieces, by name."""
        return {}

    def catalogue(self) -> Sequence[Entry]:
        """List the game's pieces, for searching."""
        return ()

    def lessons(self) -> Sequence[Lesson]:
        """Return the guided first game, then the lessons of the expansions."""
        return ()

    def encoding(self, setup: Setup) -> Encoding | None:
        """Encode the games of this set-up, whatever their seed. With None, learners get one made from the views."""
        return None


class Sight:
    """All that a bot gets: the decision, its seat's view, and guesses at the rest."""

    def __init__(self, state: State) -> None:
        assert state.seat is not None, "a finished game has no decision"
        self.__state = state
        self.seat = state.seat

    def moves(self) -> Sequence[Move]:
        return self.__state.moves()

    def lively_moves(self) -> Sequence[Move]:
        return self.__state.lively_moves()

    def options(self) -> Sequence[Option]:
        return self.__state.options()

    def prompt(self) -> str:
        return self.__state.prompt()

    def purpose(self) -> Purpose:
        return self.__state.purpose()

    @property
    def mid_move(self) -> bool:
        return self.__state.mid_move

    def preferences(self) -> Sequence[float] | None:
        return self.__state.preferences()

    def view(self) -> View:
        return self.__state.view(self.seat)

    def guess(self, chance: Chance) -> State:
        """Return a state that agrees with all this seat knows, to play ahead in."""
        return self.__state.resample(self.seat, chance)
