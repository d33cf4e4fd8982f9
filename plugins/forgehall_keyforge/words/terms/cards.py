"""What it means to name cards, and the names for cards that are already known."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from ...model.card import Card
from ...model.scene import Scene
from ...model.word import WATCH_NOTHING, Word


class Cards(Word):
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

    def noun(self, many: bool = False) -> str:
        """Word it with no article, as in "friendly creature"."""
        return self.text()

    def any_one(self) -> str:
        """Word it as the subject of an event, as in "a friendly creature"."""
        return self.text()

    def is_plural(self) -> bool:
        return False

    def as_source(self) -> str:
        """Word it as where other cards are found."""
        return f"among {self.text()}"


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

    def find(self, scene: Scene) -> list[Card]:
        return self.look_up(scene)


def _maybe(card: Card | None) -> list[Card]:
    return [] if card is None else [card]


THIS: Final = Known("{this}", lambda scene: [scene.card])
GIVER: Final = Known("{giver}", lambda scene: [scene.giver])
"""In an ability that one card gives to another, the giver."""
HOST: Final = Known("this creature", lambda scene: _maybe(scene.card.host))
"""The card that this upgrade is on."""
IT: Final = Known("it", lambda scene: scene.it)
"""The cards last picked, or the card of the event."""
THEM: Final = replace(IT, name="them", many=True)
THAT_CARD: Final = replace(IT, name="that card")
THAT_CREATURE: Final = replace(IT, name="that creature")
CHOSEN: Final = Known("the chosen card", lambda scene: scene.chosen)
"""What `Choose` picked. Unlike IT, it stays through later picks and events."""
CHOSEN_CREATURE: Final = replace(CHOSEN, name="the chosen creature")
NOTED: Final = replace(CHOSEN, name="those cards", many=True)
NOTED_CARD: Final = replace(CHOSEN, name="that card")
ITS_HOST: Final = Known("the one that it is on", lambda scene: [card.host for card in scene.it if card.host])
SURVIVING_FOE: Final = Known(
    "the creature that {this} fought", lambda scene: [card for card in _maybe(scene.other) if card.in_play]
)
FOE: Final = Known("the creature that {this} fights", lambda scene: _maybe(scene.other))
ITSELF: Final = Known("it", lambda scene: _maybe(scene.subject))
"""In a number that differs from card to card, each card in turn."""


@dataclass(frozen=True, eq=False)
class ThisWay(Cards):
    """The cards that the last effect really reached. `verb` says how, as in "destroyed"."""

    verb: str

    def text(self) -> str:
        return f"the cards {self.as_source()}"

    def noun(self, many: bool = False) -> str:
        return f"card{'s' * many} {self.as_source()}"

    def as_source(self) -> str:
        return f"{self.verb} this way"

    def is_plural(self) -> bool:
        return True

    def find(self, scene: Scene) -> list[Card]:
        return scene.done


@dataclass(frozen=True, eq=False)
class Neighbors(Cards):
    of: Cards

    def text(self) -> str:
        return "its neighbors" if self.of.text() == "it" else f"the neighbors of {self.of.text()}"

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
    hosts: Cards

    def text(self) -> str:
        return f"the upgrades {self.as_source()}"

    def as_source(self) -> str:
        return f"on {self.hosts.any_one()}"

    def find(self, scene: Scene) -> list[Card]:
        return [upgrade for host in self.hosts.find(scene) for upgrade in host.upgrades if upgrade.in_play]


@dataclass(frozen=True, eq=False)
class Under(Cards):
    host: Cards = THIS

    def text(self) -> str:
        return f"the cards {self.as_source()}"

    def as_source(self) -> str:
        return f"under {self.host.text()}"

    def is_plural(self) -> bool:
        return True

    def find(self, scene: Scene) -> list[Card]:
        return [card for host in self.host.find(scene) if not host.gone for card in host.under]
