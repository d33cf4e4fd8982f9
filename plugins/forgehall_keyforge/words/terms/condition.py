"""What can be true of the game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from ...model.definition import House
from ...model.player import Player
from ...model.scene import Scene
from ...model.word import WATCH_ANYTHING, WATCH_PLAYERS, Word
from ..grammar import denied, factored
from .cards import Cards
from .players import A_PLAYER, YOU, Who
from .qualities import Quality, SomeHouse, aspects, house_of

HAUNTED_AT: Final = 10


class Condition(Word):
    """Its text is a statement, such as "you are haunted"."""

    def holds(self, scene: Scene) -> bool:
        raise NotImplementedError(f"{type(self).__name__} needs a holds() method")

    def as_span(self) -> str:
        """Word it as the time for which something lasts."""
        return f"while {self.text()}"

    def and_(self, other: Condition) -> Condition:
        return Both(self, other)


@dataclass(frozen=True, eq=False)
class Both(Condition):
    one: Condition
    other: Condition

    def text(self) -> str:
        one, other = self.one.text(), self.other.text()
        return factored([one, other]) if one.split()[:2] == other.split()[:2] else f"{one} and {other}"

    def watches(self) -> int:
        return self.inner_watches()

    def holds(self, scene: Scene) -> bool:
        return self.one.holds(scene) and self.other.holds(scene)


@dataclass(frozen=True, eq=False)
class Not(Condition):
    condition: Condition

    def text(self) -> str:
        return denied(self.condition.text())

    def watches(self) -> int:
        return self.inner_watches()

    def holds(self, scene: Scene) -> bool:
        return not self.condition.holds(scene)


@dataclass(frozen=True, eq=False)
class Is(Condition):
    """At least one of `cards` has a quality, or fits a description."""

    cards: Cards
    test: Quality | Cards

    def text(self) -> str:
        subject = f"one of {self.cards.text()}" if self.cards.is_plural() else self.cards.text()
        return f"{subject} {self.test.text() if isinstance(self.test, Quality) else 'is ' + self.test.any_one()}"

    def watches(self) -> int:
        return self.inner_watches()

    def holds(self, scene: Scene) -> bool:
        test = self.test
        for card in self.cards.find(scene):
            if test.passes(scene, card) if isinstance(test, Quality) else test.has(scene, card):
                return True
        return False


@dataclass(frozen=True, eq=False)
class InCommon(Condition):
    """At least `count` of some cards have a "house", "trait" or "type" in common."""

    aspect: str
    cards: Cards
    count: int = 2

    def text(self) -> str:
        return f"at least {self.count} of {self.cards.text()} share a {self.aspect}".replace(" of flank", " flank")

    def holds(self, scene: Scene) -> bool:
        found = Counter([each for card in self.cards.find(scene) for each in aspects(card, self.aspect)])
        return any(count >= self.count for count in found.values())


@dataclass(frozen=True, eq=False)
class PlayerIs(Condition):
    """Something true of a player, or of either. `phrase` is as in "are haunted"."""

    who: Who
    phrase: str
    check: Callable[[Scene, Player], bool]
    watched: int = WATCH_ANYTHING

    def watches(self) -> int:
        return self.watched

    def text(self) -> str:
        return self.who.says(self.phrase)

    def holds(self, scene: Scene) -> bool:
        for player in self.who.players(scene):
            if self.check(scene, player):
                return True
        return False


def haunted(who: Who = YOU) -> Condition:
    """The player's discard pile holds ten cards or more (X2)."""
    return PlayerIs(who, "are haunted", lambda scene, player: len(player.discard) >= HAUNTED_AT, WATCH_PLAYERS)


def has_key(colour: str, who: Who = A_PLAYER) -> Condition:
    return PlayerIs(who, f"have a forged {colour} key", lambda scene, player: colour in player.keys, WATCH_PLAYERS)


class _IsActive(PlayerIs):
    def as_span(self) -> str:
        return f"during {self.who.possessive} turn"


def is_active(who: Who = YOU) -> Condition:
    return _IsActive(who, "are the active player", lambda scene, player: player is scene.board.active)


@dataclass(frozen=True, eq=False)
class HouseIsActive(Condition):
    house: House | SomeHouse

    def text(self) -> str:
        return f"{self.house.name} is the active house"

    def holds(self, scene: Scene) -> bool:
        return scene.board.house is house_of(self.house, scene)
