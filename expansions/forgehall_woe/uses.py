"""Words that force, forbid or put a price on the use of a card."""

from dataclasses import dataclass

from forgehall_keyforge.engine import NOT_IN_AEMBER, fight_against
from forgehall_keyforge.model import Ability, Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class FightAgainst(CardEffect):
    defender: Cards

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('have')} {self.cards.text()} fight {self.defender.text()}, ignoring taunt"

    def change(self, scene: Scene, card: Card) -> bool:
        foes = [foe for foe in self.defender.find(scene) if foe.controller != card.controller]
        return any(fight_against(scene.board, card, foe) for foe in foes)


_USES = Times(is_used(CREATURE))


@dataclass(frozen=True, eq=False)
class _BanNextUse(ThisTurn):
    way: str = ""

    def worded(self, voice: Voice) -> str:
        return f"the next creature to be used this turn cannot {self.way}"

    def check_inside(self, check: Check) -> None:
        check.known.add("THAT_MUCH")
        super().check_inside(check)

    def resolve(self, scene: Scene) -> bool:
        scene.amount = _USES.value(scene)
        return super().resolve(scene)


def never_twice_running(use: Happening) -> Ability:
    """After a creature is used in one way, the next creature to be used cannot be used in that way."""
    return After(use, _BanNextUse(While(_USES.exactly(THAT_MUCH), Cannot(use)), way=use.phrase()))


@dataclass(frozen=True)
class UseCost(Ruling):
    """What must be done, before this card exhausts, to use it (N48)."""

    price: Effect

    def text(self) -> str:
        return f"to use {{this}}, you must {clause(self.price)}"

    def hooks(self) -> tuple[Hook, ...]:
        return tuple([kind.price for kind in events.IS_USED.kinds])

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return NOT_IN_AEMBER if case.card is scene.card else 0

    def resolve(self, scene: Scene) -> bool:
        return self.price.resolve(scene)
