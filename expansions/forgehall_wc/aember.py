"""Words that change where Æmber goes, and that stop a forge (N26, N41)."""

from dataclasses import dataclass

from forgehall_keyforge.engine import capture
from forgehall_keyforge.model import Hook, Occurrence, Scene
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


class CaptureFromBoth(AmountEffect):
    """This creature captures all that it can of a total, from the pools that the active player likes (N29)."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('capture')} {so_much(self.amount, 'Æmber')} in all, from one pool or both"

    def apply(self, scene: Scene, amount: int) -> int:
        board, you, opponent = scene.board, scene.you, scene.opponent
        amount = min(amount, you.aember + opponent.aember)
        least, most = max(0, amount - you.aember), min(amount, opponent.aember)
        theirs = board.ask_number(least, most, f"Choose how much of {amount} comes from {opponent.name}")
        return capture(board, scene.card, opponent, theirs) + capture(board, scene.card, you, amount - theirs)


@dataclass(frozen=True)
class InsteadIf(Reaction):
    """Before something happens, resolve `test`. If a condition then holds, an effect replaces it (N41)."""

    happening: Happening
    test: Effect
    condition: Condition
    effect: Effect

    def text(self) -> str:
        outcome = f"If {self.condition.text()}, instead {clause(self.effect)}"
        return f"when {self.happening.would()}, first {clause(self.test)}. {outcome}"

    def hooks(self) -> tuple[Hook, ...]:
        return tuple([kind.instead for kind in self.happening.event.kinds])

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.happening.matches(scene, case)

    def resolve(self, scene: Scene) -> bool:
        self.test.resolve(scene)
        is_replaced = self.condition.holds(scene)
        if is_replaced:
            self.effect.resolve(scene)
        return is_replaced
