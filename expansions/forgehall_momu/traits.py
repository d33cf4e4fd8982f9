"""Words that take traits away (N21)."""

from dataclasses import dataclass

from forgehall_keyforge.model import IDENTITY_LAYER, Ability, Card, Scene
from forgehall_keyforge.words import *


class _NoTraits(Boon):
    def given_layer(self) -> int:
        return IDENTITY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.traits = ()


_NO_TRAITS = _NoTraits()


@dataclass(frozen=True, eq=False)
class LoseTraits(Gives):
    boons: Ability = _NO_TRAITS

    def text(self) -> str:
        return f"{self.cards.text()} has no traits"

    def modify(self, scene: Scene) -> None:
        """Losing beats gaining (T6), so this queues itself once more, behind all that give traits."""
        super().modify(scene)
        if scene.board.modifiers.count(scene) == 1:
            scene.board.modifiers.append(scene)
