"""Words that this set was the first to need."""

from dataclasses import dataclass

from forgehall_aoa.aember import ReapedAemberIsCaptured as ReapedAemberIsCaptured
from forgehall_keyforge.engine import announce, lose, remove_aember
from forgehall_keyforge.model import Ability, Card, Hook, Occurrence, Player, Scene, events
from forgehall_keyforge.words import *
from forgehall_mm.choices import NameCard as NameCard
from forgehall_woe.piles import RevealUntilContent as RevealUntilContent


def _refilled_by_two(scene: Scene, player: Player) -> bool:
    refills = [case for case in scene.board.history if case.hook is events.DRAWS_IN_STEP and case.seat == player.seat]
    return any(case.amount >= 2 for case in refills)


OPPONENT_REFILLED_BY_TWO = PlayerIs(OPPONENT, "have drawn at least 2 cards in your “draw cards” step", _refilled_by_two)


class ForgedColours(Amount):
    def text(self) -> str:
        return "the number of colors among forged keys"

    def unit(self) -> str:
        return "color among both players' forged keys"

    def value(self, scene: Scene) -> int:
        return len({*scene.you.keys, *scene.opponent.keys})


@dataclass(frozen=True)
class SpendsOpponentsAember(Ability):
    most: int

    def text(self) -> str:
        return f"you may spend up to {self.most} of your opponent's Æmber to forge keys"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.SPENDABLE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        if case.seat != scene.you.seat:
            return 0
        # Copies draw on one pool, so each offers only what those before it leave.
        alike = [each for each in scene.board.index[events.SPENDABLE] if each.ability is self and each.you is scene.you]
        return max(0, min(self.most, scene.opponent.aember - self.most * alike.index(scene)))

    def resolve(self, scene: Scene) -> bool:
        return lose(scene.board, scene.opponent, scene.amount) > 0


class ReapFrom(CardEffect):
    """Æmber from another source, that still counts as gained by reaping."""

    def text(self) -> str:
        return f"take that Æmber from {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        taken = remove_aember(scene.board, card, scene.amount, scene.you)
        announce(scene.board, events.GAINS_BY_REAPING, scene.you.seat, card, taken)
        return taken > 0
