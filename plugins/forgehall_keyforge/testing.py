"""A test kit for cards: set a table, make legal moves by name, and look at the result. All of it is public API."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from forgehall import Chance, Expansion, IllegalMove, Option, fold

from .engine.forging import key_cost
from .game import KeyForge
from .model.board import Board
from .model.card import Card
from .model.definition import House
from .model.player import Player
from .session.state import Duel
from .session.storing.positions import Placed, Position, Side, lay_out

__all__ = ["Duel", "Placed", "Position", "Seat", "Side", "StackedChance", "Table"]

T = TypeVar("T")


class StackedChance(Chance):
    """A shuffle leaves the card listed first on top, and a random pick takes the card listed first."""

    def pick(self, items: Sequence[T]) -> T:
        return min(items, key=_serial)

    def shuffle(self, items: list[T]) -> None:
        items.sort(key=_serial, reverse=True)


def _serial(item: object) -> int:
    return item.serial if isinstance(item, Card) else 0


class Table:
    """One game with stacked chance. `game` is its state under the contract, and `log` what has been told so far."""

    def __init__(self, expansions: Sequence[Expansion]) -> None:
        self.rules = KeyForge(expansions)
        self.game: Duel
        self.log: list[str] = []

    def seat(self, first: Side, second: Side | None = None, *, turn: int = 3, step: str = "") -> tuple[Seat, Seat]:
        """Seat Ada and Ben. The side that has a `house` is in its step 3; otherwise Ada's turn starts."""
        self.game = self.start(Position((first, second or Side()), turn=turn, step=step))
        self.log = [event.text for event in self.game.news()]
        return Seat(self, 0), Seat(self, 1)

    def start(self, position: Position, *, silent: bool = False) -> Duel:
        return Duel(lay_out(self.rules.ruleset, ("Ada", "Ben"), position, StackedChance()), silent=silent)

    @property
    def open_question(self) -> str:
        """The prompt of a question inside a move that is still unanswered, or nothing."""
        return self.game.prompt() if hasattr(self, "game") and self.game.now.step is not None else ""


class Seat:
    """One player. Each move takes the answers to its questions, which `choose` can also give later."""

    def __init__(self, table: Table, seat: int) -> None:
        self.table = table
        self.seat = seat

    def play(self, card: str, *answers: str | int | House) -> None:
        self.move(f"play {card}", *answers)

    def reap(self, card: str, *answers: str | int | House) -> None:
        self.move(f"reap {card}", *answers)

    def fight(self, card: str, *answers: str | int | House) -> None:
        self.move(f"fight {card}", *answers)

    def use(self, card: str, *answers: str | int | House) -> None:
        self.move(f"use {card}", *answers)

    def discard(self, card: str, *answers: str | int | House) -> None:
        self.move(f"discard {card}", *answers)

    def end_turn(self, *answers: str | int | House) -> None:
        self.move("end", *answers)

    def move(self, words: str, *answers: str | int | House) -> None:
        """Make any move by the words that a player would type in full."""
        self.choose(words, *answers)

    def choose(self, *answers: str | int | House) -> None:
        """Answer questions in turn. One with a single possible answer is never asked."""
        game = self.table.game
        for answer in answers:
            typed = fold(answer.name if isinstance(answer, House) else str(answer))
            names = [option.name for option in self._options() if typed in (option.words, option.name)]
            if not names:
                reason = game.answer(self.seat, "refusal", typed) or f"{typed!r} is not on offer."
                raise IllegalMove(reason, f"The options are: {', '.join(self.options) or 'none'}.")
            game.apply(game.move_named(names[0]))
            self.table.log += [event.text for event in game.news()]
            assert not (faults := list(game.faults())), faults

    def can(self, words: str) -> bool:
        return fold(words) in self.options

    @property
    def options(self) -> list[str]:
        """What this player could type now."""
        return [option.words for option in self._options()]

    @property
    def board(self) -> Board:
        return self.table.game.board

    @property
    def player(self) -> Player:
        return self.board.players[self.seat]

    @property
    def aember(self) -> int:
        return self.player.aember

    @property
    def chains(self) -> int:
        return self.player.chains

    @property
    def keys(self) -> int:
        return len(self.player.keys)

    @property
    def key_cost(self) -> int:
        return key_cost(self.board, self.player)

    @property
    def battleline(self) -> list[str]:
        return [card.name for card in self.player.battleline]

    @property
    def artifacts(self) -> list[str]:
        return [card.name for card in self.player.artifacts]

    @property
    def hand(self) -> list[str]:
        """The names in the hand, sorted."""
        return sorted(self.pile("hand"))

    def pile(self, zone: str) -> list[str]:
        """The names in "deck", "discard", "archives" or "purged", from the top."""
        return next([card.name for card in reversed(pile)] for key, pile in self.player.piles.items() if key.id == zone)

    def __getitem__(self, name: str) -> Card:
        """The first card of this name that the player has in play or aside, as it is now."""
        for card in self.player.battleline + self.player.artifacts + self.player.aside:
            if card.name == name:
                return card
        raise KeyError(f"{self.player.name} has no {name} in play")

    def _options(self) -> Sequence[Option]:
        return self.table.game.options() if self.table.game.seat == self.seat else ()
