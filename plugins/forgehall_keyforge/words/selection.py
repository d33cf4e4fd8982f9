"""What it means to name cards, and to give a pick a name."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..model.card import Card
from ..model.scene import Scene
from ..model.word import WATCH_NOTHING, Word
from .checking.walk import SETTERS, Check, Checked, Fault


class Cards(Word, Checked):
    """Some cards. `find` looks without changing anything; `select` is what an effect calls, and may ask."""

    def find(self, scene: Scene) -> list[Card]:
        """Return all the cards that it could mean. The caller must not change the list."""
        raise NotImplementedError(f"{type(self).__name__} needs a find() method")

    def select(self, scene: Scene) -> list[Card]:
        """Return the cards that it means now. A word that brings new cards into a sentence makes them `scene.it`."""
        return self.find(scene)

    def has(self, scene: Scene, card: Card) -> bool:
        """Whether an event's card is one of these."""
        for each in self.find(scene):
            if each.life == card.life:
                return True
        return False

    def wanted(self, scene: Scene) -> int:
        """How many cards an effect must reach to count as done."""
        return 1

    def called(self, name: Chosen) -> Cards:
        """Keep the cards that an effect picks here under a name, for later words and lasting effects."""
        return Called(self, name)

    def noun(self, many: bool = False) -> str:
        """Word it with no article, as in "friendly creature"."""
        return self.text()

    def any_one(self) -> str:
        """Word it as the subject of an event, as in "a friendly creature"."""
        return self.text()

    def is_plural(self) -> bool:
        """Whether its text takes a plural verb."""
        return False

    def as_source(self) -> str:
        """Word it as where other cards are found."""
        return f"among {self.text()}"

    def as_subject(self) -> str:
        """Word it before a verb, where "them" is "they"."""
        return self.text()

    def as_owner_of(self, noun: str) -> str:
        """Word something that these cards have: "the power of a creature", or "its power"."""
        return f"the {noun} of {self.text()}"

    def leaving_pile(self) -> Cards:
        """Return a copy, for wording only, that says "from your hand" for "in your hand"."""
        return self

    def known_owner(self, owner_of_it: str) -> str:
        """Return the possessive of the player who surely owns these cards, as they come from that player's pile."""
        return ""

    def picked_from(self) -> Cards:
        """Return the description that it picks from, or else itself."""
        return self


@dataclass(frozen=True, eq=False)
class Chosen(Cards):
    """A named pick, such as "the first creature". `called` sets it, and later picks and events leave it alone."""

    name: str
    many: bool = False

    def text(self) -> str:
        return self.name

    def is_plural(self) -> bool:
        return self.many

    def watches(self) -> int:
        return WATCH_NOTHING

    def find_fault(self, check: Check) -> Fault | None:
        if not self.name.strip() or self.name in SETTERS:
            return Fault("is no name for a pick", 'Name it as the card\'s text should, such as "the first creature".')
        return None

    def scene_needs(self) -> tuple[str, ...]:
        return (self.name,)

    def find(self, scene: Scene) -> list[Card]:
        return scene.picks.get(self.name, [])

    def keep(self, scene: Scene, cards: list[Card]) -> None:
        """Make the name stand for these cards."""
        scene.picks = {**scene.picks, self.name: cards}


@dataclass(frozen=True, eq=False)
class Called(Cards):
    """A pick that is kept under a name."""

    cards: Cards
    name: Chosen

    def text(self) -> str:
        return self.cards.text()

    def noun(self, many: bool = False) -> str:
        return self.cards.noun(many)

    def is_plural(self) -> bool:
        return self.cards.is_plural()

    def as_subject(self) -> str:
        return self.cards.as_subject()

    def leaving_pile(self) -> Cards:
        return replace(self, cards=self.cards.leaving_pile())

    def known_owner(self, owner_of_it: str) -> str:
        return self.cards.known_owner(owner_of_it)

    def picked_from(self) -> Cards:
        return self.cards.picked_from()

    def find_fault(self, check: Check) -> Fault | None:
        return selection_fault(check) or self.name.find_fault(check)

    def check_inside(self, check: Check) -> None:
        check.selecting = True
        check.visit(self.cards)

    def scene_gives(self) -> tuple[str, ...]:
        return (self.name.name,)

    def wanted(self, scene: Scene) -> int:
        return self.cards.wanted(scene)

    def find(self, scene: Scene) -> list[Card]:
        return self.cards.find(scene)

    def select(self, scene: Scene) -> list[Card]:
        cards = self.cards.select(scene)
        self.name.keep(scene, cards)
        return cards


def unnamed(cards: Cards) -> Cards:
    """Return the pick itself, for an effect that does the picking in its own way. It then calls `keep_name`."""
    return unnamed(cards.cards) if isinstance(cards, Called) else cards


def keep_name(cards: Cards, scene: Scene, picked: list[Card]) -> None:
    if isinstance(cards, Called):
        cards.name.keep(scene, picked)
        keep_name(cards.cards, scene, picked)


def selection_fault(check: Check) -> Fault | None:
    """The fault of a pick that stands where cards are only looked for, and so would mean all of them."""
    if check.selecting:
        return None
    return Fault("stands where nothing is picked", "Describe the cards, as with CREATURE, or Choose(...) them first.")
