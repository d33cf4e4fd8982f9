"""Words that pick cards which differ in house or name."""

from dataclasses import dataclass
from itertools import product

from forgehall_keyforge.model import Card, Scene
from forgehall_keyforge.words import *

OF_ANOTHER_HOUSE = Simply("is of any other house", lambda scene, card: card.houses != (scene.house,))


@dataclass(frozen=True, eq=False)
class Varied(Pick):
    """Up to `count` cards, each with a different "name" or "house". A card of two houses may stand for either."""

    optional: bool = True
    aspect: str = "name"

    def text(self) -> str:
        return f"{super().text()}, each with a different {self.aspect}"

    def next(self, scene: Scene, candidates: list[Card], picked: list[Card]) -> Card | None:
        return super().next(scene, [card for card in candidates if self._differ([*picked, card])], picked)

    def _differ(self, cards: list[Card]) -> bool:
        values = [[house.name for house in card.houses] if self.aspect == "house" else [card.name] for card in cards]
        return any(len(set(choice)) == len(cards) for choice in product(*values))
