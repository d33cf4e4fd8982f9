"""Words that remove and move counters."""

from dataclasses import dataclass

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


@dataclass(frozen=True, eq=False)
class PassCounters(CardEffect):
    """Move this card's counters of a kind to another: all of them, or `half`."""

    kind: str
    half: bool = False

    def worded(self, voice: Voice) -> str:
        counters = f"half (rounded up) of the {self.kind} counters" if self.half else f"all {self.kind} counters"
        return f"{voice.does('move')} {counters} on {{this}} to {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        held = scene.card.counters.get(self.kind, 0) if card.in_play else 0
        moved = add_counters(scene.board, scene.card, self.kind, -((held + 1) // 2 if self.half else held))
        return add_counters(scene.board, card, self.kind, moved) > 0
