"""Sealed: each player opens several new decks, and plays one of them."""

from collections.abc import Sequence
from math import tanh
from typing import Final, Self

from forgehall import Area, Chance, Move, Option, Purpose, Row, View

from ..decks.census import icon_counts, type_counts
from ..decks.generation import maker_for
from ..decks.stored import to_data
from ..model.deck import Deck
from ..model.definition import CREATURE_TYPE
from .display import deck_area
from .match import Match

LETTERS: Final = "abcdefghi"


class Sealed(Match):
    """`decks` are those of seat 0, then as many of seat 1. Neither sees the other's until both have picked."""

    picks: tuple[int, ...] = ()

    def judge(self, seat: int) -> float:
        if self.duel and self.duel.result():
            return self.duel.judge(seat)
        promises = [_promise(self._opened(each)[pick]) for each, pick in enumerate(self.picks)]
        lead = sum([promise if each == seat else -promise for each, promise in enumerate(promises)])
        return 0.1 + 0.8 * (self.duel.judge(seat) if self.duel else 0.5) + 0.09 * tanh(lead / 20)

    def resample(self, seat: int, chance: Chance) -> Self:
        twin = super().resample(seat, chance)
        if self.duel is None:
            own = self._opened(seat)
            others = tuple([maker_for(self.pairing.ruleset, deck.set).make(chance) for deck in own])
            twin.decks = own + others if seat == 0 else others + own
            twin.picks = self.picks if seat == 0 else (0,) * len(self.picks)
        return twin

    def _opened(self, seat: int) -> tuple[Deck, ...]:
        each = len(self.decks) // 2
        return self.decks[seat * each : (seat + 1) * each]

    def _offers(self) -> dict[Move, Option]:
        offers: dict[Move, Option] = {}
        for place, (letter, deck) in enumerate(zip(LETTERS, self._opened(self.chooser), strict=False)):
            figures = ", ".join(type_counts(deck)[:1] + icon_counts(deck)[:1])
            name, text = f"pick {letter}", f"Deck {letter.upper()}, {deck.name}: {figures}"
            offers["pick", place] = Option(name, name, text, verb="pick", facts={"deck": place, "name": deck.name})
        return offers

    def _question(self) -> str:
        return "Which deck will you play?"

    def _purpose(self) -> Purpose:
        return Purpose("deck")

    def _choose(self, move: Move) -> None:
        name, deck = self.pairing.names[self.chooser], self._opened(self.chooser)[move[1]]
        self.picks += (move[1],)
        self._tell(f"{name} picks a deck.", f"{name} picks {deck.name}.")
        if self.chooser == 0:
            self.chooser = 1
            return
        decks = [self._opened(seat)[pick] for seat, pick in enumerate(self.picks)]
        self._begin(self.pairing.duel(decks, Chance(self.seed), self.pairing.line_up(decks), silent=self.silent))

    def _show(self, seat: int | None) -> View:
        own = () if seat is None else self._opened(seat)
        sealed = [
            Area(name, other, rows=(Row("Decks", hidden=len(self.decks) // 2, folded=True, role="decks"),))
            for other, name in enumerate(self.pairing.names)
            if other != seat
        ]
        opened = [deck_area(f"Deck {LETTERS[place].upper()}", deck, place) for place, deck in enumerate(own)]
        facts = {"format": "sealed", "decks": [to_data(deck) for deck in own]}
        note = "Each player picks one of their decks in secret, and plays one game with it."
        return View(
            f"Sealed: {self.pairing.names[self.chooser]} picks a deck", (*sealed, *opened), (note,), facts=facts
        )

    def _progress(self) -> list[int]:
        return list(self.picks) if self.duel else []

    def _resume(self, progress: Sequence[int]) -> None:
        self.picks = tuple(progress)


def _promise(deck: Deck) -> float:
    """Guess a deck's strength from its bonus icons and creatures, about 0 for a usual one."""
    return sum([card.aember + len(icons) / 2 + (card.type == CREATURE_TYPE) for card, _, icons in deck.slots]) - 28
