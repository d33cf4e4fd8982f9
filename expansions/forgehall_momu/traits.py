"""Words that take traits away (N21)."""

from dataclasses import dataclass

from forgehall_keyforge.model import ABILITY_LAYER, IDENTITY_LAYER, Ability, Card, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class _NoTraits(Boon):
    when: int

    def given_layer(self) -> int:
        return self.when

    def bestow(self, scene: Scene, card: Card) -> None:
        card.traits = ()


@dataclass(frozen=True)
class LoseTraits(Gives):
    """Losing beats gaining (T6), so traits go once as others are given, and again after all have been."""

    boons: tuple[Ability, ...] = (_NoTraits(IDENTITY_LAYER), _NoTraits(ABILITY_LAYER))

    def text(self) -> str:
        return f"{self.cards.text()} has no traits"
