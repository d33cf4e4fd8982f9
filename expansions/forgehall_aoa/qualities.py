"""Words that pick cards by what is on them, or by where they stand."""

from dataclasses import dataclass

from forgehall_keyforge.model import WATCH_NOTHING, Card, Scene
from forgehall_keyforge.words import *


def with_counter(kind: str) -> Quality:
    return Whose(counters_on(ITSELF, kind).at_least(1), f"has {indefinite(kind)} counter")


@dataclass(frozen=True)
class InLineWith(Quality):
    """Another creature of a card's battleline: on its "left" or "right" `side`, or on either."""

    cards: Cards = THIS
    side: str = ""

    def text(self) -> str:
        where = f"to the {self.side} of" if self.side else "in the same battleline as"
        return f"is {where} {self.cards.text()}"

    def watches(self) -> int:
        return WATCH_NOTHING

    def passes(self, scene: Scene, card: Card) -> bool:
        line = scene.board.players[card.controller].battleline
        gaps = [line.index(card) - line.index(each) for each in self.cards.find(scene) if each in line and card in line]
        return any(gap and self.side in ("", "left" if gap < 0 else "right") for gap in gaps)
