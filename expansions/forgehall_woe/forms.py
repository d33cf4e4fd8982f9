"""Words that change what a card is, and what text it has (N18, N19)."""

from dataclasses import dataclass

from forgehall_keyforge.model import COPY_LAYER, OVERRIDE_LAYER, Card, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class CopyOf(Boon):
    """Another card's name, house, figures and text, without what is on it (N18, N19)."""

    model: Cards

    def given_text(self) -> str:
        return f"is a copy of {self.model.text()}"

    def given_layer(self) -> int:
        return COPY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        for model in self.model.find(scene):
            houses = model.houses if model.own_form and not model.gone else model.printed_houses
            scene.board.reshape(card, model.definition)
            card.houses = houses


class LosesFightAbilities(Boon):
    def given_text(self) -> str:
        return "loses its “Fight:” abilities"

    def given_layer(self) -> int:
        return OVERRIDE_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.own = {hook: abilities for hook, abilities in card.own.items() if hook is not events.FIGHTS.own}
        card.granted = tuple([each for each in card.granted if each[0] is not events.FIGHTS.own])
