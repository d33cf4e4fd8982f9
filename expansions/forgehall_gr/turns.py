"""Extra turns (N43), and curses, which act as a turn ends."""

from forgehall_keyforge.engine import grant_extra_turn
from forgehall_keyforge.model import Scene
from forgehall_keyforge.words import *


class TakeExtraTurn(Effect):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('take')} an extra turn after this one"

    def resolve(self, scene: Scene) -> bool:
        grant_extra_turn(scene.board, scene.you)
        return True


def curse(name: str, toll: Effect) -> Artifact:
    """An artifact that goes to your opponent, and troubles them at the end of each of their turns."""
    return Artifact(name, TREACHERY, at_end_of_turn(YOU, toll), traits="curse")
