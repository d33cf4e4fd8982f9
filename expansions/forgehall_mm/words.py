"""Words that this set was the first to need."""

from dataclasses import dataclass

from forgehall_keyforge.model import IDENTITY_LAYER, Ability, Card, Scene, Valued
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
