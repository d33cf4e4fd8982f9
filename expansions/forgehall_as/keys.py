"""Words about the colors of keys (N42)."""

from dataclasses import dataclass

from forgehall_keyforge.engine import forge, key_cost
from forgehall_keyforge.model import Scene
from forgehall_keyforge.words import *

KEYS_OF_ONE_COLOUR = PlayerIs(
    YOU, "share a color of forged key with your opponent", lambda scene, you: bool({*you.keys} & {*you.opponent.keys})
)


@dataclass(frozen=True)
class ForgeColour(Effect):
    colour: str

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('forge')} {voice.your} {self.colour} key at its current cost"

    def resolve(self, scene: Scene) -> bool:
        return forge(scene.board, scene.you, key_cost(scene.board, scene.you), colour=self.colour)
