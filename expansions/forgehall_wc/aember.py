"""Words that change where Æmber goes (N26)."""

from forgehall_keyforge.engine import capture
from forgehall_keyforge.model import Hook, Scene
from forgehall_keyforge.words import *


class StealsAreCaptured(Reaction):
    def text(self) -> str:
        return "Æmber that would be stolen is instead captured, shared among the active player's creatures"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.STEALS.instead,)

    def resolve(self, scene: Scene) -> bool:
        board, victim = scene.board, scene.player.opponent
        for card, share in divide(scene, scene.amount, board.active.battleline.copy()):
            capture(board, card, victim, share)
        return True
