"""Words that this set was the first to need."""

from dataclasses import dataclass

from forgehall_keyforge.engine import place_aember, remove_aember
from forgehall_keyforge.model import Ability, Card, Hook, Occurrence, Scene, events
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class NobodyForges(Ability):
    nth: str

    def text(self) -> str:
        return f"no player can forge their {self.nth} key"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.FORGES.veto,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return len(scene.board.players[case.seat].keys) == ("first", "second", "third").index(self.nth)


class Redistribute(CardEffect):
    def text(self) -> str:
        return f"share the Æmber on {self.cards.text()} among them as you like"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        for card, share in divide(scene, sum(card.aember for card in cards), cards):
            remove_aember(scene.board, card, card.aember - share)
            place_aember(scene.board, card, share - card.aember)
        return cards
