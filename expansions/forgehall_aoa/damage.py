"""Words that change how much damage is dealt, and to what (N30 to N33)."""

from dataclasses import dataclass

from forgehall_keyforge.model import Hook, Occurrence, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class DealsAtMost(Ruling):
    """A limit on the damage from this creature's power (N31)."""

    amount: int

    def text(self) -> str:
        return f"{{this}} deals at most {self.amount} damage in a fight"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.FIGHT_DAMAGE_LIMIT,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.amount if case.card is scene.card else 0
