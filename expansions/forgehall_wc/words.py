"""Words that this set was the first to need."""

from forgehall_keyforge.model import Scene
from forgehall_keyforge.words import *

OWNED_BY_YOU = Simply("belongs to you", lambda scene, card: card.owner == scene.you.seat)


class EndTurn(Effect):
    def text(self) -> str:
        return "your turn ends at once, with no readying or drawing"

    def resolve(self, scene: Scene) -> bool:
        scene.board.step_over = scene.board.turn_over = True
        scene.board.tell("The turn ends at once")
        return True
