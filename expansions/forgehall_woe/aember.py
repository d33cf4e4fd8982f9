"""Words that put Æmber on cards, and spend cards as Æmber."""

from dataclasses import dataclass

from forgehall_keyforge.engine import place_aember, send
from forgehall_keyforge.model import Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class PlaceAember(CardEffect):
    """Put Æmber from the supply on cards, which is not exalting them."""

    amount: int = 1

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('put')} {self.amount} Æmber from the supply on {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        return place_aember(scene.board, card, self.amount) > 0


class SpendableAsAember(Ruling):
    def text(self) -> str:
        return "you may spend {this} on a key as 1 Æmber. It then goes to the discard pile, even if it is warded"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.SPENDABLE,)

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.IS_SPENT_WHOLE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.seat == scene.you.seat

    def resolve(self, scene: Scene) -> bool:
        if scene.amount:
            scene.card.warded = False
            send(scene.board, [scene.card], DISCARD)
        return scene.amount > 0
