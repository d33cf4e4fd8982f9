"""Ways to pick several cards, and to compare what was picked."""

from dataclasses import dataclass, replace

from forgehall_keyforge.model import Card, Scene
from forgehall_keyforge.words import *


class _OneOrMore(Pick):
    def text(self) -> str:
        return f"1 or more {self.kind.noun(True)}"

    def next(self, scene: Scene, candidates: list[Card], picked: list[Card]) -> Card | None:
        return Pick.next(replace(self, optional=bool(picked)), scene, candidates, picked)


def one_or_more(kind: Kind) -> Pick:
    return _OneOrMore(kind, ALL, optional=True)


@dataclass(frozen=True)
class OneOfEach(Cards):
    """A pick for each "house" or "power" among some cards."""

    aspect: str
    kind: Kind

    def text(self) -> str:
        return f"{self.kind.any_one()} of each {self.aspect}"

    def is_plural(self) -> bool:
        return True

    def find(self, scene: Scene) -> list[Card]:
        return self.kind.find(scene)

    def select(self, scene: Scene) -> list[Card]:
        groups: dict[str, list[Card]] = {}
        for card in self.find(scene):
            for value in [house.name for house in card.houses] if self.aspect == "house" else [str(card.power)]:
                groups.setdefault(f"Choose {self.kind.any_one()} of {self.aspect} {value}", []).append(card)
        scene.it = list(dict.fromkeys([scene.board.ask(cards, prompt, "card") for prompt, cards in groups.items()]))
        return scene.it


@dataclass(frozen=True)
class TheOther(Cards):
    """Of a named pair, the one that is not `than`."""

    pair: Chosen
    than: Cards

    def text(self) -> str:
        return "the other"

    def find(self, scene: Scene) -> list[Card]:
        return [card for card in self.pair.find(scene) if card not in self.than.find(scene)]


@dataclass(frozen=True)
class NamedBy(Condition):
    """Some cards have just the names that `names` have, in any order."""

    cards: Cards
    names: tuple[Chosen, ...]

    def text(self) -> str:
        return f"{self.cards.as_subject()} have those {len(self.names)} names"

    def negated_text(self) -> str:
        return f"{self.cards.as_subject()} do not have those {len(self.names)} names"

    def holds(self, scene: Scene) -> bool:
        names = sorted([card.name for each in self.names for card in each.find(scene)])
        return len(names) == len(self.names) and names == sorted([card.name for card in self.cards.find(scene)])
