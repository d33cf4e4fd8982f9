"""Words for cards in hands and discard piles."""

from dataclasses import dataclass

from forgehall_keyforge.engine import reveal
from forgehall_keyforge.model import Hook, Scene
from forgehall_keyforge.words import *

IN_DISCARD_PILE = Simply(
    "is in a discard pile", lambda scene, card: card.base in scene.board.players[card.owner].discard
)


@dataclass(frozen=True)
class RevealUntilContent(Effect):
    """The card revealed last is then IT."""

    kind: Kind

    def text(self) -> str:
        return f"reveal random {self.kind.text()} one at a time, and stop at a card of your choice"

    def resolve(self, scene: Scene) -> bool:
        board, left = scene.board, self.kind.find(scene).copy()
        scene.it = []
        while left and (not scene.it or board.agrees(f"Pass over {scene.it[0].name} and reveal another card?")):
            scene.it = [board.pick_randomly(left)]
            left.remove(scene.it[0])
            reveal(board, scene.it)
        return bool(scene.it)


class StaysInHand(Ruling):
    def text(self) -> str:
        return "only an ability can discard {this} from your hand"

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.STAYS_IN_HAND,)
