"""Effects that depend on how another one went (X15)."""

from dataclasses import dataclass

from forgehall_keyforge.engine import settle
from forgehall_keyforge.model import Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class Failing(Effect):
    """Resolve an effect, and a second one unless the first was all done (X15)."""

    first: Effect
    otherwise: Effect

    def worded(self, voice: Voice) -> str:
        return f"{self.first.worded(voice)}. If {voice.you} do not, {self.otherwise.worded(voice.later().clause())}"

    def resolve(self, scene: Scene) -> bool:
        done = self.first.resolve(scene)
        settle(scene.board)
        return done or self.otherwise.resolve(scene)
