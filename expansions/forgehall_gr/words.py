"""Words that this set was the first to need."""

from forgehall_keyforge.engine import add_counters, unstun, unward
from forgehall_keyforge.model import Card, Scene
from forgehall_keyforge.words import *


class Cleanse(CardEffect):
    def text(self) -> str:
        return f"remove every counter, stun, enrage and ward from {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        for kind, count in card.counters.items():
            add_counters(scene.board, card, kind, -count)
        unstun(scene.board, card)
        unward(scene.board, card)
        card.enraged = False
        return True
