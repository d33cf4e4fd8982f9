"""Words that change a creature's figures and keywords."""

from dataclasses import dataclass

from forgehall_keyforge.model import FIXED_LAYER, IDENTITY_LAYER, Ability, Card, Hook, Occurrence, Scene, Valued
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class LikenessOf(Ability):
    model: Cards

    def given_text(self) -> str:
        return f"has the printed power of {self.model.text()}, and gains its printed armor, keywords and traits"

    def given_layer(self) -> int:
        return IDENTITY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        for model in self.model.find(scene):
            card.power += model.definition.power - card.definition.power
            card.armor += model.definition.armor
            card.traits += model.definition.traits
            for ability in model.definition.box.abilities:
                if isinstance(ability, Keyword | Valued) and not isinstance(ability, Mark):
                    ability.bestow(scene, card)


@dataclass(frozen=True)
class CountsAsHaving(Boon):
    """Figures that override all counters and modifiers (N22). None leaves a figure alone."""

    power: int | Amount | None = None
    armor: int | None = None

    def given_text(self) -> str:
        figures = {"power": self.power, "armor": self.armor}
        return f"counts as having {listed([so_much(n, name) for name, n in figures.items() if n is not None])}"

    def given_layer(self) -> int:
        return FIXED_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.power = card.power if self.power is None else value_of(self.power, scene)
        card.armor = card.armor if self.armor is None else self.armor


class TauntReachesFurther(Ruling):
    def text(self) -> str:
        return "{this}'s taunt protects its neighbors' neighbors too"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.TAUNT_REACH,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is scene.card
