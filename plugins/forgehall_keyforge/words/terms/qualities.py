"""What can be true of one card."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from ...engine import finding
from ...model.card import Card
from ...model.definition import House
from ...model.keywords import Keyword
from ...model.scene import Scene
from ...model.word import (
    WATCH_ANYTHING,
    WATCH_CARD_AEMBER,
    WATCH_DAMAGE,
    WATCH_EXHAUSTION,
    WATCH_FIGHT,
    WATCH_NOTHING,
    WATCH_TURN,
    Word,
)
from ..checking.cards import choice_fault, trait_fault
from ..checking.walk import Check, Checked, Fault
from ..grammar import Predicate
from ..selection import Cards
from .cards import IT, THEM, THIS


class Quality(Word, Checked):
    """A test of a card. Its text is a predicate, such as "is on a flank"."""

    def passes(self, scene: Scene, card: Card) -> bool:
        """Whether a card has it now."""
        raise NotImplementedError(f"{type(self).__name__} needs a passes() method")

    def adjective(self) -> str:
        """Return the word that goes before a noun, if there is one."""
        return ""

    def after_noun(self, many: bool) -> str:
        """Word it after a noun, as in "with armor"."""
        return self.as_predicate().after_noun(many=many)

    def as_predicate(self) -> Predicate:
        """Return its verb and the rest, from which its negation and its plural are made."""
        return Predicate.from_singular(self.text())

    def negated_adjective(self) -> str:
        """Return the adjective of its opposite, if there is one."""
        word = self.adjective()
        return f"non-{word}" if word and not self.is_passing_state() else ""

    def is_passing_state(self) -> bool:
        """Whether its adjective goes before "friendly", as "damaged" does and "Mars" does not."""
        return False

    def find_fault(self, check: Check) -> Fault | None:
        return (
            Fault("tests nothing", "Give its class a passes() method.") if type(self).passes is Quality.passes else None
        )


@dataclass(frozen=True, eq=False)
class Simply(Quality):
    """A quality with no parts. `word` is its adjective, and `watched` is what it `watches`."""

    predicate: str
    check: Callable[[Scene, Card], bool]
    word: str = ""
    watched: int = WATCH_ANYTHING

    def text(self) -> str:
        return self.predicate

    def adjective(self) -> str:
        return self.word

    def watches(self) -> int:
        return self.watched

    def is_self_contained(self) -> bool:
        return True

    def passes(self, scene: Scene, card: Card) -> bool:
        return self.check(scene, card)


class _Status(Simply):
    def is_passing_state(self) -> bool:
        return True


class _Flank(Simply):
    def negated_adjective(self) -> str:
        return ""


class _WithAember(Simply):
    def as_predicate(self) -> Predicate:
        return Predicate("have", "Æmber on it", "Æmber on them")


def _status(word: str, attribute: str, *, having: bool = True, watched: int = WATCH_ANYTHING) -> Quality:
    return _Status(f"is {word}", lambda scene, card: bool(getattr(card, attribute)) is having, word, watched)


def _in_center(scene: Scene, card: Card) -> bool:
    line = scene.board.players[card.controller].battleline
    return len(line) % 2 == 1 and line[len(line) // 2] is card


def _is_fighting(scene: Scene, card: Card) -> bool:
    fight = scene.board.fight
    return fight is not None and fight.joined and card in (fight.attacker, fight.defender)


DAMAGED: Final = _status("damaged", "damage", watched=WATCH_DAMAGE)
"""A creature with damage on it."""
UNDAMAGED: Final = _status("undamaged", "damage", having=False, watched=WATCH_DAMAGE)
"""A creature with no damage on it."""
READY: Final = _Status("is ready", finding.is_ready, "ready", WATCH_EXHAUSTION)
"""A card that is not exhausted."""
EXHAUSTED: Final = _Status("is exhausted", finding.is_exhausted, "exhausted", WATCH_EXHAUSTION)
"""A card that is not ready."""
STUNNED: Final = _status("stunned", "stunned")
"""A creature with a stun counter."""
ENRAGED: Final = _status("enraged", "enraged")
"""A creature with an enrage counter."""
FIGHTING: Final = Simply("is fighting", _is_fighting, watched=WATCH_FIGHT)
"""The attacker or the defender of the fight in progress."""
IN_PLAY: Final = Simply("is in play", lambda scene, card: card.in_play, watched=WATCH_NOTHING)
"""A card that is still in play."""
FLANK: Final = _Flank("is on a flank", finding.on_flank, "flank", watched=WATCH_NOTHING)
"""A creature at an end of its battleline, or one that counts as such."""
CENTER: Final = Simply("is in the center of its battleline", _in_center, watched=WATCH_NOTHING)
"""A creature with as many creatures to its left as to its right."""
WITH_AEMBER: Final = _WithAember("has Æmber on it", lambda scene, card: card.aember > 0, watched=WATCH_CARD_AEMBER)
"""A card with Æmber on it."""
WITH_ARMOR: Final = Simply("has armor", lambda scene, card: card.armor > 0, watched=WATCH_NOTHING)
"""A creature whose armor is above 0."""
WITH_UPGRADE: Final = Simply("has an upgrade", lambda scene, card: bool(card.upgrades), watched=WATCH_NOTHING)
"""A card with an upgrade attached."""
GIGANTIC: Final = Simply("is gigantic", lambda scene, card: card.definition.other_half is not None, "gigantic")
"""Either half of a gigantic creature."""


@dataclass(frozen=True, eq=False)
class Non(Quality):
    """The opposite of a quality."""

    quality: Quality

    def text(self) -> str:
        return self.as_predicate().present()

    def as_predicate(self) -> Predicate:
        return self.quality.as_predicate().negated()

    def adjective(self) -> str:
        return self.quality.negated_adjective()

    def negated_adjective(self) -> str:
        return self.quality.adjective()

    def is_passing_state(self) -> bool:
        return isinstance(self.quality, Sharing) or self.quality.is_passing_state()

    def watches(self) -> int:
        return self.inner_watches()

    def passes(self, scene: Scene, card: Card) -> bool:
        return not self.quality.passes(scene, card)


@dataclass(frozen=True, eq=False)
class SomeHouse(Word, Checked):
    """A house that is known only when the ability resolves."""

    name: str
    look_up: Callable[[Scene], House | None]

    def text(self) -> str:
        return self.name


class _NotedHouse(SomeHouse):
    def scene_needs(self) -> tuple[str, ...]:
        return ("THAT_HOUSE",)


THAT_HOUSE: Final = _NotedHouse("that house", lambda scene: scene.house)
"""The house that was chosen or noted, or else the house of the event."""
CHOSEN_HOUSE: Final = _NotedHouse("the house that you chose", THAT_HOUSE.look_up)
"""THAT_HOUSE, where the text speaks of another house too."""
ACTIVE_HOUSE: Final = SomeHouse("the active house", lambda scene: scene.board.house)
"""The house that the active player chose this turn."""


def house_of(house: House | SomeHouse, scene: Scene) -> House | None:
    """For new words: the house that a field means in a scene."""
    return house if isinstance(house, House) else house.look_up(scene)


@dataclass(frozen=True, eq=False)
class OfHouse(Quality):
    """A card that belongs to a house now."""

    house: House | SomeHouse

    def text(self) -> str:
        return f"is of house {self.house.name}" if isinstance(self.house, House) else f"is of {self.house.name}"

    def adjective(self) -> str:
        return self.house.name if isinstance(self.house, House) else ""

    def watches(self) -> int:
        return WATCH_TURN if self.house is ACTIVE_HOUSE else WATCH_NOTHING

    def passes(self, scene: Scene, card: Card) -> bool:
        return house_of(self.house, scene) in card.houses


@dataclass(frozen=True, eq=False)
class WithTrait(Quality):
    """A card that has a trait now, printed or given. Write the trait in lower case."""

    trait: str

    def text(self) -> str:
        return f"has the {self.adjective()} trait"

    def adjective(self) -> str:
        return self.trait.capitalize()

    def watches(self) -> int:
        return WATCH_NOTHING

    def passes(self, scene: Scene, card: Card) -> bool:
        return self.trait in card.traits

    def find_fault(self, check: Check) -> Fault | None:
        return trait_fault(self.trait)


@dataclass(frozen=True, eq=False)
class WithKeyword(Quality):
    """A card that has a keyword now, printed or given."""

    keyword: Keyword

    def text(self) -> str:
        return f"has {self.keyword.name}"

    def watches(self) -> int:
        return WATCH_NOTHING

    def passes(self, scene: Scene, card: Card) -> bool:
        return self.keyword in card.keywords


@dataclass(frozen=True, eq=False)
class Named(Quality):
    """A card of this name."""

    name: str

    def text(self) -> str:
        return f"is named {self.name}"

    def watches(self) -> int:
        return WATCH_NOTHING

    def passes(self, scene: Scene, card: Card) -> bool:
        return card.definition.name == self.name


@dataclass(frozen=True, eq=False)
class OtherThan(Quality):
    cards: Cards = THIS

    def text(self) -> str:
        return f"is other than {self.cards.text()}"

    def adjective(self) -> str:
        if self.cards is THIS:
            return "other"
        return "different" if self.cards is IT or self.cards is THEM else ""

    def is_passing_state(self) -> bool:
        return True

    def fields_in_own_voice(self) -> tuple[str, ...]:
        return ("cards",)

    def watches(self) -> int:
        return self.inner_watches()

    def passes(self, scene: Scene, card: Card) -> bool:
        for each in self.cards.find(scene):
            if each.base is card.base:
                return False
        return True


@dataclass(frozen=True, eq=False)
class Sharing(Quality):
    """Having a "house", "trait", "type", "name" or "power" in common with one of some other cards."""

    aspect: str
    cards: Cards

    def text(self) -> str:
        return self.as_predicate().present()

    def as_predicate(self) -> Predicate:
        other = self.cards.any_one()
        if self.cards.is_plural() and other == self.cards.text():
            other = f"one of {other}"
        if self.aspect == "power":
            return Predicate("have", f"the same power as {other}")
        return Predicate("share", f"a {self.aspect} with {other}")

    def negated_adjective(self) -> str:
        return "differently named" if self.aspect == "name" and self.cards is IT else ""

    def find_fault(self, check: Check) -> Fault | None:
        return aspect_fault(self.aspect)

    def check_inside(self, check: Check) -> None:
        check.fields(self, lending=["ITSELF"])

    def passes(self, scene: Scene, card: Card) -> bool:
        scene.subject = card
        mine = aspects(card, self.aspect)
        return any(each in mine for other in self.cards.find(scene) for each in aspects(other, self.aspect))


_ASPECTS: Final[dict[str, Callable[[Card], tuple[object, ...]]]] = {
    "house": lambda card: card.houses,
    "trait": lambda card: card.traits,
    "type": lambda card: (card.type,),
    "name": lambda card: (card.name,),
    "power": lambda card: (card.power,),
}


def aspects(card: Card, aspect: str) -> tuple[object, ...]:
    return _ASPECTS[aspect](card)


def aspect_fault(aspect: str) -> Fault | None:
    return choice_fault("aspect", aspect, _ASPECTS)
