"""Extra turns (N43)."""

from forgehall_keyforge.engine import grant_extra_turn
from forgehall_keyforge.model import Scene
from forgehall_keyforge.words import *


class TakeExtraTurn(Effect):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('take')} an extra turn after this one"

    def resolve(self, scene: Scene) -> bool:
        grant_extra_turn(scene.board, scene.you)
        return True
