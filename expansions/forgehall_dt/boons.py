"""Words that change a creature's figures, keywords and houses, and the damage that it takes."""

from dataclasses import dataclass

from forgehall_keyforge.model import DERIVED_LAYER, SWITCH_LAYER, Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


class SwitchedFigures(Boon):
    """The totals trade places, after all counters and modifiers (N22)."""

    def given_text(self) -> str:
        return "has its power and armor switched"

    def given_layer(self) -> int:
        return SWITCH_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.power, card.armor = card.armor, card.power


@dataclass(frozen=True)
class KeywordsOf(Boon):
    """Those of some keywords that other cards have."""

    cards: Cards
    keywords: tuple[Keyword, ...]

    def given_text(self) -> str:
        return f"has each of {listed([each.name for each in self.keywords])} that {self.cards.any_one()} has"

    def given_layer(self) -> int:
        return DERIVED_LAYER  # By then the others have been given theirs.

    def bestow(self, scene: Scene, card: Card) -> None:
        for keyword in self.keywords:
            if any(keyword in each.keywords for each in self.cards.find(scene)):
                keyword.bestow(scene, card)


class AlsoBelongsTo(BelongsTo):
    """A house beside those that the card has (N45)."""

    def given_text(self) -> str:
        return f"{super().given_text().removesuffix(' alone')} as well as its own"

    def bestow(self, scene: Scene, card: Card) -> None:
        if (house := house_of(self.house, scene)) is not None and house not in card.houses:
            card.houses += (house,)


class TakesDoubleDamage(Reaction):
    """What armor leaves is doubled (N32)."""

    def text(self) -> str:
        return "damage dealt to {this} is doubled"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.TAKES_DAMAGE.instead,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is scene.card

    def resolve(self, scene: Scene) -> bool:
        if scene.case is not None and scene.case.hit is not None:
            scene.case.hit.amount *= 2
        return False
