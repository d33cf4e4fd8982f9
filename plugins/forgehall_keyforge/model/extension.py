"""The rules that a set can add: moves, state, parts of the view, and steps of making decks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from mypy_extensions import mypyc_attr

from forgehall import Badge, Chance, Data, Row

if TYPE_CHECKING:
    from .board import Board
    from .card import Card
    from .deck import Deck
    from .definition import Definition
    from .player import Player
    from .word import Ability, Word


@mypyc_attr(allow_interpreted_subclasses=True)
class Verb:
    """A kind of step 3 move. `name` is what players type; the random policy avoids one that is not `lively`."""

    def __init__(self, name: str, *, lively: bool = True) -> None:
        self.name = name
        self.lively = lively

    def __repr__(self) -> str:
        return self.name

    def perform(self, board: Board, card: Card | None) -> None:
        raise NotImplementedError(f"the move {self.name!r} needs a perform() method")

    def text(self, board: Board, card: Card | None) -> str:
        """Word the move as an option."""
        return f"{self.name.capitalize()} {card.name if card else ''}".strip()

    def refusal(self, board: Board, card: Card | None) -> str:
        """Say why the move is not on offer."""
        return ""

    def is_pointless(self, board: Board, card: Card | None) -> bool:
        """Tell bots that the move can only harm its maker now, by what that player may know."""
        return False


Deed = tuple[Verb, "Card | None"]
"""A step 3 move."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Mechanic:
    """Rules that a set brings. They are in force once, however many sets bring them. Override what you need."""

    def needed_by(self, card: Definition) -> bool:
        """Whether a game that has this card needs these rules. By default every game does."""
        return True

    def abilities(self) -> tuple[Ability, ...]:
        """Return abilities that are in force for each player all game."""
        return ()

    def verbs(self) -> tuple[Verb, ...]:
        """Return its kinds of step 3 move."""
        return ()

    def deeds(self, board: Board) -> Sequence[Deed]:
        """Return those that the active player can make now. Called at every step 3 decision, so be quick."""
        return ()

    def badges(self, board: Board, player: Player) -> Sequence[Badge]:
        """Return what to show beside a player's name."""
        return ()

    def card_badges(self, board: Board, card: Card) -> Sequence[Badge]:
        """Return what to show on a card in play."""
        return ()

    def rows(self, board: Board, player: Player, viewer: int | None) -> Sequence[Row]:
        """Return more rows for a player's side, with only what the seat `viewer` may know."""
        return ()

    def facts(self, board: Board, player: Player, viewer: int | None) -> Mapping[str, Data]:
        """Return more keys for a player's entry in `View.facts`, with only what the seat `viewer` may know."""
        return {}

    def explain(self, board: Board, words: str) -> str:
        """Answer `why` for a topic of its own, or return nothing."""
        return ""

    def worth(self, board: Board, player: Player) -> float:
        """Tell bots what a player's standing in this mechanic is worth, in Æmber."""
        return 0.0

    def check_position(self, board: Board) -> None:
        """Raise `ForgehallError` if a position that a person wrote breaks these rules."""

    def complete_deck(self, deck: Deck, chance: Chance) -> Deck:
        """Finish a newly generated deck of this set."""
        return deck

    def extra_keys(self) -> Mapping[str, str]:
        """Say how deck files mark this set's extras: the key of their "list", and that of a "pair" id."""
        return {}

    def check_deck(self, deck: Deck) -> Deck:
        """Check or put in order an imported deck of any set. Raise `ForgehallError` to refuse it."""
        return deck


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    """Decides for the active player while a game is played in place, with no copies and no move run twice.

    It is handed the true board, so it is on its honour to read only what that player may know.
    """

    def move(self, board: Board, deeds: list[Deed]) -> int:
        """Return the place of the step 3 move to make."""
        raise NotImplementedError(f"{type(self).__name__} needs a move() method")

    def answer(self, board: Board, options: Sequence[Any], prompt: str | Word) -> int:
        """Return the place of the answer to a question that has several. `board.purpose` says what it is for."""
        raise NotImplementedError(f"{type(self).__name__} needs an answer() method")
