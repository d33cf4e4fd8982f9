"""Words that say where an upgrade is played."""

from dataclasses import dataclass

from forgehall_keyforge.engine import play_for_ability
from forgehall_keyforge.model import Card, Hook, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class AttachesOnlyTo(Ruling):
    """This upgrade cannot be played without such a card to go on (N44)."""

    cards: Cards

    def text(self) -> str:
        return f"{{this}} can be played only on {self.cards.any_one()}"

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.ATTACHES_ONLY_TO,)

    def targets(self, scene: Scene) -> list[Card]:
        return self.cards.find(scene)


class PlayOnThis(PlayCard):
    """Play an upgrade on this card."""

    def worded(self, voice: Voice) -> str:
        return f"{super().worded(voice)} on {{this}}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        return [card for card in cards if play_for_ability(scene.board, scene.you, card, host=scene.card)]
