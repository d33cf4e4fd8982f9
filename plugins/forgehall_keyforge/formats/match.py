"""What the formats with decisions of their own share."""

import pickle
from abc import abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Self

from forgehall import Chance, Data, Event, IllegalMove, Move, Option, Outlook, Purpose, Result, State, View

from ..decks.stored import to_data
from ..model.deck import Deck
from ..session.pickling import pickled
from ..session.state import Duel
from .dealt import dealt_deck
from .pairing import Pairing


class Match(State):
    """A run of stages. Each is a `duel`, or with none an interlude in which `chooser` decides.

    A stage starts a turn of its own, so that a record takes a snapshot of it. Apart from the duel, attributes are
    replaced and never changed, so a copy shares them.
    """

    def __init__(self, pairing: Pairing, seed: int, decks: Sequence[Deck], *, silent: bool = False) -> None:
        self.pairing, self.seed, self.decks, self.silent = pairing, seed, tuple(decks), silent
        self.duel: Duel | None = None
        self.chooser = 0
        self.latest: tuple[Event, ...] = ()
        self.before = (0, 0, 0)  # The turns, moves and disclosures of earlier stages.
        self._count()

    @abstractmethod
    def _offers(self) -> dict[Move, Option]:
        """Return the interlude's moves."""

    @abstractmethod
    def _question(self) -> str: ...

    @abstractmethod
    def _purpose(self) -> Purpose: ...

    @abstractmethod
    def _choose(self, move: Move) -> None:
        """Make a move of the interlude."""

    @abstractmethod
    def _show(self, seat: int | None) -> View:
        """Build the view of the interlude."""

    @abstractmethod
    def _progress(self) -> list[int]:
        """Return what a snapshot needs beside the decks and the duel."""

    @abstractmethod
    def _resume(self, progress: Sequence[int]) -> None: ...

    def _after_game(self, result: Result) -> None:
        """Begin the next stage, if there is one."""

    def moves(self) -> Sequence[Move]:
        return self.duel.moves() if self.duel else list(self._offers())

    def lively_moves(self) -> Sequence[Move]:
        return self.duel.lively_moves() if self.duel else self.moves()

    def foregone(self) -> Move | None:
        return self.duel.foregone() if self.duel else super().foregone()

    def preferences(self) -> Sequence[float] | None:
        return self.duel.preferences() if self.duel else None

    def outlook(self, move: Move, turns: int) -> Outlook:
        """The way to win a match is to win the game at hand."""
        return self.duel.outlook(move, turns) if self.duel else super().outlook(move, turns)

    def purpose(self) -> Purpose:
        return self.duel.purpose() if self.duel else self._purpose()

    def in_sight(self, seat: int) -> Collection[str]:
        return self.duel.in_sight(seat) if self.duel else ()

    def options(self) -> Sequence[Option]:
        return self.duel.options() if self.duel else list(self._offers().values())

    def move_named(self, name: str) -> Move:
        return self.duel.move_named(name) if self.duel else super().move_named(name)

    def prompt(self) -> str:
        return self.duel.prompt() if self.duel else self._question()

    def apply(self, move: Move) -> None:
        if self.duel:
            self.duel.apply(move)
            self.latest = tuple(self.duel.news())
            if result := self.duel.result():
                self._after_game(result)
        elif move in self.moves():
            self.latest = ()
            self.before = (self.before[0], self.before[1] + 1, self.before[2])
            self._choose(move)
        else:
            raise IllegalMove("That is not a legal move now.", "Pick one of the options.")
        self._count()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.duel = self.duel and self.duel.copy()
        return twin

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.copy()

    def __getstate__(self) -> bytes:
        return pickled(self.pairing.ruleset, self.__dict__)

    def __setstate__(self, data: bytes) -> None:
        self.__dict__.update(pickle.loads(data))

    def resample(self, seat: int, chance: Chance) -> Self:
        twin = self.copy()
        twin.silent, twin.latest, twin.seed = True, (), chance.below(1 << 62)
        twin.duel = self.duel and self.duel.resample(seat, chance)
        return twin

    def result(self) -> Result | None:
        return self.duel.result() if self.duel else None

    def view(self, seat: int | None) -> View:
        return self.duel.view(seat) if self.duel else self._show(seat)

    def news(self) -> Sequence[Event]:
        return self.latest

    def answer(self, seat: int | None, topic: str, words: str) -> str:
        if self.duel:
            return self.duel.answer(seat, topic, words)
        return " ".join(self._show(seat).notes) if topic == "why" else ""

    def answer_facts(self, seat: int | None, topic: str, words: str) -> dict[str, Data]:
        return self.duel.answer_facts(seat, topic, words) if self.duel else {}

    def used(self, seat: int) -> Iterable[str]:
        return self.duel.used(seat) if self.duel else ()

    def game_at_hand(self) -> State:
        return self.duel or self

    def faults(self) -> Iterable[str]:
        return self.duel.faults() if self.duel else ()

    def snapshot(self) -> Data:
        return {
            "match": self._progress(),
            "decks": [to_data(deck, ruleset=self.pairing.ruleset) for deck in self.decks],
            "before": list(self.before),
            "duel": self.duel and self.duel.snapshot(),
        }

    @classmethod
    def restored(cls, pairing: Pairing, seed: int, snapshot: Data) -> Self:
        match = object.__new__(cls)
        Match.__init__(match, pairing, seed, [dealt_deck(each, pairing.ruleset)[0] for each in snapshot["decks"]])
        turns, moves, disclosures = map(int, snapshot["before"])
        match.before = (turns, moves, disclosures)
        if snapshot["duel"]:
            match.duel = pairing.restored_duel(snapshot["duel"])
        match._resume([int(each) for each in snapshot["match"]])
        match._count()
        return match

    def _begin(self, duel: Duel | None) -> None:
        """Move on to a duel, or with None to an interlude."""
        moves = self.before[1] + (self.duel.moves_made if self.duel else 0)
        disclosures = self.before[2] + (self.duel.disclosures if self.duel else 0)
        self.before, self.duel = (self.turn + 1, moves, disclosures + 1), duel
        self.latest += tuple(duel.news()) if duel else ()

    def _tell(self, text: str, secret: str = "") -> None:
        """Log a sentence. The chooser is told `secret` in its place."""
        if not self.silent:
            self.latest += (Event(text, "notice", secret, self.chooser if secret else None),)

    def _count(self) -> None:
        duel = self.duel
        turns, moves, disclosures = (duel.turn, duel.moves_made, duel.disclosures) if duel else (0, 0, 0)
        self.turn, self.moves_made = self.before[0] + turns, self.before[1] + moves
        self.disclosures = self.before[2] + disclosures
        self.decisions_this_turn = duel.decisions_this_turn if duel else 0
        self.seat, self.mid_move = (duel.seat, duel.mid_move) if duel else (self.chooser, False)
