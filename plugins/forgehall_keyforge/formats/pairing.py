"""Starts one game between two decks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from forgehall import Chance, Event

from ..model.deck import Deck
from ..model.ruleset import Ruleset
from ..session.running.dealing import new_board
from ..session.state import Duel


class Pairing(NamedTuple):
    """The players. A seat's `handicap` replaces the chains of whatever deck it plays."""

    ruleset: Ruleset
    names: tuple[str, ...]
    first: int | None
    handicaps: tuple[int | None, ...]

    def duel(self, decks: Sequence[Deck], chance: Chance, notices: Iterable[str] = (), *, silent: bool) -> Duel:
        first = chance.below(2) if self.first is None else self.first
        chained = [
            deck if chains is None else replace(deck, chains=chains)
            for deck, chains in zip(decks, self.handicaps, strict=True)
        ]
        duel = Duel(new_board(self.ruleset, self.names, chained, chance, first), silent=silent)
        if not silent:
            duel.latest = [*[Event(notice, "notice") for notice in notices], *duel.latest]
        return duel

    def line_up(self, decks: Sequence[Deck]) -> list[str]:
        return [f"{name} plays {deck.name}." for name, deck in zip(self.names, decks, strict=True)]
