"""Words that this set was the first to need."""

from dataclasses import dataclass, replace

from forgehall_keyforge.engine import announce, deal, objection_to_play, place_aember
from forgehall_keyforge.model import Ability, Card, Hook, Occurrence, Scene, events
from forgehall_keyforge.words import *

# In a "Before Fight:" ability. A defender that has already left play has no neighbors.
DEFENDER = replace(SURVIVING_FOE, name=FOE.name)
OF_YOUR_HOUSES = Simply(
    "is of a house on your identity card", lambda scene, card: any(house in scene.you.houses for house in card.houses)
)


@dataclass(frozen=True)
class FightBonus(Ability):
    amount: int
    against: Cards

    def text(self) -> str:
        return f"{{this}} deals {self.amount} extra damage when it attacks {self.against.any_one()}"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.FIGHT_DAMAGE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        applies = case.card is scene.card and case.other is not None and self.against.has(scene, case.other)
        return self.amount if applies else 0


@dataclass(frozen=True)
class TakesDamageFor(Ability):
    cards: Cards

    def text(self) -> str:
        return f"{{this}} takes the damage that {self.cards.text()} would take"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.TAKES_DAMAGE_FOR,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is not None and self.cards.has(scene, case.card)


class AimAt(CardEffect):
    def text(self) -> str:
        return f"choose {self.cards.text()} to take {{this}}'s fight damage in place of the defender"

    def change(self, scene: Scene, card: Card) -> bool:
        if scene.board.fight is not None:
            scene.board.fight.victim = card
        return True


class CaptureThatAember(Effect):
    """In a replacement: the Æmber that was on its way to a pool lands on this creature, as a capture."""

    def text(self) -> str:
        return "{this} captures that Æmber"

    def resolve(self, scene: Scene) -> bool:
        if placed := place_aember(scene.board, scene.card, scene.amount):
            announce(scene.board, events.CAPTURES, scene.card.controller, scene.card, placed)
        return placed > 0


class CallOffFight(Effect):
    def text(self) -> str:
        return "the fight does not happen, and the attacker stays exhausted"

    def resolve(self, scene: Scene) -> bool:
        if scene.board.fight is not None:
            scene.board.fight.called_off = True
            scene.board.tell("The fight is called off", verb="call off")
        return True


_NO_ARMOR_THIS_TURN = ThisTurn(Gives(THEM, NoArmor()))


@dataclass(frozen=True)
class MeltArmor(CardEffect):
    loss: Effect = _NO_ARMOR_THIS_TURN

    def text(self) -> str:
        return f"{self.cards.text()} loses its armor for this turn, and takes 1 damage for each point that it lost"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        hits = {card: card.armor_left for card in cards}
        self.loss.resolve(scene)
        return deal(scene.board, hits)


@dataclass(frozen=True)
class OneForEach(Cards):
    """A different pick for each of some cards, with that card as IT."""

    cards: Cards
    kind: Kind

    def text(self) -> str:
        return f"{self.kind.any_one()}, for each {self.cards.noun()}"

    def find(self, scene: Scene) -> list[Card]:
        return self.cards.find(scene)

    def select(self, scene: Scene) -> list[Card]:
        picked: list[Card] = []
        for card in self.cards.find(scene):
            scene.it = [card]
            if fitting := [each for each in self.kind.find(scene) if each not in picked]:
                picked.append(scene.board.ask(fitting, f"Choose a card for {card.name}"))
        return picked


@dataclass(frozen=True)
class PlaysAsCopyOf(Ability):
    kind: Kind

    def text(self) -> str:
        return f"you play {{this}} as a copy of {self.kind.any_one()}"

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.COPIES_ON_PLAY,)

    def resolve(self, scene: Scene) -> bool:
        models = [card for card in self.kind.find(scene) if events.COPIES_ON_PLAY not in card.own]
        models = [card for card in models if objection_to_play(scene.board, scene.you, card) is None]
        scene.it = [scene.board.ask(models, "Choose the card to copy")] if models else []
        return bool(models)
