"""Constant abilities that change what players may do, and what it costs."""

from dataclasses import dataclass

from ...engine import aember
from ...engine.permission import UNLIMITED
from ...model import events
from ...model.definition import House
from ...model.hooks import Event, Hook, Occurrence
from ...model.scene import Scene
from ...model.word import Ability
from ..grammar import theirs
from ..terms.amounts import Amount, so_much, value_of
from ..terms.cards import Cards
from ..terms.condition import Condition
from ..terms.happenings import Happening
from ..terms.players import A_PLAYER, EACH_PLAYER, YOU, Who
from ..terms.qualities import SomeHouse, house_of


@dataclass(frozen=True, eq=False)
class Cannot(Ability):
    happening: Happening

    def text(self) -> str:
        return self.happening.denial()

    def given_text(self) -> str:
        text = self.text()
        return text.removeprefix("{this} ") if text.startswith("{this} cannot") else super().given_text()

    def hooks(self) -> tuple[Hook, ...]:
        return tuple([kind.veto for kind in self.happening.event.kinds])

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.happening.matches(scene, case)


@dataclass(frozen=True, eq=False)
class Skips(Ability):
    """A player skips FORGE_STEP, READY_STEP or DRAW_STEP (X36)."""

    who: Who
    step: Event

    def text(self) -> str:
        return self.who.says(self.step.phrase.replace("take", "skip"))

    def hooks(self) -> tuple[Hook, ...]:
        return (self.step.veto,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.who.includes(scene, case.seat)


@dataclass(frozen=True, eq=False)
class MustChoose(Ability):
    who: Who
    house: House | SomeHouse

    def text(self) -> str:
        return f"{self.who.name} must choose {self.house.name} as the active house"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.DEMANDS_HOUSE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.who.includes(scene, case.seat) and house_of(self.house, scene) is case.house


@dataclass(frozen=True, eq=False)
class KeysCost(Ability):
    change: int | Amount
    whose: Who = EACH_PLAYER

    def text(self) -> str:
        keys = "keys" if self.whose is EACH_PLAYER else f"{self.whose.possessive} keys"
        return f"{keys} cost {so_much(self.change, 'Æmber', sign='+')}"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.KEY_COST,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return value_of(self.change, scene) if self.whose.includes(scene, case.seat) else 0


@dataclass(frozen=True, eq=False)
class HandSize(Ability):
    change: int
    who: Who = YOU

    def text(self) -> str:
        change = f"{abs(self.change)} {'more' if self.change > 0 else 'fewer'} card{'s' * (abs(self.change) > 1)}"
        return self.who.says(f"refill your hand to {change} in the “draw cards” step")

    def hooks(self) -> tuple[Hook, ...]:
        return (events.HAND_SIZE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.change if self.who.includes(scene, case.seat) else 0


def _limited(cards: Cards, times: int) -> str:
    if times == UNLIMITED:
        return cards.text()
    return f"one {cards.noun()}" if times == 1 else f"up to {times} {cards.noun(True)}"


@dataclass(frozen=True, eq=False)
class MayPlay(Ability):
    """Permission to play cards off house, so many `times` in a turn (T13)."""

    cards: Cards
    times: int = UNLIMITED

    def text(self) -> str:
        often = " each turn" * (self.times < UNLIMITED)
        return f"you may play {_limited(self.cards, self.times)}{often}, whatever the active house"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.MAY_PLAY,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        allowed = case.seat == scene.you.seat and case.card is not None and self.cards.has(scene, case.card)
        return self.times if allowed else 0


@dataclass(frozen=True, eq=False)
class MayUse(Ability):
    """Permission to use cards off house, so many `times` in a turn, or only `to_fight`."""

    cards: Cards
    times: int = UNLIMITED
    to_fight: bool = False

    def text(self) -> str:
        verb = "fight with" if self.to_fight else "use"
        return f"you may {verb} {_limited(self.cards, self.times)}, whatever the active house"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.MAY_USE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        if case.seat != scene.you.seat or case.amount < self.to_fight or case.card is None:
            return 0
        return self.times if self.cards.has(scene, case.card) else 0


@dataclass(frozen=True, eq=False)
class Toll(Ability):
    """Your opponent must pay you to play or use cards."""

    happening: Happening
    amount: int

    def text(self) -> str:
        payer = "a player" if self.happening.by is A_PLAYER else self.happening.by.name
        return f"to {theirs(self.happening.phrase())}, {payer} must pay you {self.amount} Æmber"

    def hooks(self) -> tuple[Hook, ...]:
        return tuple([kind.price for kind in self.happening.event.kinds])

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.amount if self.happening.matches(scene, case) else 0

    def resolve(self, scene: Scene) -> bool:
        return aember.pay(scene.board, scene.player, self.amount) > 0


@dataclass(frozen=True, eq=False)
class PlayCost(Ability):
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
class PlayOnlyIf(Ability):
    """With no condition, the card cannot be played at all."""

    condition: Condition | None

    def text(self) -> str:
        return f"you can play {{this}} only if {self.condition.text()}" if self.condition else "you cannot play {this}"

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.PLAYS.veto,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.condition is None or not self.condition.holds(scene)


@dataclass(frozen=True, eq=False)
class PlayableAsUpgrade(Ability):
    """A creature that may be played as an upgrade with one ability (X31)."""

    ability: Ability

    def text(self) -> str:
        text = self.ability.text()
        return f"you may play {{this}} as an upgrade, with the text “{text[0].upper()}{text[1:]}.”"

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.PLAYS_AS_UPGRADE,)


class HoldsKeyAember(Ability):
    """Æmber on this card can be spent on keys (X23)."""

    def text(self) -> str:
        return "you may spend the Æmber on {this} to forge keys"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.SPENDABLE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return scene.card.aember if case.seat == scene.you.seat else 0

    def resolve(self, scene: Scene) -> bool:
        return aember.remove_aember(scene.board, scene.card, scene.amount) > 0
