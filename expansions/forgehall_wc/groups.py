"""Words that sort cards by house or by trait."""

from collections import Counter
from dataclasses import dataclass

from forgehall_keyforge.engine import deal
from forgehall_keyforge.model import WATCH_NOTHING, Card, Scene
from forgehall_keyforge.words import *

_ANY_OTHER_TRAIT = "another trait"


def _has_kin(scene: Scene, card: Card) -> bool:
    line = scene.board.players[card.controller].battleline
    return any(each is not card and not set(each.traits).isdisjoint(card.traits) for each in line)


WITH_KIN = Simply("shares a trait with another creature in its battleline", _has_kin, watched=WATCH_NOTHING)


@dataclass(frozen=True)
class OfCommonHouse(Quality):
    """Of a house with `at_least` so many creatures in play or, with no number, the most."""

    at_least: int = 0

    def text(self) -> str:
        how_many = f"at least {self.at_least}" if self.at_least else "the most"
        return f"is of a house with {how_many} creatures in play"

    def passes(self, scene: Scene, card: Card) -> bool:
        sizes = Counter([house for each in scene.board.creatures() for house in each.houses])
        return any(sizes[house] >= (self.at_least or max(sizes.values(), default=1)) for house in card.houses)


@dataclass(frozen=True)
class ForEachHouse(Effect):
    """Resolve an effect for each house among some cards, as THAT_HOUSE. Damage is one batch (X14)."""

    cards: Cards
    effect: Effect

    def worded(self, voice: Voice) -> str:
        whose = "among" if self.cards.is_plural() else "of"
        effect = self.effect.worded(voice.later().clause())
        return f"{voice.opening('for each')} house {whose} {self.cards.text()}, {effect}"

    def resolve(self, scene: Scene) -> bool:
        houses = dict.fromkeys([house for card in self.cards.find(scene) for house in card.houses])
        scene.hits = {} if self.effect.deals_damage() else None
        for scene.house in houses:
            self.effect.resolve(scene)
        hits, scene.hits = scene.hits, None
        if hits:
            scene.done = deal(scene.board, hits)
        return bool(houses)


@dataclass(frozen=True)
class OfChosenTrait(Cards):
    """The cards of a kind with a trait that the active player names. Traits that none has are one option."""

    kind: Kind

    def text(self) -> str:
        return f"each {self.kind.noun()} with a trait of your choice"

    def find(self, scene: Scene) -> list[Card]:
        return self.kind.find(scene)

    def select(self, scene: Scene) -> list[Card]:
        board, cards = scene.board, self.find(scene)
        traits = sorted({trait for card in cards for trait in card.traits})
        trait = board.ask([*traits, _ANY_OTHER_TRAIT], "Choose a trait", "choice")
        named = "a trait that is not in play" if trait == _ANY_OTHER_TRAIT else f"the {trait.capitalize()} trait"
        board.tell(f"{board.active.name} names {named}", verb="name", player=board.active)
        scene.it = [card for card in cards if trait in card.traits]
        return scene.it
