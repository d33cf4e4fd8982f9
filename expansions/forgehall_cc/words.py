"""Words that this set was the first to need."""

from forgehall_keyforge.model import Ability, Definition, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


class ArchonPower(Definition):
    """A card outside the deck whose abilities work for its owner all game (N12)."""

    def __init__(self, name: str, *abilities: Ability, id: str = "") -> None:
        super().__init__(name, "archon power", abilities, id=id)
        self.starts_active = True


class NeedsAFourthKey(Ruling):
    def text(self) -> str:
        return "you need a fourth key to win"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.KEYS_NEEDED,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.seat == scene.you.seat
