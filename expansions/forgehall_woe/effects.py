"""Effects and picks that this set was the first to need."""

from dataclasses import dataclass
from itertools import product

from forgehall_keyforge.engine import detach_as_creature, fight_against, place_aember, take_control
from forgehall_keyforge.model import Ability, Card, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class PlaceAember(CardEffect):
    """Put Æmber from the supply on cards, which is not exalting them."""

    amount: int = 1

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('put')} {self.amount} Æmber from the supply on {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        return place_aember(scene.board, card, self.amount) > 0


@dataclass(frozen=True)
class FightAgainst(CardEffect):
    defender: Cards

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('have')} {self.cards.text()} fight {self.defender.text()}, ignoring taunt"

    def change(self, scene: Scene, card: Card) -> bool:
        foes = [foe for foe in self.defender.find(scene) if foe.controller != card.controller]
        return any(fight_against(scene.board, card, foe) for foe in foes)


class BecomeCreature(CardEffect):
    """A creature that is in play as an upgrade joins the battleline. It does not enter play (N17)."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('put')} {self.cards.text()} on {voice.your} right flank as a ready creature"

    def change(self, scene: Scene, card: Card) -> bool:
        take_control(scene.board, card, scene.you)
        return detach_as_creature(scene.board, card, flanks=("right",))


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


@dataclass(frozen=True, eq=False)
class Varied(Pick):
    """Up to `count` cards, each with a different "name" or "house". A card of two houses may stand for either."""

    optional: bool = True
    aspect: str = "name"

    def text(self) -> str:
        return f"{super().text()}, each with a different {self.aspect}"

    def next(self, scene: Scene, candidates: list[Card], picked: list[Card]) -> Card | None:
        return super().next(scene, [card for card in candidates if self._differ([*picked, card])], picked)

    def _differ(self, cards: list[Card]) -> bool:
        values = [[house.name for house in card.houses] if self.aspect == "house" else [card.name] for card in cards]
        return any(len(set(choice)) == len(cards) for choice in product(*values))
