"""Constant abilities that change what players may do, and what it costs."""

from dataclasses import dataclass

from ...engine import aember
from ...engine.permission import UNLIMITED
from ...model import events
from ...model.board import Board
from ...model.card import Card
from ...model.definition import CREATURE_TYPE, UPGRADE_TYPE, House
from ...model.hooks import Event, Hook, Occurrence
from ...model.scene import Scene
from ...model.word import Ability
from ..checking.cards import check_abilities
from ..checking.walk import PRINTED, Check, Fault
from ..grammar import quoted
from ..selection import Cards
from ..terms.amounts import Amount, so_much, value_of
from ..terms.cards import THIS
from ..terms.condition import Condition
from ..terms.happenings import Happening
from ..terms.players import EACH_PLAYER, YOU, Who
from ..terms.qualities import SomeHouse, house_of
from .roles import Role, Ruling


@dataclass(frozen=True, eq=False)
class Cannot(Ruling):
    """Forbid something. This beats every permission."""

    happening: Happening

    def text(self) -> str:
        return self.happening.denial()

    def given_text(self) -> str:
        if self.happening.main_subject() is THIS:
            return f"cannot {self.happening.phrase(many=True)}"
        return super().given_text()

    def hooks(self) -> tuple[Hook, ...]:
        return tuple([kind.veto for kind in self.happening.event.kinds])

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.happening.matches(scene, case)


@dataclass(frozen=True, eq=False)
class Skips(Ruling):
    """A player skips FORGE_STEP, READY_STEP or DRAW_STEP (X36)."""

    who: Who
    step: Event

    def text(self) -> str:
        return self.who.says(f"skip {self.step.phrase.partition(' ')[2]}")

    def find_fault(self, check: Check) -> Fault | None:
        if (
            self.step in (events.FORGE_STEP, events.READY_STEP, events.DRAW_STEP)
            or self.step not in vars(events).values()
        ):
            return super().find_fault(check)
        return Fault(f"has “{self.step.name}” as its step", "Give it a step, or forbid the event with Cannot(...).")

    def hooks(self) -> tuple[Hook, ...]:
        return (self.step.veto,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.who.includes(scene, case.seat)


@dataclass(frozen=True, eq=False)
class MustChoose(Ruling):
    """A player must choose a house as their active house, if they can."""

    who: Who
    house: House | SomeHouse

    def text(self) -> str:
        return f"{self.who.name} must choose {self.house.name} as the active house"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.DEMANDS_HOUSE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.who.includes(scene, case.seat) and house_of(self.house, scene) is case.house


@dataclass(frozen=True, eq=False)
class KeysCost(Ruling):
    """Keys cost more or, below zero, less."""

    change: int | Amount
    whose: Who = EACH_PLAYER

    signed_fields = ("change",)

    def text(self) -> str:
        keys = "keys" if self.whose is EACH_PLAYER else f"{self.whose.possessive} keys"
        return f"{keys} cost {so_much(self.change, 'Æmber', sign='+')}"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.KEY_COST,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return value_of(self.change, scene) if self.whose.includes(scene, case.seat) else 0


@dataclass(frozen=True, eq=False)
class HandSize(Ruling):
    """A player refills their hand to more cards or, below zero, fewer."""

    change: int | Amount
    who: Who = YOU

    def text(self) -> str:
        if isinstance(self.change, int):
            cards = "card" if abs(self.change) == 1 else "cards"
            change = f"{abs(self.change)} {'more' if self.change > 0 else 'fewer'} {cards}"
        elif self.change.unit():
            change = f"1 more card for each {self.change.unit()}"
        else:
            change = so_much(self.change, "card", sign="+")
        return self.who.says(f"refill your hand to {change} in the “draw cards” step")

    signed_fields = ("change",)

    def hooks(self) -> tuple[Hook, ...]:
        return (events.HAND_SIZE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return value_of(self.change, scene) if self.who.includes(scene, case.seat) else 0


def _limited(cards: Cards, times: int) -> str:
    if times == UNLIMITED:
        return cards.text()
    return f"one {cards.noun()}" if times == 1 else f"up to {times} {cards.noun(True)}"


def _off_house(cards: Cards, times: int) -> str:
    is_one = times == 1 or (times == UNLIMITED and not cards.is_plural())
    return f"as if {'it' if is_one else 'they'} were of the active house"


@dataclass(frozen=True, eq=False)
class MayPlay(Ruling):
    """Permission to play cards off house, so many `times` in a turn (T13)."""

    cards: Cards
    times: int = UNLIMITED

    def text(self) -> str:
        return self._permission(" each turn" if self.times < UNLIMITED else "")

    def lasting_text(self, *, once: bool) -> str:
        return f"just once, {self._permission('')}" if once else self._permission("")

    def _permission(self, how_often: str) -> str:
        return f"you may play {_limited(self.cards, self.times)}{how_often} {_off_house(self.cards, self.times)}"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.MAY_PLAY,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        allowed = case.seat == scene.you.seat and case.card is not None and self.cards.has(scene, case.card)
        return self.times if allowed else 0


@dataclass(frozen=True, eq=False)
class MayUse(Ruling):
    """Permission to use cards off house, so many `times` in a turn, or only `to_fight` or `to_reap`."""

    cards: Cards
    times: int = UNLIMITED
    to_fight: bool = False
    to_reap: bool = False

    def text(self) -> str:
        verb = "fight with" if self.to_fight else "reap with" if self.to_reap else "use"
        return f"you may {verb} {_limited(self.cards, self.times)} {_off_house(self.cards, self.times)}"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.MAY_USE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        is_another_use = (self.to_fight and not case.to_fight) or (self.to_reap and not case.to_reap)
        if case.seat != scene.you.seat or is_another_use or case.card is None:
            return 0
        return self.times if self.cards.has(scene, case.card) else 0


@dataclass(frozen=True, eq=False)
class Toll(Ruling):
    """Your opponent must pay you to play or use cards."""

    happening: Happening
    amount: int

    def text(self) -> str:
        deed, payment = self.happening.phrase(), f"must pay you {self.amount} Æmber"
        if self.happening.event.by_card:
            return f"for {self.happening.subject_text()} to {deed}, its controller {payment}"
        return f"to {deed}, {self.happening.by.name} {payment}"

    def hooks(self) -> tuple[Hook, ...]:
        return tuple([kind.price for kind in self.happening.event.kinds])

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.amount if self.happening.matches(scene, case) else 0

    def resolve(self, scene: Scene) -> bool:
        return aember.pay(scene.board, scene.player, self.amount) > 0


@dataclass(frozen=True, eq=False)
class PlayCost(Ruling):
    """You must lose Æmber to play this card."""

    amount: int

    def text(self) -> str:
        return f"to play {{this}}, you must lose {self.amount} Æmber"

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.PLAYS.price,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.amount

    def resolve(self, scene: Scene) -> bool:
        return aember.lose(scene.board, scene.you, self.amount) > 0


@dataclass(frozen=True, eq=False)
class PlayOnlyIf(Ruling):
    """With no condition, the card cannot be played at all."""

    condition: Condition | None

    def text(self) -> str:
        return f"you can play {{this}} only if {self.condition.text()}" if self.condition else "you cannot play {this}"

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.PLAYS.veto,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.condition is None or not self.condition.holds(scene)


@dataclass(frozen=True, eq=False)
class PlayableAsUpgrade(Role):
    """A creature that may be played as an upgrade with one ability (X31)."""

    ability: Ability

    def text(self) -> str:
        return f"you may play {{this}} as an upgrade, with the text {quoted(self.ability.text())}"

    def find_fault(self, check: Check) -> Fault | None:
        is_creature = check.card_type in (CREATURE_TYPE, "")
        return None if is_creature else Fault("works only on a creature", "Make the card an Upgrade or a Creature.")

    def check_inside(self, check: Check) -> None:
        check_abilities(check, [self.ability], known=(), place=PRINTED, card_type=UPGRADE_TYPE)

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.PLAYS_AS_UPGRADE,)


@dataclass(frozen=True, eq=False)
class HoldsKeyAember(Ruling):
    """Æmber on these cards can be spent on keys (X23). Each card counts once, however many abilities say so."""

    cards: Cards = THIS
    who: Who = YOU

    def text(self) -> str:
        return f"{self.who.name} may spend the Æmber on {self.cards.text()} to forge keys"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.SPENDABLE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        if not self.who.includes(scene, case.seat):
            return 0
        return sum(
            [card.aember for card, source in _key_aember_holders(scene.board, case.seat).items() if source is scene]
        )

    def targets(self, scene: Scene) -> list[Card]:
        return self.cards.find(scene)

    def resolve(self, scene: Scene) -> bool:
        board, owed = scene.board, scene.amount
        holders = _key_aember_holders(board, self.who.seat(scene)).items()
        cards = [card for card, source in holders if source.ability is scene.ability and source.card is scene.card]
        elsewhere = sum([card.aember for card in cards])
        for card in cards:
            elsewhere -= card.aember
            least, most = max(0, owed - elsewhere), min(owed, card.aember)
            prompt = f"Choose how much of the Æmber on {card.name} to spend"
            owed -= aember.remove_aember(board, card, board.ask_number(least, most, prompt) if least < most else most)
        return scene.amount > 0


def _key_aember_holders(board: Board, seat: int) -> dict[Card, Scene]:
    """Return each card whose Æmber a player may spend, with the first ability that says so."""
    holders: dict[Card, Scene] = {}
    for source in board.index[events.SPENDABLE]:
        words = source.ability.walk()  # It may stand inside a While.
        if any(isinstance(word, HoldsKeyAember) and word.who.includes(source, seat) for word in words):
            for card in source.ability.targets(source):
                holders.setdefault(card, source)
    return holders
