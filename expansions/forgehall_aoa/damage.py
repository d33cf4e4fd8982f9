"""Words that change how much damage is dealt, and to what (N30 to N33)."""

from collections import Counter
from dataclasses import dataclass

from forgehall_keyforge.engine import deal, deal_hits
from forgehall_keyforge.model import WATCH_DAMAGE, Board, Card, Hit, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class DealsAtMost(Ruling):
    """A limit on the damage from this creature's power (N31)."""

    amount: int

    def text(self) -> str:
        return f"{{this}} deals at most {self.amount} damage in a fight"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.FIGHT_DAMAGE_LIMIT,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.amount if case.card is scene.card else 0


@dataclass(frozen=True)
class TakesExtraDamage(Ruling):
    """More damage in each hit, ahead of ward and armor (N32)."""

    cards: Cards
    amount: int

    def text(self) -> str:
        return f"each time {self.cards.any_one()} is dealt damage, it is dealt {self.amount} more"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.EXTRA_DAMAGE,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.amount if case.card is not None and self.cards.has(scene, case.card) else 0


@dataclass(frozen=True)
class DealDivided(AmountEffect):
    """Deal damage in one batch, placed point by point."""

    among: Cards = CREATURE

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('deal')} {so_much(self.amount, 'damage')}, shared among {self.among.text()} as you like"

    def apply(self, scene: Scene, amount: int) -> int:
        board, cards = scene.board, self.among.find(scene)
        points = [board.ask(cards, "Choose a creature to take 1 of the damage", "card") for _ in range(amount) if cards]
        scene.done = deal(board, Counter(points))
        return len(points)


@dataclass(frozen=True)
class DealFrom(CardEffect):
    """Creatures deal damage in one batch, as its sources (N30). Each is ITSELF in `amount` and `to`."""

    amount: int | Amount
    to: Cards

    def worded(self, voice: Voice) -> str:
        sources = voice.subject(self.cards.as_subject(), many=self.cards.is_plural())
        return f"{sources.does('deal')} {so_much(self.amount, 'damage')} to {self.to.text()}"

    def check_inside(self, check: Check) -> None:
        check.fields(self, lending=["ITSELF"])

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        hits: list[Hit] = []
        for source in [card for card in cards if card.in_play]:
            amount, scene.subject = value_for(self.amount, scene, source), source
            hits += [Hit(card, amount, source) for card in self.to.select(scene)]
        return deal_hits(scene.board, hits)


def damage_on(cards: Cards = THIS) -> Amount:
    return Carried(cards, "damage", lambda card: card.damage, watched=WATCH_DAMAGE)


def set_damage(board: Board, card: Card, damage: int) -> None:
    """Move damage onto or off a creature. It is neither dealt nor healed, and kills when the board settles (N33)."""
    if change := damage - card.damage:
        card.damage = damage
        board.needs_upkeep = True
        board.tell(f"{card.name} now has {damage} damage", verb="move damage", cards=[card], amount=change)


class RedistributeDamage(CardEffect):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('share')} the damage on {self.cards.text()} among them as {voice.you} like"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        for card, share in divide(scene, sum(card.damage for card in cards), cards):
            set_damage(scene.board, card, share)
        return cards
