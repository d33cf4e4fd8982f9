"""The names for cards that are already known."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from ...engine import finding
from ...model.card import Card
from ...model.definition import UPGRADE_TYPE
from ...model.scene import Scene
from ...model.word import WATCH_NOTHING
from ..checking.walk import Check, Fault
from ..grammar import indefinite
from ..selection import Cards


@dataclass(frozen=True, eq=False)
class Known(Cards):
    """Cards that the scene already knows."""

    name: str
    look_up: Callable[[Scene], list[Card]]
    many: bool = False
    watched: int = WATCH_NOTHING

    def text(self) -> str:
        return self.name

    def watches(self) -> int:
        return self.watched

    def is_plural(self) -> bool:
        return self.many

    def is_self_contained(self) -> bool:
        return type(self) is Known

    def find(self, scene: Scene) -> list[Card]:
        return self.look_up(scene)


def _maybe(card: Card | None) -> list[Card]:
    return [] if card is None else [card]


@dataclass(frozen=True, eq=False)
class _Remembered(Known):
    """Cards that an earlier word or the event has left in the part of the scene called `part`."""

    part: str = "IT"

    def as_subject(self) -> str:
        return "they" if self.name == "them" else self.name

    def as_owner_of(self, noun: str) -> str:
        possessive = {"it": "its", "them": "their"}.get(self.name)
        return f"{possessive} {noun}" if possessive else super().as_owner_of(noun)

    def known_owner(self, owner_of_it: str) -> str:
        return owner_of_it if self.part == "IT" else ""

    def scene_needs(self) -> tuple[str, ...]:
        return (self.part,)


class _Host(Known):
    def find_fault(self, check: Check) -> Fault | None:
        if check.card_type in (UPGRADE_TYPE, ""):
            return None
        cause = f"is the card under an upgrade, and this is {indefinite(check.card_type)}"
        return Fault(cause, "Write THIS and gets(...) for the card itself.")


THIS: Final = Known("{this}", finding.this_card)
"""The card that has the ability."""
GIVER: Final = Known("{giver}", lambda scene: [scene.giver])
"""In an ability that one card gives to another, the giver."""
HOST: Final = _Host("this creature", finding.host)
"""The creature that this upgrade is on."""
HOST_CARD: Final = replace(HOST, name="this card")
"""HOST, where it may be an artifact."""
IT: Final = _Remembered("it", lambda scene: scene.it)
"""The cards last picked, or the card of the event."""
THEM: Final = replace(IT, name="them", many=True)
"""IT, worded as "them"."""
IT_AGAIN: Final = replace(IT, part="")  # Stands in for a card just named, in wording only.
THAT_CARD: Final = replace(IT, name="that card")
"""IT, worded as "that card"."""
THAT_CREATURE: Final = replace(IT, name="that creature")
"""IT, worded as "that creature"."""
CHOSEN: Final = _Remembered("the chosen card", lambda scene: scene.chosen, part="CHOSEN")
"""What `Choose` picked. Unlike IT, it stays through later picks and events."""
CHOSEN_CREATURE: Final = replace(CHOSEN, name="the chosen creature")
"""CHOSEN, worded as "the chosen creature"."""
NOTED: Final = replace(CHOSEN, name="those cards", many=True)
"""CHOSEN, worded as "those cards". `Remember` and a `Chosen` say it more plainly."""
NOTED_CARD: Final = replace(CHOSEN, name="that card")
"""CHOSEN, worded as "that card"."""
ITS_HOST: Final = _Remembered("the one that it is on", lambda scene: [card.host for card in scene.it if card.host])
"""The card that IT, an upgrade, is on."""
SURVIVING_FOE: Final = _Remembered(
    "the creature that {this} fought", lambda scene: [card for card in _maybe(scene.other) if card.in_play], part="FOE"
)
"""The other creature in the fight, if it is still in play."""
FOE: Final = _Remembered("the creature that {this} fights", lambda scene: _maybe(scene.other), part="FOE")
"""The other creature in the fight."""
ITSELF: Final = _Remembered("it", lambda scene: _maybe(scene.subject), part="ITSELF")
"""In a number that differs from card to card, each card in turn."""


@dataclass(frozen=True, eq=False)
class ThisWay(Cards):
    """The cards that the last effect really reached. `verb` says how, as in "destroyed"."""

    verb: str

    def text(self) -> str:
        return f"the cards {self.as_source()}"

    def noun(self, many: bool = False) -> str:
        return f"{'cards' if many else 'card'} {self.as_source()}"

    def known_owner(self, owner_of_it: str) -> str:
        return owner_of_it

    def scene_needs(self) -> tuple[str, ...]:
        return ("THIS_WAY",)

    def as_source(self) -> str:
        return f"{self.verb} this way"

    def is_plural(self) -> bool:
        return True

    def find(self, scene: Scene) -> list[Card]:
        return scene.done


@dataclass(frozen=True, eq=False)
class Neighbors(Cards):
    """The creatures next to some creatures, or that were when those left play."""

    of: Cards

    def text(self) -> str:
        return self.of.as_owner_of("neighbors")

    def as_source(self) -> str:
        return f"next to {self.of.text()}"

    def watches(self) -> int:
        return self.inner_watches()

    def is_plural(self) -> bool:
        return True

    def find(self, scene: Scene) -> list[Card]:
        cards = self.of.find(scene)
        if len(cards) == 1:
            return scene.board.neighbors(cards[0])
        return list(dict.fromkeys([each for card in cards for each in scene.board.neighbors(card)]))

    def has(self, scene: Scene, card: Card) -> bool:
        return any(self.of.has(scene, each) for each in scene.board.neighbors(card))


@dataclass(frozen=True, eq=False)
class UpgradesOn(Cards):
    """The upgrades attached to some cards."""

    hosts: Cards

    def text(self) -> str:
        return f"the upgrades {self.as_source()}"

    def as_source(self) -> str:
        return f"on {self.hosts.any_one()}"

    def watches(self) -> int:
        return self.inner_watches()

    def find(self, scene: Scene) -> list[Card]:
        return [upgrade for host in self.hosts.find(scene) for upgrade in host.upgrades if upgrade.in_play]


@dataclass(frozen=True, eq=False)
class Under(Cards):
    """The cards under a card, face up or face down."""

    host: Cards = THIS

    def text(self) -> str:
        return f"the cards {self.as_source()}"

    def as_source(self) -> str:
        return f"under {self.host.text()}"

    def is_plural(self) -> bool:
        return True

    def find(self, scene: Scene) -> list[Card]:
        return [card for host in self.host.find(scene) if not host.gone for card in host.under]
