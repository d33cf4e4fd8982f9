"""What can be true of the game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from ...engine.piles import is_haunted
from ...model.definition import House
from ...model.player import KEY_COLOURS, Player
from ...model.scene import Scene
from ...model.word import WATCH_ANYTHING, WATCH_PLAYERS, WATCH_TURN, Word
from ..checking.cards import choice_fault
from ..checking.walk import Check, Checked, Fault
from ..grammar import Predicate
from ..selection import Cards
from .players import A_PLAYER, YOU, Who, after_opening
from .qualities import Quality, SomeHouse, aspect_fault, aspects, house_of


class Condition(Word, Checked):
    """Its text is a statement, such as "you are haunted"."""

    def holds(self, scene: Scene) -> bool:
        """Whether it is true now. It must not change the game."""
        raise NotImplementedError(f"{type(self).__name__} needs a holds() method")

    def as_span(self) -> str:
        """Word it as the time for which something lasts."""
        return f"while {self.text()}"

    def negated_text(self) -> str:
        """State its opposite, such as "you are not haunted"."""
        return f"it is not the case that {self.text()}"

    def main_subject(self) -> Word | None:
        """Return the player or the cards that its text opens with, which the next clause may call "they" or "it"."""
        return None

    def as_predicate(self) -> Predicate | None:
        """Return what it says of its `main_subject`."""
        return None

    def find_fault(self, check: Check) -> Fault | None:
        return (
            Fault("tests nothing", "Give its class a holds() method.") if type(self).holds is Condition.holds else None
        )

    def and_(self, other: Condition) -> Condition:
        """The condition that both hold."""
        return Both(self, other)


@dataclass(frozen=True, eq=False)
class Both(Condition):
    one: Condition
    other: Condition

    def text(self) -> str:
        return f"{self.one.text()} and {self._second().text()}"

    def negated_text(self) -> str:
        return f"{self.one.negated_text()} or {self._second().negated_text()}"

    def main_subject(self) -> Word | None:
        subject = self.one.main_subject()
        return subject if subject is self.other.main_subject() else None

    def _second(self) -> Condition:
        return after_opening(self.one.main_subject(), self.other)

    def watches(self) -> int:
        return self.inner_watches()

    def holds(self, scene: Scene) -> bool:
        return self.one.holds(scene) and self.other.holds(scene)


@dataclass(frozen=True, eq=False)
class Not(Condition):
    """The opposite of a condition."""

    condition: Condition

    def text(self) -> str:
        return self.condition.negated_text()

    def negated_text(self) -> str:
        return self.condition.text()

    def main_subject(self) -> Word | None:
        return self.condition.main_subject()

    def as_predicate(self) -> Predicate | None:
        predicate = self.condition.as_predicate()
        return predicate and predicate.negated()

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
        return f"{subject} {self.as_predicate().present()}"

    def negated_text(self) -> str:
        if self.cards.is_plural():
            return f"none of {self.cards.text()} {self.as_predicate().present()}"
        return f"{self.cards.text()} {self.as_predicate().negated().present()}"

    def main_subject(self) -> Word | None:
        return self.cards

    def as_predicate(self) -> Predicate:
        return self.test.as_predicate() if isinstance(self.test, Quality) else Predicate("be", self.test.any_one())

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
        return f"at least {self._sharers()}"

    def negated_text(self) -> str:
        return f"no {self._sharers()}"

    def find_fault(self, check: Check) -> Fault | None:
        return aspect_fault(self.aspect)

    def _sharers(self) -> str:
        cards = self.cards.text() if self.cards.any_one() != self.cards.text() else f"of {self.cards.text()}"
        return f"{self.count} {cards} share a {self.aspect}"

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

    def negated_text(self) -> str:
        predicate = Predicate.from_bare(self.phrase).with_possessive(self.who.own())
        return f"no player {predicate.present()}" if self.who is A_PLAYER else self.who.states(predicate.negated())

    def main_subject(self) -> Word | None:
        return self.who

    def holds(self, scene: Scene) -> bool:
        for player in self.who.players(scene):
            if self.check(scene, player):
                return True
        return False


def haunted(who: Who = YOU) -> Condition:
    """The player's discard pile holds ten cards or more (X2)."""
    return PlayerIs(who, "are haunted", lambda scene, player: is_haunted(scene.board, player), WATCH_PLAYERS)


@dataclass(frozen=True, eq=False)
class _HasKey(PlayerIs):
    colour: str = ""

    def find_fault(self, check: Check) -> Fault | None:
        return choice_fault("key colour", self.colour, KEY_COLOURS)


def has_key(colour: str, who: Who = A_PLAYER) -> Condition:
    """The player has forged a "red", "blue" or "yellow" key."""
    phrase = f"have a forged {colour} key"
    return _HasKey(who, phrase, lambda scene, player: colour in player.keys, WATCH_PLAYERS, colour)


class _IsActive(PlayerIs):
    def as_span(self) -> str:
        return f"during {self.who.possessive} turn"


def is_active(who: Who = YOU) -> Condition:
    """It is this player's turn."""
    return _IsActive(who, "are the active player", lambda scene, player: player is scene.board.active, WATCH_TURN)


@dataclass(frozen=True, eq=False)
class HouseIsActive(Condition):
    """A house is the one chosen for this turn."""

    house: House | SomeHouse

    def text(self) -> str:
        return f"{self.house.name} is the active house"

    def negated_text(self) -> str:
        return f"{self.house.name} is not the active house"

    def holds(self, scene: Scene) -> bool:
        return scene.board.house is house_of(self.house, scene)
