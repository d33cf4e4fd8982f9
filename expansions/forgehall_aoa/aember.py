"""Words that change where Æmber comes from and goes (N26)."""

from dataclasses import dataclass

from forgehall_keyforge.engine import capture, place_aember, remove_aember
from forgehall_keyforge.model import Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


class SupplyPaysForThefts(Reaction):
    def text(self) -> str:
        return "Æmber that would be stolen or captured from your pool comes from the supply instead"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.PAYS_FOR_THEFT.instead,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.seat == scene.you.seat

    def resolve(self, scene: Scene) -> bool:
        return True


@dataclass(frozen=True)
class ReapedAemberIsCaptured(Effect):
    """The same Æmber is captured only once, however many cards ask for it. With no `by`, any enemy may capture."""

    by: Cards | None = None

    def text(self) -> str:
        return f"{self.by.text() if self.by else 'a creature on the other side'} captures that Æmber"

    def resolve(self, scene: Scene) -> bool:
        board, captors = scene.board, self.by.find(scene) if self.by else scene.player.opponent.battleline
        this_reap = [board.turn, len(board.history)]
        if not captors or board.notes.get("dm.reap_captured") == this_reap:
            return False
        pool = scene.player.aember
        taken = capture(board, board.ask(captors, "Choose the creature that captures"), scene.player, scene.amount)
        if scene.player.aember < pool:  # If the supply paid, the reaped Æmber is still there.
            board.notes["dm.reap_captured"] = this_reap
        return taken > 0


class Redistribute(CardEffect):
    def text(self) -> str:
        return f"share the Æmber on {self.cards.text()} among them as you like"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        for card, share in divide(scene, sum(card.aember for card in cards), cards):
            remove_aember(scene.board, card, card.aember - share)
            place_aember(scene.board, card, share - card.aember)
        return cards
