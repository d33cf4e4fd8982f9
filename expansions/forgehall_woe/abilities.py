"""Constant abilities, and what they give, that this set was the first to need."""

from dataclasses import dataclass

from forgehall_keyforge.engine import NOT_IN_AEMBER, land, send
from forgehall_keyforge.model import COPY_LAYER, OVERRIDE_LAYER, Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


class StaysInHand(Ruling):
    def text(self) -> str:
        return "only an ability can discard {this} from your hand"

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.STAYS_IN_HAND,)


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


class SpendableAsAember(Ruling):
    def text(self) -> str:
        return "you may spend {this} on a key as 1 Æmber. It then goes to the discard pile, even if it is warded"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.SPENDABLE,)

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.IS_SPENT_WHOLE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.seat == scene.you.seat

    def resolve(self, scene: Scene) -> bool:
        if scene.amount:
            scene.card.warded = False
            send(scene.board, [scene.card], DISCARD)
        return scene.amount > 0


@dataclass(frozen=True)
class NeighborsShareDamage(Reaction):
    """What gets past a creature's defenses lands on its neighbors, past theirs (N32)."""

    cards: Cards

    def text(self) -> str:
        return f"if {self.cards.text()} has neighbors, they take its damage instead, shared as evenly as can be"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.TAKES_DAMAGE.instead,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is not None and self.cards.has(scene, case.card) and bool(scene.board.neighbors(case.card))

    def resolve(self, scene: Scene) -> bool:
        assert scene.case is not None
        board, hit = scene.board, scene.case.hit
        assert hit is not None
        neighbors = board.neighbors(hit.card)
        share, odd = divmod(hit.amount, len(neighbors))
        unlucky = (
            board.ask(neighbors, "Choose the neighbor that takes the odd point of damage", "card") if odd else None
        )
        for card in neighbors:
            land(board, hit.moved(card, share + (card is unlucky)), guarded=True)
        return True


@dataclass(frozen=True)
class MayEnterAnywhereReady(Reaction):
    """A creature that the player puts between two others has taken the offer, and so is ready too."""

    cards: Cards

    def text(self) -> str:
        return self._offer("when")

    def lasting_text(self, *, once: bool) -> str:
        return self._offer("the next time that" if once else "when")

    def _offer(self, when: str) -> str:
        return f"{when} {self.cards.any_one()} enters play, you may have it enter ready, anywhere in your battleline"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.MAY_DEPLOY, events.ARRIVES)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is not None and self.cards.has(scene, case.card)

    def resolve(self, scene: Scene) -> bool:
        board, card = scene.board, scene.it[0]
        has_accepted = len(board.neighbors(card)) == 2 and DEPLOY not in card.keywords
        if card.exhausted and (has_accepted or board.agrees(f"Have {card.name} enter play ready?")):
            card.exhausted = False
            board.tell(f"{card.name} enters play ready", verb="enter", cards=[card])
        return True


@dataclass(frozen=True)
class CopyOf(Boon):
    """Another card's name, house, figures and text, without what is on it (N18, N19)."""

    model: Cards

    def given_text(self) -> str:
        return f"is a copy of {self.model.text()}"

    def given_layer(self) -> int:
        return COPY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        for model in self.model.find(scene):
            houses = model.houses if model.own_form and not model.gone else model.printed_houses
            scene.board.reshape(card, model.definition)
            card.houses = houses


class LosesFightAbilities(Boon):
    def given_text(self) -> str:
        return "loses its “Fight:” abilities"

    def given_layer(self) -> int:
        return OVERRIDE_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.own = {hook: abilities for hook, abilities in card.own.items() if hook is not events.FIGHTS.own}
        card.granted = tuple([each for each in card.granted if each[0] is not events.FIGHTS.own])
