"""Effects that decide whether, how often and on what other effects resolve."""

from dataclasses import dataclass

from ...engine.constant_abilities import settle
from ...engine.referents import card_meanings, house_meanings, is_in_sight, with_names
from ...engine.windows import looping
from ...model.card import Card
from ...model.scene import Scene
from ...model.textbox import sentence
from ...model.word import Word
from ..checking.walk import Check, Fault
from ..effect import Effect, land_hits
from ..grammar import sentences
from ..selection import Cards, Chosen, keep_name, unnamed
from ..terms.amounts import Amount, endless_fault, value_of
from ..terms.cards import Known
from ..terms.condition import Condition
from ..terms.kinds import Kind
from ..terms.picks import Pick
from ..terms.players import OPPONENT, YOU, Who, after_opening
from ..voice import Voice, retold

_REFERENCES = ("it", "them", "that card", "that creature", "this creature", "the chosen card", "the chosen creature")


def _by_name(who: Who, name: str) -> Who:
    return Who(name, f"{name}'s", who.seat)


def _nothing_done(scene: Scene) -> bool:
    scene.done = []
    scene.count = 0
    return False


@dataclass(frozen=True, eq=False)
class If(Effect):
    """Resolve an effect if a condition holds, or else another."""

    condition: Condition
    effect: Effect
    otherwise: Effect | None = None

    def worded(self, voice: Voice) -> str:
        later = voice.later().clause()
        effect = after_opening(self.condition.main_subject(), self.effect).worded(later)
        otherwise = f"Otherwise, {self.otherwise.worded(later)}" if self.otherwise else ""
        return sentences(f"{voice.opening('if')} {self.condition.text()}, {effect}", otherwise)

    def check_inside(self, check: Check) -> None:
        check.visit(self.condition)
        check.branches(self.effect, self.otherwise)

    def possible(self, scene: Scene) -> bool:
        return self.otherwise is not None or self.condition.holds(scene)

    def resolve(self, scene: Scene) -> bool:
        effect = self.effect if self.condition.holds(scene) else self.otherwise
        if effect is not None:
            return effect.resolve(scene)
        if scene.board.log is not None and self._is_news(scene):
            scene.board.tell(f"{self._reason(scene)}, so that part does nothing", verb="no effect", player=scene.you)
        return _nothing_done(scene)

    def _reason(self, scene: Scene) -> str:
        """Say what does not hold, with the names of the players, cards and house."""
        players: dict[Word, Word] = {
            who: _by_name(who, player.name) for who, player in ((YOU, scene.you), (OPPONENT, scene.opponent))
        }
        reason = sentence(retold(self.condition, players).negated_text(), scene.card.name, scene.giver.name)
        words = [word for word in self.condition.walk() if isinstance(word, Cards)]
        picked = {word.text(): word.find(scene) for word in words if word.text() in _REFERENCES}
        meanings = house_meanings(scene.house) | card_meanings(scene.board, picked)
        return with_names(reason, meanings).removesuffix(".")

    def _is_news(self, scene: Scene) -> bool:
        """A standing ability fails its test all the time, and a test of hidden cards may be a secret."""
        if not scene.ability.own_hooks():
            return False
        words = list(self.condition.walk())
        if any(isinstance(word, Kind) and not all(zone.public for zone in word.zones) for word in words):
            return False
        if any(isinstance(word, Cards) and word.text() in _REFERENCES and not word.find(scene) for word in words):
            return False  # There is no card to tell of.
        known = [card for word in words if isinstance(word, Cards) for card in word.find(scene)]
        return all(is_in_sight(scene.board, card) for card in known)


@dataclass(frozen=True, eq=False)
class May(Effect):
    """Resolve an effect if the active player likes. Nobody is asked if it would do nothing."""

    effect: Effect

    def worded(self, voice: Voice) -> str:
        return self.effect.worded(voice.may())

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

    def worded(self, voice: Voice) -> str:
        later = voice.later().clause()
        if self.modal:
            return f"{voice.does('choose')} one: " + "; or ".join(
                [effect.worded(later._replace(lead="")) for effect in self.effects]
            )
        first, *others = self.effects
        return ", or ".join([first.worded(voice.clause()), *[effect.worded(later) for effect in others]])

    def find_fault(self, check: Check) -> Fault | None:
        return Fault("offers no choice", "Give it two or more effects.") if len(self.effects) < 2 else None

    def check_inside(self, check: Check) -> None:
        check.branches(*self.effects)

    def possible(self, scene: Scene) -> bool:
        return any(effect.possible(scene) for effect in self.effects)

    def resolve(self, scene: Scene) -> bool:
        possible = [effect for effect in self.effects if effect.possible(scene)]
        if not possible:
            scene.it = []
            return _nothing_done(scene)
        return scene.board.ask(self.effects if self.modal else possible, "Choose one", "choice").resolve(scene)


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

    def worded(self, voice: Voice) -> str:
        effect = self.effect.worded(voice.later().clause())
        if isinstance(self.amount, int):
            return f"{voice.does('do')} this {'twice' if self.amount == 2 else f'{self.amount} times'}: {effect}"
        if self.amount.unit():
            return f"{voice.opening('for each')} {self.amount.unit()}, {effect}"
        return f"{voice.does('do')} this as often as {self.amount.text()}: {effect}"

    def find_fault(self, check: Check) -> Fault | None:
        return endless_fault(self.amount)

    def check_inside(self, check: Check) -> None:
        if isinstance(self.amount, Amount):
            check.visit(self.amount)
        check.loop(self.effect)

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

    def worded(self, voice: Voice) -> str:
        cards = unnamed(self.cards)
        later = voice.later().clause()._replace(owner=cards.known_owner(voice.owner))
        effect = self.effect.worded(later)
        if isinstance(cards, Pick):
            return f"{voice.does('choose')} {cards.text()} one at a time, and as {voice.you} choose each, {effect}"
        each = f"of {cards.text()}" if isinstance(cards, Known | Chosen) else cards.noun()
        order = "" if not self.order_matters else ", in turn" if " that " in each else " in turn"
        return f"{voice.opening('for each')} {each}{order}, {effect}"

    def owner_after(self, voice: Voice) -> str:
        return ""

    def check_inside(self, check: Check) -> None:
        check.visit(self.cards)
        check.known.add("IT")
        check.visit(self.effect)

    def possible(self, scene: Scene) -> bool:
        return bool(self.cards.find(scene))

    def resolve(self, scene: Scene) -> bool:
        cards, board = unnamed(self.cards), scene.board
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
                card = board.ask(left, "Choose the next card", "order") if self.order_matters else left[0]
                left.remove(card)
                picked.append(card)
                done += self._for_one(scene, card)
        scene.it, scene.done, scene.count = picked, done, len(done)
        keep_name(self.cards, scene, picked)
        return len(picked) >= cards.wanted(scene)

    def _for_one(self, scene: Scene, card: Card) -> list[Card]:
        scene.it, scene.done = [card], []
        keep_name(self.cards, scene, [card])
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

    def worded(self, voice: Voice) -> str:
        later = voice.later().may() if self.optional else voice.later()
        again = f"{later.does('do')} all this once more" if self.once else f"{later.does('repeat')} all this"
        test = f"Then if {self.condition.text()}" if self.condition else f"If {voice.you} do"
        return sentences(self.effect.worded(voice), f"{test}, {again}")

    def check_inside(self, check: Check) -> None:
        check.loop(self.effect)
        if self.condition is not None:
            check.visit(self.condition)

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
