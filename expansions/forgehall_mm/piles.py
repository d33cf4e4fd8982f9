"""Words for cards in piles: abilities that work from there, and ways out of them (N36, N38)."""

from dataclasses import dataclass

from forgehall_keyforge.engine import forbidden, pick_up_archives, put_into_play, was_archived_by_owner
from forgehall_keyforge.model import Ability, Card, Hook, Occurrence, Scene, Zone
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class WhileInPile(Reaction):
    """An ability that works only while this card is in one of its owner's piles, for each copy by itself."""

    zone: Zone
    ability: Ability

    def text(self) -> str:
        return f"while {{this}} is in your {self.zone.name}, {self.ability.text()}"

    def works_out_of_play(self) -> bool:
        return True

    def hooks(self) -> tuple[Hook, ...]:
        return self.ability.hooks()

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.ability.answer(scene, case) if scene.card in scene.you.piles[self.zone] else 0

    def resolve(self, scene: Scene) -> bool:
        return self.ability.resolve(scene)

    def idle(self, scene: Scene) -> bool:
        return self.ability.idle(scene)

    def targets(self, scene: Scene) -> list[Card]:
        return self.ability.targets(scene) if scene.card in scene.you.piles[self.zone] else []


@dataclass(frozen=True)
class Shows(Ruling):
    """Both players see some cards of a hidden pile."""

    cards: Cards

    def text(self) -> str:
        return f"{self.cards.as_subject()} {'are' if self.cards.is_plural() else 'is'} face up"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.SHOWS,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return 1

    def targets(self, scene: Scene) -> list[Card]:
        return self.cards.find(scene)


@dataclass(frozen=True, eq=False)
class FaceUpIfArchived(Shows):
    cards: Cards = THIS

    def text(self) -> str:
        return "it is face up, if you archived it"

    def targets(self, scene: Scene) -> list[Card]:
        return [card for card in super().targets(scene) if was_archived_by_owner(scene.board, card)]


class PickUp(CardEffect):
    """Take cards from your archives as the "choose a house" step would."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('pick')} up {self.cards.leaving_pile().text()}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        free = [card for card in cards if not forbidden(scene.board, events.LEAVES_ARCHIVES, scene.you.seat, card)]
        if free:
            pick_up_archives(scene.board, scene.you, free)
        return free


class PutIntoPlayReady(CardEffect):
    """Put cards into play for their owners, in the active player's order. They are then IT.

    A gigantic creature comes too, if both of its halves are among them.
    """

    def worded(self, voice: Voice) -> str:
        control = "" if self.cards.known_owner(voice.owner) else " under its owner's control"
        return f"{voice.does('put')} {self.cards.leaving_pile().text()} into play ready{control}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        board, arrived, left = scene.board, [], cards.copy()
        while whole := [card for card in left if card.definition.other_half is None or _top_halves(card, left)]:
            card = board.ask(whole, "Choose the card that enters play next", "order")
            left.remove(card)
            if tops := _top_halves(card, left):
                card = card.twin()
                card.top_half = board.ask(tops, f"Choose the top half of {card.name}", "card")
                left.remove(card.top_half)
            if live := put_into_play(board, card, board.players[card.owner], ready=True):
                arrived.append(live)
        scene.it = arrived
        return arrived


def _top_halves(bottom: Card, cards: list[Card]) -> list[Card]:
    tops = [card for card in cards if card.definition.is_top_half and card.owner == bottom.owner]
    return [card for card in tops if card.definition is bottom.definition.other_half]


def in_your_discard_pile(name: str) -> Condition:
    return any_exists(DISCARDED_CARD.where(Named(name)))


DISCARDED_OF_EACH_TYPE = together(*[a(kind.in_(DISCARD)) for kind in (ACTION_CARD, ARTIFACT, CREATURE, UPGRADE)])
