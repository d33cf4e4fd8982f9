"""Starts one game between two decks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from forgehall import Chance, Data, Event

from ..model.deck import Deck
from ..model.ruleset import Ruleset
from ..session.running.dealing import new_board
from ..session.running.leases import Lease
from ..session.state import Duel
from ..session.storing.snapshots import restore_snapshot


class Pairing(NamedTuple):
    """The players. A seat's `handicap` replaces the chains of whatever deck it plays.

    With `open_lists`, each knows which cards the other's deck has. Release 1.0.0 began a `legacy` game.
    """

    ruleset: Ruleset
    names: tuple[str, ...]
    first: int | None
    handicaps: tuple[int | None, ...]
    open_lists: bool = True
    legacy: bool = False

    def duel(self, decks: Sequence[Deck], chance: Chance, notices: Iterable[str] = (), *, silent: bool) -> Duel:
        first = chance.below(2) if self.first is None else self.first
        chained = [
            deck if chains is None else replace(deck, chains=chains)
            for deck, chains in zip(decks, self.handicaps, strict=True)
        ]
        board = new_board(self.ruleset, self.names, chained, chance, first)
        board.open_lists, board.legacy = self.open_lists, self.legacy
        duel = Duel.from_lease(Lease(board), silent=silent)
        if not silent:
            duel.now.news[:0] = [Event(notice, "notice") for notice in notices]
        return duel

    def restored_duel(self, snapshot: Data) -> Duel:
        board = restore_snapshot(self.ruleset, self.names, snapshot)
        board.open_lists, board.legacy = self.open_lists, self.legacy
        return Duel(board)

    def line_up(self, decks: Sequence[Deck]) -> list[str]:
        return [f"{name} plays {deck.name}." for name, deck in zip(self.names, decks, strict=True)]
