"""Abilities that work while their card is in a pile (N36, N38)."""

from dataclasses import dataclass

from forgehall_keyforge.model import Ability, Hook, Occurrence, Scene, Zone
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class WhileInPile(Reaction):
    """An ability that works only while this card is in one of its owner's piles, for each copy by itself."""

    zone: Zone
    ability: Ability

    def text(self) -> str:
        return f"while {{this}} is in your {self.zone.name}: {self.ability.text()}"

    def works_out_of_play(self) -> bool:
        return True

    def hooks(self) -> tuple[Hook, ...]:
        return self.ability.hooks()

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.ability.answer(scene, case) if scene.card in scene.you.piles[self.zone] else 0

    def resolve(self, scene: Scene) -> bool:
        return self.ability.resolve(scene)

    def idle(self, scene: Scene) -> bool:
        return self.ability.idle(scene)
