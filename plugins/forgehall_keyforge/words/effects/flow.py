"""Effects that decide whether, how often and on what other effects resolve."""

from dataclasses import dataclass

from ...engine.constant_abilities import settle
from ...engine.windows import looping
from ...model.card import Card
from ...model.scene import Scene
from ..effect import Effect, clause, land_hits
from ..grammar import joined
from ..terms.amounts import Amount, text_of, value_of
from ..terms.cards import Cards, Known
from ..terms.condition import Condition
from ..terms.picks import Pick


def _nothing_done(scene: Scene) -> bool:
    scene.done = []
    scene.count = 0
    return False


@dataclass(frozen=True, eq=False)
class If(Effect):
    condition: Condition
    effect: Effect
    otherwise: Effect | None = None

    def text(self) -> str:
        rest = f". Otherwise, {clause(self.otherwise)}" if self.otherwise else ""
        return joined(f"if {self.condition.text()}", clause(self.effect)) + rest

    def possible(self, scene: Scene) -> bool:
        return self.otherwise is not None or self.condition.holds(scene)

    def resolve(self, scene: Scene) -> bool:
        effect = self.effect if self.condition.holds(scene) else self.otherwise
        return _nothing_done(scene) if effect is None else effect.resolve(scene)


@dataclass(frozen=True, eq=False)
class May(Effect):
    effect: Effect

    def text(self) -> str:
        return f"you may {clause(self.effect)}"

    def possible(self, scene: Scene) -> bool:
        return self.effect.possible(scene)

    def resolve(self, scene: Scene) -> bool:
        if self.effect.possible(scene) and scene.board.agrees(self.effect):
            return self.effect.resolve(scene)
        return _nothing_done(scene)


@dataclass(frozen=True, eq=False)
class OneOf(Effect):
    """The active player picks an effect. In a "choose one" (X30) it may be one that does nothing."""

    effects: tuple[Effect, ...]
    modal: bool

    def text(self) -> str:
        clauses = [clause(effect) for effect in self.effects]
        return "choose one: " + "; or ".join(clauses) if self.modal else ", or ".join(clauses)

    def possible(self, scene: Scene) -> bool:
        return any(effect.possible(scene) for effect in self.effects)

    def resolve(self, scene: Scene) -> bool:
        possible = [effect for effect in self.effects if effect.possible(scene)]
        if not possible:
            scene.it = []
            return _nothing_done(scene)
        return scene.board.ask(self.effects if self.modal else possible, "Choose one").resolve(scene)


def one_of(*effects: Effect) -> Effect:
    """A "choose one", in which even an option that does nothing may be picked."""
    return OneOf(effects, modal=True)


def whichever(*effects: Effect) -> Effect:
    """One effect or another, among those that can be done."""
    return OneOf(effects, modal=False)


@dataclass(frozen=True, eq=False)
class ForEach(Effect):
    """Resolve an effect a number of times that is fixed first, with fresh picks. Damage is one batch (X14)."""

    amount: int | Amount
    effect: Effect

    def text(self) -> str:
        if isinstance(self.amount, int) or not self.amount.unit():
            often = f"{self.amount} times" if isinstance(self.amount, int) else f"as often as {text_of(self.amount)}"
            return f"do this {often.replace('2 times', 'twice')}: {clause(self.effect)}"
        return f"for each {self.amount.unit()}, {clause(self.effect)}"

    def possible(self, scene: Scene) -> bool:
        return self.effect.possible(scene) and value_of(self.amount, scene) > 0

    def resolve(self, scene: Scene) -> bool:
        rounds, batch = value_of(self.amount, scene), self.effect.deals_damage()
        if batch:
            scene.hits = {}
        done: list[Card] = []
        for _ in range(rounds):
            scene.done = []
            self.effect.resolve(scene)
            done += scene.done
            settle(scene.board)
        scene.done, scene.count = done, len(done)
        if batch:
            land_hits(scene)
        return rounds > 0


@dataclass(frozen=True, eq=False)
class OneAtATime(Effect):
    """Resolve an effect for each of some cards in turn, with that card as IT.

    Cards that the player picks are picked one by one. Others go in the player's order, if that is said to matter.
    """

    cards: Cards
    effect: Effect
    order_matters: bool = False

    def text(self) -> str:
        if isinstance(self.cards, Pick):
            return f"choose {self.cards.text()} one at a time, and as you choose each, {clause(self.effect)}"
        cards = f"of {self.cards.text()}" if isinstance(self.cards, Known) else self.cards.noun()
        return f"for each {cards}{' in turn' * self.order_matters}, {clause(self.effect)}"

    def possible(self, scene: Scene) -> bool:
        return bool(self.cards.find(scene))

    def resolve(self, scene: Scene) -> bool:
        cards, board = self.cards, scene.board
        picked: list[Card] = []
        done: list[Card] = []
        if isinstance(cards, Pick):
            count = value_of(cards.count, scene)
            while len(picked) < count and (card := cards.next(scene, cards.candidates(scene), picked)) is not None:
                picked.append(card)
                done += self._for_one(scene, card)
        else:
            left = list(cards.select(scene))
            while left:
                card = board.ask(left, "Choose the next card") if self.order_matters else left[0]
                left.remove(card)
                picked.append(card)
                done += self._for_one(scene, card)
        scene.it, scene.done, scene.count = picked, done, len(done)
        return len(picked) >= cards.wanted(scene)

    def _for_one(self, scene: Scene, card: Card) -> list[Card]:
        scene.it, scene.done = [card], []
        self.effect.resolve(scene)
        settle(scene.board)
        return scene.done


@dataclass(frozen=True, eq=False)
class Repeat(Effect):
    """Resolve an effect, then again for as long as a condition holds, or just `once` more (X13).

    With no condition it repeats when it was all done. With `optional` the player may stop. An open-ended repeat stops
    when its card leaves play.
    """

    effect: Effect
    condition: Condition | None = None
    once: bool = False
    optional: bool = False

    def text(self) -> str:
        again = "do all this once more" if self.once else "repeat all this"
        test = f"Then if {self.condition.text()}" if self.condition else "If you do"
        return f"{self.effect.text()}. {test}, {'you may ' * self.optional}{again}"

    def possible(self, scene: Scene) -> bool:
        return self.effect.possible(scene) or self.once

    def resolve(self, scene: Scene) -> bool:
        first = whole = self.effect.resolve(scene)
        settle(scene.board)
        while (self.condition.holds(scene) if self.condition else whole) and self._goes_on(scene):
            whole = self.effect.resolve(scene)
            settle(scene.board)
            if self.once:
                break
        return first

    def _goes_on(self, scene: Scene) -> bool:
        if (scene.card.gone and not self.once) or not self.effect.possible(scene):
            return False
        return not looping(scene) and (not self.optional or scene.board.agrees("Repeat the effect?"))
