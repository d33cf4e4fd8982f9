"""Amounts that are read off the cards and the players, and tests of a card by such an amount."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...model.card import POWER_COUNTER, Card
from ...model.player import Player
from ...model.scene import Scene
from ...model.word import WATCH_ANYTHING, WATCH_CARD_AEMBER, WATCH_NOTHING, WATCH_PLAYERS, Word
from ..checking.walk import Check, Fault
from ..grammar import Predicate, indefinite, plural
from ..selection import Cards
from .amounts import Amount, Compared, text_of
from .cards import IT, ITSELF, THIS
from .condition import Condition
from .players import EACH_PLAYER, YOU, Who
from .qualities import Quality, aspect_fault, aspects


@dataclass(frozen=True, eq=False)
class Count(Amount):
    """How many cards fit a description."""

    cards: Cards

    def text(self) -> str:
        return f"the number of {self.cards.noun(True)}"

    def unit(self) -> str:
        return self.cards.noun()

    def claim(self, how_many: str) -> str:
        if how_many == "at least 1":
            return f"there is {indefinite(self.cards.noun())}"
        one = how_many.endswith(" 1")
        return f"there {'is' if one else 'are'} {how_many} {self.cards.noun(not one)}"

    def exceeding(self, other: Amount) -> str:
        if not isinstance(other, Count):
            return ""
        return f"there are more {self.cards.noun(True)} than {other.cards.noun(True)}"

    def watches(self) -> int:
        return self.inner_watches()

    def value(self, scene: Scene) -> int:
        return len(self.cards.find(scene))


def any_exists(cards: Cards) -> Condition:
    """At least one card fits a description."""
    return Count(cards).at_least(1)


def none_exists(cards: Cards) -> Condition:
    """No card fits a description."""
    return Count(cards).exactly(0)


@dataclass(frozen=True, eq=False)
class Variety(Amount):
    """How many different houses, traits or types some cards have between them."""

    aspect: str
    cards: Cards

    def text(self) -> str:
        return f"the number of {self.aspect}s among {self.cards.text()}"

    def unit(self) -> str:
        noun = "different power" if self.aspect == "power" else self.aspect
        return f"{noun} that it has" if self.cards is IT else f"{noun} among {self.cards.text()}"

    def value(self, scene: Scene) -> int:
        return len({each for card in self.cards.find(scene) for each in aspects(card, self.aspect)})

    def find_fault(self, check: Check) -> Fault | None:
        return aspect_fault(self.aspect)


@dataclass(frozen=True, eq=False)
class HighestPower(Amount):
    """The power of the most powerful of some creatures, or 0."""

    cards: Cards

    def text(self) -> str:
        return f"the highest power among {self.cards.text()}"

    def reads_power(self) -> bool:
        return True

    def value(self, scene: Scene) -> int:
        return max([card.power for card in self.cards.find(scene)] or [0])


@dataclass(frozen=True, eq=False)
class Holding(Amount):
    """How much of something a player has; for both players, the sum."""

    who: Who
    noun: str
    read: Callable[[Player], int]
    watched: int = WATCH_ANYTHING

    def watches(self) -> int:
        return self.watched

    def text(self) -> str:
        owner = "both players'" if self.who is EACH_PLAYER else self.who.possessive
        return f"{owner} {self.noun}" if plural(self.noun) == self.noun else f"{owner} number of {plural(self.noun)}"

    def unit(self) -> str:
        return f"{self.noun} that {'either player has' if self.who is EACH_PLAYER else self.who.says('have')}"

    def claim(self, how_many: str) -> str:
        return self.who.says(f"have {how_many} {self.noun if how_many.endswith(' 1') else plural(self.noun)}")

    def exceeding(self, other: Amount) -> str:
        if isinstance(other, Holding) and other.noun == self.noun:
            return f"{self.claim('more')} than {other.who.as_object()}"
        return ""

    def main_subject(self) -> Word | None:
        return self.who

    def as_whole(self, noun: str) -> str:
        return self.text() if noun == self.noun else ""

    def value(self, scene: Scene) -> int:
        result = 0
        for player in self.who.players(scene):
            result += self.read(player)
        return result


def aember_of(who: Who = YOU) -> Amount:
    """The Æmber in a player's pool."""
    return Holding(who, "Æmber", lambda player: player.aember, WATCH_PLAYERS)


def keys_of(who: Who = YOU) -> Amount:
    """How many keys a player has forged."""
    return Holding(who, "forged key", lambda player: len(player.keys), WATCH_PLAYERS)


@dataclass(frozen=True, eq=False)
class Carried(Amount):
    """How much of something some cards have between them."""

    cards: Cards
    noun: str
    read: Callable[[Card], int]
    joint: str = "on"
    watched: int = WATCH_ANYTHING

    def watches(self) -> int:
        return self.watched | self.cards.watches()

    def reads_power(self) -> bool:
        return self.noun == "power"

    def text(self) -> str:
        number = "" if plural(self.noun) == self.noun else "number of "
        if self.joint == "of":
            return self.cards.as_owner_of(number + plural(self.noun))
        return f"the {number}{plural(self.noun)} {self.joint} {self.cards.text()}"

    def unit(self) -> str:
        return f"{self.noun} on {self.cards.text()}" if self.joint == "on" else ""

    def claim(self, how_many: str) -> str:
        many = self.cards.is_plural()
        claim = f"{self.cards.as_subject()} {self.as_predicate(how_many).present(many=many)}"
        return f"{claim} in all" if many and self.reads_power() else claim

    def main_subject(self) -> Word | None:
        return self.cards

    def as_predicate(self, how_many: str) -> Predicate:
        held = f"{how_many} {self.noun if how_many.endswith(' 1') else plural(self.noun)}"
        return (
            Predicate("have", f"{held} on it", f"{held} on them") if self.noun == "Æmber" else Predicate("have", held)
        )

    def as_whole(self, noun: str) -> str:
        return self.text() if noun == self.noun else ""

    def value(self, scene: Scene) -> int:
        result = 0
        for card in self.cards.find(scene):
            result += self.read(card)
        return result


def aember_on(cards: Cards = THIS) -> Amount:
    """The Æmber on some cards in play, added up."""
    return Carried(cards, "Æmber", lambda card: card.aember if card.in_play else 0, watched=WATCH_CARD_AEMBER)


def power_of(cards: Cards = THIS) -> Amount:
    """The power of some creatures, added up."""
    return Carried(cards, "power", lambda card: card.power, "of", WATCH_NOTHING)


def armor_of(cards: Cards = THIS) -> Amount:
    """The armor of some creatures, added up."""
    return Carried(cards, "armor", lambda card: card.armor, watched=WATCH_NOTHING)


def counters_on(cards: Cards = THIS, kind: str = POWER_COUNTER) -> Amount:
    """The +1 power counters on some cards, or those of another `kind`, added up."""
    return Carried(cards, counter_name(kind), lambda card: card.counters.get(kind, 0), watched=WATCH_NOTHING)


def icons_on(cards: Cards) -> Amount:
    """Printed and added bonus icons alike (X33)."""
    return Carried(cards, "bonus icon", lambda card: card.icon_count)


def aember_icons_on(cards: Cards) -> Amount:
    """The Æmber bonus icons on some cards, printed and added."""
    return Carried(
        cards, "Æmber bonus icon", lambda card: card.definition.aember + sum(i.id == "amber" for i in card.icons)
    )


def counter_name(kind: str) -> str:
    return f"{'+1 power' if kind == POWER_COUNTER else kind} counter"


@dataclass(frozen=True, eq=False)
class Whose(Quality):
    """A card for which a condition holds, with ITSELF standing for the card."""

    condition: Condition
    predicate: str = ""

    def text(self) -> str:
        return self.predicate or self.as_predicate().present()

    def as_predicate(self) -> Predicate:
        if self.predicate:
            return Predicate.from_singular(self.predicate)
        own = self.condition.as_predicate() if self.condition.main_subject() is ITSELF else None
        return own or Predicate("be", f"such that {self.condition.text()}")

    def check_inside(self, check: Check) -> None:
        check.fields(self, lending=["ITSELF"])

    def watches(self) -> int:
        return self.inner_watches()

    def passes(self, scene: Scene, card: Card) -> bool:
        scene.subject = card
        return self.condition.holds(scene)


class _PowerIs(Whose):
    """Its `predicate` has a gap for the limit."""

    def text(self) -> str:
        return self.as_predicate().present()

    def as_predicate(self) -> Predicate:
        assert isinstance(self.condition, Compared)
        return Predicate("have", self.predicate.format(text_of(self.condition.limit)))


@dataclass(frozen=True, eq=False)
class _PowerBeside(_PowerIs):
    cards: Cards = THIS

    def as_predicate(self) -> Predicate:
        return Predicate("have", f"{self.predicate} power than {self.cards.text()}")


def power_at_most(limit: int | Amount) -> Quality:
    """A creature with so much power or less."""
    return _PowerIs(power_of(ITSELF).at_most(limit), "power {} or less")


def power_at_least(limit: int | Amount) -> Quality:
    """A creature with so much power or more."""
    return _PowerIs(power_of(ITSELF).at_least(limit), "power {} or more")


def power_exactly(limit: int | Amount) -> Quality:
    """A creature with just so much power."""
    return _PowerIs(power_of(ITSELF).exactly(limit), "power {}" if isinstance(limit, int) else "power equal to {}")


def weaker_than(cards: Cards) -> Quality:
    """A creature with less power than another, which is already known."""
    return _PowerBeside(power_of(ITSELF).less_than(power_of(cards)), "less", cards)


def stronger_than(cards: Cards) -> Quality:
    """A creature with more power than another, which is already known."""
    return _PowerBeside(power_of(ITSELF).more_than(power_of(cards)), "more", cards)
