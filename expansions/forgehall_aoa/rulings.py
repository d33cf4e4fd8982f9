"""Words that forbid or allow a move."""

from dataclasses import dataclass

from forgehall_keyforge.model import Ability, Hook, Occurrence, Scene, events
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class NobodyForges(Ability):
    nth: str

    def text(self) -> str:
        return f"no player can forge their {self.nth} key"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.FORGES.veto,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return len(scene.board.players[case.seat].keys) == ("first", "second", "third").index(self.nth)


class MayPlayOrUse(MayPlay):
    """Permission that a play or a use spends alike (N45)."""

    def text(self) -> str:
        return super().text().replace("play", "play or use", 1)

    def lasting_text(self, *, once: bool) -> str:
        return super().lasting_text(once=once).replace("play", "play or use", 1)

    def hooks(self) -> tuple[Hook, ...]:
        return (events.MAY_PLAY, events.MAY_USE)
