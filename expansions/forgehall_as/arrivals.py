"""Words about where and how a creature enters play."""

from dataclasses import dataclass, field

from forgehall_keyforge.model import Hook, Occurrence, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class CannotPlayOnFlank(Ruling):
    """A ban on the "left" or "right" end of a player's own battleline. It bars an empty one too (N45)."""

    who: Who
    side: str

    def text(self) -> str:
        return f"{self.who.name} cannot play creatures on {self.who.own()} {self.side} flank"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.BARS_FLANK,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.side in case.flanks and case.seat == scene.board.active.seat and self.who.includes(scene, case.seat)


@dataclass(frozen=True, eq=False)
class EntersWith(Enters):
    """As a card enters play in some state, an effect resolves with that card as IT."""

    effect: Effect = field(kw_only=True)

    def text(self) -> str:
        return f"{super().text()}, and {clause(self.effect)}"

    def lasting_text(self, *, once: bool) -> str:
        return f"{Enters(self.state, self.cards, self.played).lasting_text(once=once)}, and {clause(self.effect)}"

    def check_inside(self, check: Check) -> None:
        check.fields(self, lending=["IT"])

    def resolve(self, scene: Scene) -> bool:
        return super().resolve(scene) and self.effect.resolve(scene)
