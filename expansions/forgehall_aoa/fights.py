"""Words about who fights whom."""

from dataclasses import dataclass

from forgehall_keyforge.engine import ready, settle, use_to
from forgehall_keyforge.model import WATCH_FIGHT, Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *

ATTACKED = Chosen("the attacked creature")


@dataclass(frozen=True)
class Attacking(Quality):
    defender: Cards = CREATURE

    def text(self) -> str:
        return "is attacking" if self.defender is CREATURE else f"is attacking {self.defender.any_one()}"

    def watches(self) -> int:
        return WATCH_FIGHT | self.inner_watches()

    def passes(self, scene: Scene, card: Card) -> bool:
        fight = scene.board.fight
        return fight is not None and fight.attacker is card and self.defender.has(scene, fight.defender)


ATTACKING = Attacking()


@dataclass(frozen=True)
class MustFight(Ruling):
    cards: Cards

    def text(self) -> str:
        return f"when {self.cards.any_one()} is used, it must fight if it can"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.MUST_FIGHT,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is not None and self.cards.has(scene, case.card)


class ReadyAndAttack(ReadyAndFight):
    """Ready a creature and fight with it. Its defender is then ATTACKED."""

    def change(self, scene: Scene, card: Card) -> bool:
        defenders: list[Card] = []
        ready(scene.board, card)
        settle(scene.board)
        use_to(scene.board, scene.you, card, events.FIGHTS, defenders)
        ATTACKED.keep(scene, defenders)
        return bool(defenders)
